//! Particular positions, and the very words that they get.

use face_a_face::Action;
use face_a_face::arena::{Cell, Variant};

use super::{choose, confirm, point_at, switch_coach_on};
use crate::controller::tests::{Device, Tab, far, map, near};
use crate::controller::{Dialog, DialogInput};
use crate::scorebook::Language;
use crate::text::Phrase;
use crate::view::dialogs::HowToPlayView;

fn preview(address: &str, cell: &str) -> String {
    let mut tab = Tab::open(address);
    point_at(&mut tab, Cell::parse(cell));
    tab.words().detail(tab.table())
}

#[test]
fn the_last_move_before_the_bell_is_previewed_with_its_true_first_striker() {
    let rows = map(&["1", "", "", "", "", "", "", "", "", "ooooooooa2"]);
    let after = |last_moves| {
        format!("arena?rules=duel&map={rows}&moves={}{last_moves}", "a2-j9-a1-j10-".repeat(4))
    };
    assert_eq!(
        preview(&after("a2-j9-a1"), "j10"),
        "j10: the bell rings! You’d strike first with the dagger (10)."
    );
    assert!(preview(&after("a2-i10-a1"), "i9").contains("the spear (14), and Player 1 would"));
}

#[test]
fn a_preview_tells_of_the_water_and_of_the_dagger_against_the_hammer() {
    assert!(preview(&far("rules=tide&moves=b1-j9-a1-i9-b1-h9"), "a1").contains("could strand you"));
    assert!(
        preview(&near("rules=tide"), "c1")
            .ends_with("Beware: the dagger deals 30 against the war hammer.")
    );
    assert!(
        preview(&near("rules=tide&moves=c1"), "d1")
            .contains("strike first with the dagger (30 against the war hammer)")
    );
}

#[test]
fn an_ending_that_is_no_knockout_is_named() {
    let mut resigned = Tab::open(&near(""));
    resigned.play(Action::Resign);
    confirm(&mut resigned);
    let stranded = Tab::open(&far("rules=tide&moves=b1-j9-a1-i9-b1-h9-a1-h8"));
    let endings = [resigned, stranded].map(|tab| tab.words().ending(tab.table()).unwrap());
    assert_eq!(endings, ["Player 1 resigned.", "Player 1 is stranded by the tide."]);
}

#[test]
fn against_perfect_the_page_says_what_can_be_hoped_for() {
    let hope = |address: &str| preview(address, "");
    assert!(hope("arena?vs=perfect").contains("a draw is the best result"));
    assert!(hope("dice?vs=perfect").contains("you win 53 games in 100"));
    assert!(!hope(&near("vs=perfect")).contains("draw"));
}

#[test]
fn on_the_computers_turn_the_coach_names_who_is_ahead() {
    let device = Device::new(0);
    let mut tab = Tab::new(&device, "dice?start=70-5&first=2&vs=perfect&moves=66666");
    switch_coach_on(&mut tab);
    tab.wait(1);
    assert!(tab.words().coach(tab.table()).starts_with("Player 1 has the better chances: "));
}

#[test]
fn a_refused_cell_is_told_its_own_cause() {
    let refusal = |rows: &[&str], cell| {
        let mut tab = Tab::open(&format!("arena?map={}", map(rows)));
        choose(&mut tab, Action::Move(Cell::parse(cell).unwrap()));
        tab.words().detail(tab.table())
    };
    assert_eq!(refusal(&["1xooo2"], "d1"), "The rock on b1 is in the way.");
    assert_eq!(refusal(&["1o2"], "d1"), "You can’t go past Player 2.");
    assert_eq!(
        refusal(&["1", "o2"], "d1"),
        "You can’t go past b1: a move stops as soon as it is next to Player 2."
    );
    assert_eq!(refusal(&["1o2"], "a5"), "Too far: that’s 4 cells, and a move goes 3 at most.");
}

#[test]
fn the_help_gives_the_floods_in_the_countdowns_unit() {
    let moves = "d1-g10-d4-g7-d5-g6-d4-g7-d5-g6-d4-g7-d5-g6-d4-g7";
    let mut tab = Tab::open(&far(&format!("rules=tide&moves={moves}")));
    tab.send(DialogInput::Open(Dialog::HowToPlay));
    let floods: Vec<_> = (1..=16).filter(|&steps| tab.table().floods_at(steps)).collect();
    let [first, second, third] = floods[..] else { panic!("{floods:?}") };
    for (language, and) in [(Language::English, "and"), (Language::French, "et")] {
        let page = tab.view_in(language, HowToPlayView::of).unwrap().pages.remove(0);
        let help: String = page.lessons.into_iter().map(|lesson| lesson.caption).collect();
        assert!(help.contains(&format!("{first}, {second} {and} {third} ")), "{help}");
    }
    let countdown = tab.words().countdown(tab.table().arena().unwrap()).unwrap();
    assert!(
        countdown.starts_with(&format!("Bell in {} moves.", Variant::Tide.bell().unwrap() - 16))
    );
}
