use face_a_face::arena::Cell;
use face_a_face::{Action, GameKind, Player};

use super::*;
use crate::controller::tests::{Tab, far, map, near};
use crate::controller::{HistoryInput, TableInput};
use crate::scorebook::Language;

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn coached(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.press([TableInput::ToggleCoach]);
    tab
}

fn reviewed(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.press([TableInput::Review]);
    tab
}

fn advice(tab: &Tab) -> String {
    tab.view(CoachView::of).unwrap().text
}

/// The cells that wear `art`.
fn wearing(tab: &Tab, art: &str) -> Vec<String> {
    let badges = tab.view(MarksView::of).unwrap().badges.into_iter();
    badges.filter(|badge| badge.art == art).map(|badge| badge.cell.to_string()).collect()
}

fn standing(tab: &Tab) -> [String; 2] {
    Player::BOTH.map(|player| tab.table().board().unwrap().cell_of(player).to_string())
}

/// Player 1 steps within reach with equal weapons, and is beaten.
fn classic_loss(rest: &str) -> String {
    format!("arena?map={}&moves=a2-h2-d2-e2{}&{rest}", map(&["1oooooo2"]), "-x".repeat(19))
}

#[test]
fn where_all_moves_are_alike_the_coach_says_so_and_marks_nothing() {
    let tab = coached(&format!(
        "arena?rules=duel&map={}",
        map(&["1", "", "", "", "", "", "", "", "", "ooooooooo2"])
    ));
    assert_eq!(advice(&tab), "All these moves are as good as each other.");
    assert_eq!(tab.view(MarksView::of).unwrap(), MarksView::default());
}

#[test]
fn the_coach_leads_with_the_best_move_and_what_comes_of_it() {
    let mut tab = coached(&near(""));
    assert_eq!(
        advice(&tab),
        "Best to move to d1. Then Player 1 strikes first, with the war hammer (26) against the dagger (10)."
    );
    assert_eq!(wearing(&tab, "wins"), ["d1"]);
    assert!(wearing(&tab, "loses").contains(&"b1".to_owned()));
    assert_eq!(tab.view(MarksView::of).unwrap().arrows, []);

    tab.send(TableInput::Point(Some(cell("b1"))));
    assert!(advice(&tab).starts_with("b1: loses to best play. Then Player 2 strikes first"));
    assert_eq!(tab.view(MarksView::of).unwrap().arrows[0].to, cell("c1"));
}

#[test]
fn a_figure_waits_for_a_hover_and_leaves_a_weapon_alone() {
    let mut tab = coached(&near("rules=duel"));
    let figures = [None, Some("a2"), Some("c1")].map(|name| {
        tab.send(TableInput::Point(name.map(cell)));
        (tab.view(MarksView::of).unwrap().figure.is_some(), advice(&tab).contains('%'))
    });
    assert!(tab.table().board().unwrap().weapon_on(cell("c1")).is_some());
    assert_eq!(figures, [(false, false), (true, true), (false, true)]);
}

#[test]
fn in_pig_the_advice_and_its_reason_come_unasked() {
    assert_eq!(
        advice(&coached("dice?vs=perfect&moves=6662")),
        "Best to roll: up to 20 points, one more roll costs nothing on average."
    );
    assert_eq!(
        advice(&coached("dice?moves=5556")),
        "Best to hold: a roll risks 21 points to gain about 4."
    );
}

#[test]
fn a_riposte_is_called_by_its_name() {
    assert_eq!(
        advice(&coached(&near("rules=duel&moves=d1-p-x3"))),
        "No choice here but to riposte."
    );
}

#[test]
fn a_fight_that_only_a_mistake_could_save_gets_words_and_no_zero() {
    let tab = coached(&near("rules=duel&moves=d1-x6-x1-x2-x1-p"));
    assert_eq!(advice(&tab), "Either will do. With no mistake, Player 1 is sure to win.");
    assert_eq!([1e-13, 1.0 - 1e-13].map(|chance| tab.words().percent(chance)), ["0.1%", "99.9%"]);
}

#[test]
fn a_puzzles_miss_is_acted_out_up_to_its_event_and_plays_nothing() {
    let mut tab = Tab::open("puzzles?n=8");
    tab.walk("d3");
    let (table, solver) = (tab.table(), tab.table().attempt().unwrap().solver());
    let said = tab.words().miss(table.why().unwrap());
    assert!(
        said.starts_with("After d3, ") && said.ends_with(" strikes first, with equal weapons.")
    );
    let [own, rivals] = [solver, solver.other()].map(|it| table.board().unwrap().cell_of(it));
    assert!(own.touches(rivals) && table.fight().is_none() && tab.moves().ends_with("d3"));
    assert_eq!(wearing(&tab, "clash"), [rivals.to_string()]);
}

#[test]
fn the_review_opens_on_the_costliest_mistake_with_both_moves_drawn() {
    let tab = reviewed(&classic_loss(""));
    let (review, lesson) = (tab.view(ReviewView::of).unwrap(), tab.view(LessonView::of).unwrap());
    let better = wearing(&tab, "wins").remove(0);
    assert_eq!((review.shown, review.heading.as_str()), (2, "Player 1 · one mistake"));
    assert_eq!(
        review.sentence,
        format!(
            "Better to move to {better}: after d2, Player 2 strikes first, with equal weapons."
        )
    );
    assert_eq!(
        tab.view_in(Language::French, ReviewView::of).unwrap().sentence,
        format!(
            "Mieux valait aller en {better}\u{a0}: après d2, Joueur 2 frappe d’abord, à armes égales."
        )
    );
    assert_eq!(
        [lesson.played.text, lesson.better.text],
        ["d2 · loses".to_owned(), format!("{better} · holds")]
    );
    let arrows = tab.view(MarksView::of).unwrap().arrows;
    assert_eq!(
        arrows.iter().map(|it| (it.to, it.tone)).collect::<Vec<_>>(),
        [(cell("d2"), "bad"), (cell(&better), "good")]
    );
}

#[test]
fn the_review_acts_a_line_out_and_comes_back_to_the_mistake() {
    let mut tab = reviewed(&classic_loss(""));
    tab.click(TableInput::ActOut);
    tab.wait(2500);
    assert_eq!(
        (standing(&tab), wearing(&tab, "clash")),
        (["d2", "e2"].map(String::from), vec!["e2".to_owned()])
    );
    tab.rest();
    assert_eq!(
        (standing(&tab), wearing(&tab, "loses")),
        (["a2", "h2"].map(String::from), vec!["d2".to_owned()])
    );
}

#[test]
fn next_and_previous_go_over_peoples_mistakes_from_the_costliest_down() {
    let mut tab = reviewed("dice?target=50&vs=easy&moves=2h2h66h2h6666666h");
    let mut seen = vec![tab.view(LessonView::of).unwrap()];
    while let Some(next) = seen[seen.len() - 1].next {
        tab.press([TableInput::Study(next)]);
        assert_eq!(tab.view(ReviewView::of).unwrap().side, Some(Player::One));
        seen.push(tab.view(LessonView::of).unwrap());
    }
    let review = tab.table().review.as_ref().unwrap();
    assert!(seen.len() > 1 && !review.costliest_of(Player::Two, 1).is_empty());
    assert!(seen.is_sorted_by(|one, next| review.cost_at(one.index) >= review.cost_at(next.index)));
    assert_eq!([seen[0].previous, seen[1].previous], [None, Some(seen[0].index)]);
}

#[test]
fn a_game_in_which_only_the_computer_slipped_has_no_mistake() {
    let review = reviewed(&classic_loss("vs=easy&seat=1")).view(ReviewView::of).unwrap();
    assert_eq!(review.heading, "No mistake");
    assert!(review.sentence.ends_with(" made no mistake in this game. Well played!"));
}

#[test]
fn the_whole_game_is_a_press_away_and_so_is_the_way_back() {
    let mut tab = reviewed(&classic_loss(""));
    tab.press([TableInput::ShowStep(3)]);
    assert_eq!(
        (
            tab.view(StepsView::of).unwrap().shown,
            tab.view(FindingsView::of).unwrap().chart.grades.len()
        ),
        (3, 23)
    );
    assert!(tab.view(ReviewView::of).unwrap().sentence.starts_with("3/23 · Blunder · "));
    tab.press([TableInput::Review]);
    assert_eq!(tab.view(LessonView::of).unwrap().index, 2);
}

#[test]
fn attacks_that_played_themselves_are_not_graded() {
    let mut tab = Tab::open("");
    tab.visit(&far("rules=duel&moves=d1-g10-d4-g7-d7-e7"));
    tab.play(Action::Defend);
    tab.press([TableInput::FightItOut]);
    tab.reload();
    tab.press([TableInput::Review]);
    let (table, chart) = (tab.table(), tab.view(FindingsView::of).unwrap().chart);
    assert!(table.review.as_ref().unwrap().mistakes.iter().any(|mistake| mistake.index > 6));
    assert!(table.lessons().iter().all(|mistake| mistake.index <= 6));
    assert!(chart.grades[6].is_some() && chart.grades[7..].iter().all(Option::is_none));

    let accuracy = table.review.as_ref().unwrap().accuracy(&table.game, Player::One).unwrap();
    let person = table.sides[Player::One].person().unwrap();
    tab.visit(&format!("history?game={}", tab.device.history()[0].played.id.0));
    assert_eq!(tab.view(FindingsView::of).unwrap().chart.grades, chart.grades);
    tab.visit("history");
    tab.press([HistoryInput::Filter(Some(person))]);
    let charted = tab.app.studies.accuracy_of(person, GameKind::Arena);
    assert_eq!(charted, [(accuracy * 100.0).round() as u8]);
}
