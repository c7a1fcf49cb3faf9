//! A person's accuracy, and the book of their own mistakes.

use face_a_face::{GameKind, Player};

use super::puzzles::{attempt, miss, solve};
use super::{CONFIRM, Device, HOLD, RESIGN, Tab, near};
use crate::controller::{Command, HistoryInput, Job, PuzzleInput, TableInput};
use crate::scorebook::{Day, PuzzleId};

/// Player 1 lets a sure win go, and gives up.
fn blunder(tab: &mut Tab) {
    tab.visit(&near(""));
    tab.walk("a2-e2");
    tab.press(inputs![RESIGN, CONFIRM]);
}

fn studies_begun(tab: &Tab) -> usize {
    tab.log.iter().filter(|command| matches!(command, Command::Solve(Job::Study(_)))).count()
}

fn on_offer(tab: &mut Tab) -> Vec<PuzzleId> {
    tab.visit("puzzles");
    tab.press([PuzzleInput::OpenList]);
    tab.app.puzzles.own_mistakes(&tab.app.shelf, &tab.app.studies).unwrap()
}

#[test]
fn a_game_is_studied_once_and_charted_unless_it_was_coached() {
    let mut tab = Tab::open("");
    // One wins at once, and one rolls on with enough to win.
    tab.win(Player::One, "");
    tab.visit("dice?target=50&moves=6666666666");
    tab.press([HOLD]);
    tab.visit(super::ABOUT_TO_WIN);
    tab.press([TableInput::ToggleCoach, HOLD]);
    assert_eq!(studies_begun(&tab), 3);

    let mut tab = tab.device.open("history");
    let person = tab.person(0);
    tab.press([HistoryInput::Filter(Some(person))]);
    let [first, second] = tab.app.studies.accuracy_of(person, GameKind::Dice)[..] else { panic!() };
    assert!(first > second, "{first} {second}");
    assert!(tab.app.studies.accuracy_of(person, GameKind::Arena).is_empty());
    assert_eq!(studies_begun(&tab), 0);
}

#[test]
fn imported_games_are_studied_only_when_asked_for_and_keep_nobody_waiting() {
    let mut first = Device::new(1).open("");
    blunder(&mut first);
    let mut tab = Tab::open("");
    tab.import(&first.export());
    for page in ["", "dice", "arena", "puzzles", "history"] {
        tab.visit(page);
    }
    assert_eq!(studies_begun(&tab), 0);
    let person = tab.person(0);
    tab.send(HistoryInput::Filter(Some(person)));
    while studies_begun(&tab) == 0 {
        tab.answer(0);
    }
    assert!(!tab.app.is_busy() && tab.app.history.is_current());
    assert!(tab.app.studies.is_charting(person, GameKind::Arena));
    tab.rest();
    assert_eq!(tab.app.studies.accuracy_of(person, GameKind::Arena).len(), 1);
}

#[test]
fn mistakes_come_five_at_a_time_and_only_a_missed_one_comes_back() {
    let mut tab = Tab::open("");
    assert_eq!(on_offer(&mut tab), []);
    (0..7).for_each(|_| blunder(&mut tab));
    let offered = on_offer(&mut tab);
    assert_eq!(offered.len(), 5);
    tab.press([PuzzleInput::OpenMistake(offered[0])]);
    miss(&mut tab);
    tab.press([PuzzleInput::Retry]);
    for _ in 0..7 {
        assert!(attempt(&tab).id.is_some_and(PuzzleId::is_mistake));
        solve(&mut tab);
        tab.press([PuzzleInput::Next]);
    }
    tab.device.state().today = Day::new(2027, 3, 29).unwrap();
    assert_eq!(on_offer(&mut tab), [offered[0]]);

    tab.press([PuzzleInput::ChangeSolver(tab.person(1))]);
    assert!(on_offer(&mut tab).iter().all(|id| !offered.contains(id)));
}

#[test]
fn no_number_of_games_of_pig_hides_an_arena_game() {
    let mut tab = Tab::open("");
    blunder(&mut tab);
    let before = on_offer(&mut tab);
    assert_eq!(before.len(), 1);
    (0..90).for_each(|_| tab.win(Player::One, ""));
    assert_eq!(on_offer(&mut tab), before);

    tab.visit("history");
    let person = tab.person(0);
    tab.press([HistoryInput::Filter(Some(person))]);
    assert_eq!(GameKind::BOTH.map(|kind| tab.app.studies.accuracy_of(person, kind).len()), [20, 1]);
}
