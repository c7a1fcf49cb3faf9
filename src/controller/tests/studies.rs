//! A person's accuracy, and the book of their own mistakes.

use face_a_face::puzzle::Task;
use face_a_face::{Action, GameKind, Player};

use super::puzzles::{attempt, miss, solve};
use super::{CONFIRM, Device, HOLD, RESIGN, Tab, near};
use crate::controller::{Command, HistoryInput, Job, PuzzleInput, PuzzleState, TableInput};
use crate::scorebook::{Day, PuzzleId};
use crate::view::journey::MistakesView;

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
    tab.visit("journey");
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

#[test]
fn a_mistake_that_is_reached_with_back_is_recorded() {
    let mut tab = Tab::open("");
    blunder(&mut tab);
    let mistake = on_offer(&mut tab)[0];
    tab.press([PuzzleInput::OpenMistake(mistake)]);
    let address = format!("puzzles?{}", attempt(&tab).start_query());
    tab.visit("puzzles?n=1");
    solve(&mut tab);
    tab.visit(&address);
    solve(&mut tab);
    assert!(tab.app.shelf.learning(tab.person(0)).is_solved(mistake));
}

#[test]
fn a_classic_move_that_loses_a_safe_position_asks_for_one_that_holds() {
    let mut tab = Tab::open(&format!("arena?map=1oooooo2oo{}", "-oooooooooo".repeat(9)));
    // It lets the other strike first, and they do.
    tab.walk("d1-e1");
    tab.press(inputs![TableInput::Play(Action::Attack), RESIGN, CONFIRM]);
    let [mistake] = on_offer(&mut tab)[..] else { panic!() };
    tab.press([PuzzleInput::OpenMistake(mistake)]);
    assert_eq!(tab.words().prompt(tab.table()), "Find a move that holds.");
    tab.walk("d1");
    assert_eq!(attempt(&tab).state, PuzzleState::Missed);
    tab.press([PuzzleInput::Retry]);
    assert_eq!(solve(&mut tab), 1);
    assert!(tab.app.shelf.learning(tab.person(0)).is_solved(mistake));

    // It can be shared, though the same position is no forced win.
    let shared = Tab::open(&format!("puzzles?{}", attempt(&tab).query()));
    assert_eq!(attempt(&shared).task, Some(Task::StaySafe));
    let bare = Tab::open(&format!("puzzles?{}", attempt(&tab).start_query()));
    assert!(bare.notices().contains("no forced win"));
}

#[test]
fn a_costly_decision_in_pig_is_a_mistake_to_try_again() {
    // Player 2 holds at 4, with 80 points against 90.
    let mut tab = Tab::open("dice?start=90-80&first=2&moves=4h66");
    tab.press([HOLD]);
    assert_eq!(on_offer(&mut tab), []);
    tab.press([PuzzleInput::ChangeSolver(tab.person(1))]);
    let [mistake] = &tab.view(MistakesView::of).unwrap().mistakes[..] else { panic!() };
    tab.press([PuzzleInput::OpenMistake(mistake.id)]);
    assert_eq!(attempt(&tab).start_query(), "scores=80-90&round=4");
    tab.play(Action::Roll);
    tab.press([PuzzleInput::Next]);
    assert!(tab.view(MistakesView::of).unwrap().mistakes[0].is_solved);
}
