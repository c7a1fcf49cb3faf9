use face_a_face::arena::Floor;

use super::*;
use crate::controller::tests::{far, map, near};
use crate::controller::{DialogInput, Input, Preference, Switch};

fn at(tab: &Tab, name: &str) -> CellView {
    shown(tab, MapView::of).cells[cell(name).index()].clone()
}

fn cells_where(tab: &Tab, test: fn(&CellView) -> bool) -> Vec<String> {
    let cells = Cell::all().zip(shown(tab, MapView::of).cells);
    cells.filter(|(_, view)| test(view)).map(|(cell, _)| cell.to_string()).collect()
}

fn tide_due() -> Tab {
    let map = map(&["oooooooooc", "", "", "ooo1", "", "od", "oooooo2"]);
    open(&format!("arena?rules=tide&map={map}&moves=e4-f7-d4-g7-e4-f7-d4"))
}

#[test]
fn cells_are_named_for_what_they_hold_and_offer() {
    let tab = open(&near(""));
    assert_eq!(cells_where(&tab, |it| it.open_to.is_some()), ["b1", "c1", "d1", "a2", "a3", "a4"]);
    assert_eq!(
        ["a1", "c1", "d1", "c3", "j9"].map(|name| at(&tab, name).name(cell(name))),
        [
            "a1, Player 1 with the dagger",
            "c1, War hammer, 26 damage, reachable",
            "d1, reachable, starts the fight",
            "c3, rock",
            "j9",
        ]
    );
}

#[test]
fn a_pawn_walks_cell_by_cell_and_swaps_as_it_passes() {
    let mut tab = open(&near(""));
    let ground = shown(&tab, BoardView::of);
    set_off(&mut tab, TableInput::Tap(cell("d1")));
    for (on, weapon, damage) in [("b1", "dagger", 10), ("c1", "hammer", 26), ("d1", "hammer", 26)] {
        let pawn = shown(&tab, PiecesView::of).pawns[Player::One];
        assert_eq!((pawn.cell, pawn.weapon, pawn.pose), (cell(on), weapon, PiecePose::Walking));
        assert_eq!(pawn.underfoot, (on == "c1").then_some("dagger"));
        assert_eq!(figures(&tab, "damage"), [damage, 10]);
        assert_eq!(shown(&tab, BoardView::of), ground);
        tab.wait(150);
    }
    assert_eq!(at(&tab, "c1").weapon.map(|weapon| weapon.damage), Some(10));
}

#[test]
fn pointing_previews_the_path_the_weapon_and_the_fight() {
    let mut tab = open(&near(""));
    tab.send(TableInput::Point(Some(cell("d1"))));
    let PreviewView { crossed, ghost } = shown(&tab, PreviewView::of);
    assert_eq!(crossed, [cell("b1"), cell("c1")]);
    assert_eq!((ghost.cell, ghost.weapon, ghost.pose), (cell("d1"), "hammer", PiecePose::Clashing));
    assert_eq!(detail(&tab), "d1: fight! You’d strike first with the war hammer (26).");
}

#[test]
fn a_cell_out_of_reach_gets_a_gentle_cue() {
    let mut tab = open(&near(""));
    for (name, reason) in [("h8", "Not in line"), ("c3", "That’s a rock")] {
        tab.walk(name);
        assert!(at(&tab, name).is_refused && detail(&tab).starts_with(reason), "{name}");
    }
    assert_eq!(tab.moves(), "");
}

#[test]
fn threats_are_marked_only_when_asked_for() {
    let mut tab = open(&format!("arena?map={}", map(&["2x", "ox", "ox", "ox", "ooo1"])));
    assert!(cells_where(&tab, |it| it.is_threatened).is_empty());
    tab.press([Input::Set(Preference::Toggle(Switch::Threats))]);
    assert_eq!(cells_where(&tab, |it| it.is_threatened), ["a3", "a4", "a5"]);
    assert!(at(&tab, "a5").description.contains("open to attack"));
}

#[test]
fn the_map_makes_way_for_the_fight_and_comes_back_for_the_review() {
    let mut tab = open(&near(""));
    let is_away = |tab: &Tab| shown(tab, BoardView::of).is_away;
    assert!(!is_away(&tab) && shown(&tab, ActionsView::of).steps.is_none());
    tab.walk("d1");
    assert!(is_away(&tab) && shown(&tab, MapView::of).mover.is_none());
    assert_eq!(shown(&tab, TableView::of).phase, Phase::Fight);
    tab.press([TableInput::FightItOut]);
    assert!(is_away(&tab));
    assert_eq!(figures(&tab, "health"), [70, 0]);
    assert_eq!(detail(&tab), "The fight took 7 attacks.");
    tab.press([TableInput::ShowStep(usize::MAX)]);
    assert!(!is_away(&tab) && tab.view(WinnerView::of).is_none());
}

#[test]
fn a_guard_is_told_to_both_sides_and_cannot_be_raised_twice() {
    let tab = open(&near("moves=d1-x-p"));
    assert_eq!(detail(&tab), "Player 2 is on guard: your attack will deal only 13.");
    assert_eq!(panels(&tab).map(|panel| panel.stance), ["", "Guard up"]);

    let tab = open(&near("moves=d1-p-p"));
    assert_eq!(steps(&tab).map(|step| step.is_enabled), [true, false]);
    assert!(detail(&tab).contains("your guard is already up"));

    let tab = open(&near("rules=duel&moves=d1-p-x2"));
    assert_eq!(steps(&tab)[0].label, "Riposte");
    assert!(!shown(&tab, ActionsView::of).can_undo);
}

#[test]
fn undo_goes_back_to_the_start_but_never_across_the_end() {
    let mut tab = open(&near("moves=d1-x"));
    tab.press([TableInput::Undo, TableInput::Undo]);
    assert_eq!(figures(&tab, "damage"), [10, 10]);
    assert!(!shown(&tab, ActionsView::of).can_undo);
    tab.walk("a2");
    tab.play(Action::Resign);
    tab.press([DialogInput::Confirm]);
    assert_eq!(shown(&tab, TableView::of).winner, Some(Player::One));
    assert!(!shown(&tab, ActionsView::of).can_undo);
}

#[test]
fn a_draw_is_offered_after_forty_moves() {
    let mut tab = open(&far(&format!("moves={}a2-j9-a1", "a2-j9-a1-j10-".repeat(9))));
    assert!(tab.view(DrawOfferView::of).is_none() && tab.view(CountdownView::of).is_none());
    tab.walk("j10");
    assert_eq!(shown(&tab, DrawOfferView::of).try_rules, "Try High tide");
    tab.play(Action::CallDraw);
    tab.press([DialogInput::Confirm]);
    let card = shown(&tab, WinnerView::of);
    assert_eq!((card.title.as_str(), card.side, card.has_confetti), ("It’s a draw", None, false));
}

#[test]
fn the_bell_counts_down_and_names_who_would_act_first() {
    let mut tab = open(&far(&format!("rules=duel&moves={}a2-j9", "a2-j9-a1-j10-".repeat(4))));
    let CountdownView { omen, text } = shown(&tab, CountdownView::of);
    assert_eq!((omen, text.as_str()), ("bell", "Bell in 2 moves. Player 2 would act first."));
    tab.walk("a1-j10");
    assert_eq!(shown(&tab, PromptView::of).side, Player::Two);
    assert!(log(&tab).last().unwrap().contains("The bell rings"));
    assert!(tab.view(CountdownView::of).is_none() && tab.view(FightItOutView::of).is_some());
}

#[test]
fn the_next_ring_is_marked_then_floods_and_takes_its_weapon() {
    let mut tab = tide_due();
    assert!(shown(&tab, BoardView::of).is_flood_due);
    assert_eq!(cells_where(&tab, |it| it.description.contains("about to flood")).len(), 36);
    assert_eq!(shown(&tab, CountdownView::of).text, "The water rises in 1 move.");
    tab.click(TableInput::Tap(cell("g7")));
    tab.wait(200);
    assert_eq!((at(&tab, "j1").sinking, at(&tab, "j1").weapon), (Some("axe"), None));
    tab.rest();
    let board = shown(&tab, BoardView::of);
    assert_eq!((board.rings_flooded, board.is_flood_due), (1, false));
    assert_eq!(at(&tab, "j1").name(cell("j1")), "j1, under water");
    assert!(log(&tab).last().unwrap().ends_with("The water rises."));
}

#[test]
fn a_stranding_is_flagged_and_the_card_keeps_clear_of_the_loser() {
    let mut tab = open(&far("rules=tide&moves=a2-j9-a1-i9-a2-h9"));
    assert!(at(&tab, "a1").risks_stranding);
    tab.walk("a1-h8");
    assert_eq!(figures(&tab, "health"), [100, 100]);
    assert_eq!(detail(&tab), "Player 1 is stranded by the tide.");
    assert_eq!(shown(&tab, PiecesView::of).pawns[Player::One].pose, PiecePose::Stranded);
    assert!(!shown(&tab, WinnerView::of).is_at_top);

    let mut tab = open(&far("first=2"));
    tab.play(Action::Resign);
    tab.press([DialogInput::Confirm]);
    assert!(shown(&tab, WinnerView::of).is_at_top);
}

#[test]
fn the_daggers_thirty_is_on_the_tiles_and_the_panels() {
    let mut tab = open(&near("rules=tide&health=100-140"));
    assert_eq!(at(&tab, "c1").weapon.and_then(|it| it.upset).map(|it| it.damage), Some(30));
    tab.walk("c1");
    assert_eq!([figures(&tab, "damage"), figures(&tab, "health")], [[26, 30], [100, 140]]);
    let damage = panels(&tab).map(|PlayerView { figures: [_, it], .. }| (it.name, it.is_raised));
    assert_eq!(damage, [("War hammer".into(), false), ("Dagger".into(), true)]);
}

#[test]
fn each_floor_has_decor_of_its_own_which_keeps_off_rocks_and_weapons() {
    let boards = ["1a2x", "1a2ox", "1a2oox"]
        .map(|row| shown(&open(&format!("arena?map={}", map(&[row]))), BoardView::of));
    assert_eq!(boards.each_ref().map(|board| board.floor), Floor::ALL);
    for (board, art) in boards.iter().zip(["moss", "tuft", "shell"]) {
        assert!(board.decor.iter().any(|it| it.art == art));
        assert!(board.decor.iter().all(|it| ![cell("b1"), board.rocks[0].cell].contains(&it.cell)));
    }
}
