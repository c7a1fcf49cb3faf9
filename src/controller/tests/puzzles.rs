use face_a_face::Action;

use super::{Device, Tab, far, near};
use crate::controller::{Input, PuzzleInput, PuzzleState, TableInput};
use crate::scorebook::{Day, PuzzleId, Solved};

/// From the vectors: b8 wins in 3, b6 and b7 in 4, and c5 lets the win go.
const LINKED: &str = "puzzles?map=ooooocoooo-oooooxoooo-ooooooxooo-oooxooxooo-obooo2oxoo-oooooooooo-1oxooxoxoo-oooooxoooo-oooxoodooa-oooooxooxo&moves=b7-c5-b6-f5-b4-e5-b7-b5-b10";

fn state(tab: &Tab) -> PuzzleState {
    tab.table().attempt().unwrap().state
}

/// Returns how many moves it took.
fn solve(tab: &mut Tab) -> u16 {
    let mut moves = 0;
    while state(tab) == PuzzleState::Open {
        tab.play(tab.table().insight().unwrap().best().unwrap().0);
        moves += 1;
    }
    assert_eq!(state(tab), PuzzleState::Solved);
    moves
}

#[test]
fn the_ladder_is_climbed_in_order_against_the_longest_defence_and_saves_no_game() {
    let device = Device::new(0);
    for number in 1..=60 {
        let mut tab = device.open("puzzles");
        let attempt = tab.table().attempt().unwrap().clone();
        assert_eq!(
            (attempt.id, attempt.win_in),
            (Some(PuzzleId::Ladder(number)), Some(solve(&mut tab)))
        );
    }
    let tab = device.open("");
    assert_eq!(tab.app.shelf.learning(tab.person(0)).count(Solved::FirstTry), 60);
    assert!(tab.app.shelf.last_played(face_a_face::GameKind::Arena).is_none());
}

#[test]
fn a_shipped_puzzle_takes_a_move_before_the_solver_has_answered() {
    let mut tab = Tab::new(&Device::new(0), "puzzles?n=1");
    assert!(tab.table().takes_steps());
    tab.walk("g9");
    assert_eq!(state(&tab), PuzzleState::Solved);
}

#[test]
fn a_slower_win_is_accepted_with_a_word() {
    for (cell, word) in [("b8", "Right!"), ("b6", "a quicker way")] {
        let mut tab = Tab::open(LINKED);
        tab.walk(cell);
        assert!(tab.words().detail(tab.table()).contains(word));
        solve(&mut tab);
    }
}

#[test]
fn a_miss_is_refuted_then_retried_from_the_start() {
    let mut tab = Tab::open(LINKED);
    let start = tab.moves();
    tab.walk("c5");
    assert_eq!((state(&tab), tab.table().game.entries().len()), (PuzzleState::Missed, 11));
    assert!(
        tab.table().insight().unwrap().best().unwrap().1.chance() < 1.0
            && !tab.table().takes_steps()
    );
    tab.press([PuzzleInput::Retry]);
    assert_eq!((tab.moves(), solve(&mut tab)), (start, 3));
}

#[test]
fn hints_come_in_steps_and_the_move_or_a_miss_costs_the_first_try() {
    let id = PuzzleId::Ladder(1);
    for (hints, misses, result) in [
        (1, false, Solved::FirstTry),
        (2, false, Solved::Eventually),
        (0, true, Solved::Eventually),
    ] {
        let mut tab = Tab::open("puzzles?n=1");
        tab.press(vec![TableInput::Hint; hints]);
        assert_eq!(tab.words().coach(tab.table()).contains("g9"), hints == 2);
        if misses {
            tab.walk("h9");
        }
        let mut reloaded = tab.device.open("puzzles?n=1");
        solve(&mut reloaded);
        assert_eq!(reloaded.app.shelf.learning(reloaded.person(0)).result(id), Some(result));
    }
}

#[test]
fn midnight_swaps_no_board_and_only_days_solved_on_the_day_make_a_streak() {
    let mut tab = Tab::open("puzzles?day=today");
    for day in [29, 30] {
        solve(&mut tab);
        let today = Day::new(2027, 3, day).unwrap();
        tab.device.state().today = today;
        let on_show = tab.table().attempt().unwrap().id;
        tab.press([Input::Refresh]);
        assert_eq!(tab.table().attempt().unwrap().id, on_show);
        tab.visit("puzzles?day=today");
        assert_eq!(tab.table().attempt().unwrap().id, Some(PuzzleId::Day(today)));
    }
    tab.visit("puzzles?day=2027-03-27");
    solve(&mut tab);
    let streak =
        |day| tab.app.shelf.learning(tab.person(0)).streak(Day::new(2027, 3, day).unwrap());
    assert_eq!([30, 31].map(streak), [2, 0]);
}

#[test]
fn a_bad_puzzle_link_names_its_cause() {
    let position = |link: String| link.replace("arena", "puzzles");
    for (link, cause) in [
        ("puzzles?n=0".to_owned(), "from 1 to 60"),
        ("puzzles?n=twelve".into(), "“twelve”"),
        ("puzzles?day=2027-02-29".into(), "no date"),
        ("puzzles?day=28-03-27".into(), "no date"),
        ("puzzles?day=2025-12-31".into(), "begin in 2026"),
        ("puzzles?dya=today".into(), "slip for “day”"),
        ("puzzles?n=1&day=today".into(), "more than one"),
        ("puzzles?moves=a2".into(), "no map"),
        (position(far("")), "no forced win"),
        (position(near("moves=j9")), "step 1"),
        (position(near("moves=d1")), "the fight has begun"),
        (position(near("rules=tide")), "Classic rules"),
    ] {
        let tab = Tab::open(&link);
        assert!(tab.notices().contains(cause), "{link}: {}", tab.notices());
        assert!(tab.table().allows(Action::Move(face_a_face::arena::Cell::parse("g9").unwrap())));
    }
}
