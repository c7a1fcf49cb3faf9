use face_a_face::Action;

use super::{Device, Tab, far, near};
use crate::controller::{
    Attempt, Command, Input, PuzzleInput, PuzzleState, Reward, Route, TableInput,
};
use crate::scorebook::{Day, PuzzleId, Solved};

/// From the vectors: b8 wins in 3, b6 and b7 in 4, and c5 lets the win go.
const LINKED: &str = "puzzles?map=ooooocoooo-oooooxoooo-ooooooxooo-oooxooxooo-obooo2oxoo-oooooooooo-1oxooxoxoo-oooooxoooo-oooxoodooa-oooooxooxo&moves=b7-c5-b6-f5-b4-e5-b7-b5-b10";

pub fn attempt(tab: &Tab) -> &Attempt {
    tab.table().attempt().unwrap()
}

fn state(tab: &Tab) -> PuzzleState {
    attempt(tab).state
}

fn play_best(tab: &mut Tab) {
    tab.play(tab.table().insight().unwrap().advice.best().unwrap().0);
}

/// Returns how many moves it took.
pub fn solve(tab: &mut Tab) -> u16 {
    let mut moves = 0;
    while state(tab) == PuzzleState::Open {
        play_best(tab);
        moves += 1;
    }
    assert_eq!(state(tab), PuzzleState::Solved);
    moves
}

pub fn miss(tab: &mut Tab) {
    let options = &tab.table().insight().unwrap().advice.options;
    tab.play(options.iter().min_by(|a, b| a.1.chance().total_cmp(&b.1.chance())).unwrap().0);
    assert_eq!(state(tab), PuzzleState::Missed);
}

#[test]
fn the_ladder_is_climbed_in_order_against_the_longest_defence_and_saves_no_game() {
    let device = Device::new(0);
    for number in 1..=60 {
        let mut tab = device.open("puzzles");
        let attempt = tab.table().attempt().unwrap().clone();
        assert_eq!(
            (attempt.id, attempt.win_in()),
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
fn a_miss_says_whether_it_loses_and_a_retry_takes_back_one_move() {
    let mut tab = Tab::open("puzzles?n=14");
    tab.walk("i7");
    assert!(tab.words().detail(tab.table()).ends_with("Oracle is sure to win."));
    assert!(tab.table().why().is_some() && !tab.table().takes_steps());

    let mut tab = Tab::open(LINKED);
    tab.walk("b8");
    let half_way = tab.moves();
    miss(&mut tab);
    tab.press([PuzzleInput::Retry]);
    assert_eq!((tab.moves(), solve(&mut tab)), (half_way, 2));
}

#[test]
fn a_half_solved_puzzle_outlives_a_reload_and_a_trip_home() {
    for link in ["puzzles?n=36", LINKED] {
        let mut tab = Tab::open(link);
        play_best(&mut tab);
        let half_way = tab.moves();
        tab.reload();
        assert_eq!(tab.moves(), half_way);
        tab.follow("");
        tab.visit("puzzles");
        assert_eq!(tab.moves(), half_way);
        solve(&mut tab);
    }
}

#[test]
fn each_person_has_their_own_place_and_keeps_their_name_on_either_side() {
    let mut tab = Tab::open("puzzles");
    tab.name_people(&["Ann", "Bob"]);
    for _ in 0..4 {
        solve(&mut tab);
        tab.press([PuzzleInput::Next]);
    }
    for (name, next) in [("Bob", 1), ("Ann", 5)] {
        tab.press([PuzzleInput::ChangeSolver(tab.id_of(name))]);
        assert_eq!(attempt(&tab).id, Some(PuzzleId::Ladder(next)));
    }
    let mut seats = Vec::new();
    for link in ["puzzles?n=1", LINKED] {
        tab.visit(link);
        seats.push(attempt(&tab).solver());
        assert_eq!(tab.words().name(attempt(&tab).solver()), "Ann");
    }
    assert_ne!(seats[0], seats[1]);

    let mut other = Device::new(1).open("");
    other.import(&tab.export());
    let solved = |name| other.app.shelf.learning(other.id_of(name)).count(Solved::FirstTry);
    assert_eq!(["Ann", "Bob"].map(solved), [4, 0]);
}

#[test]
fn whoever_takes_over_gets_their_own_half_solved_or_next_puzzle() {
    let mut tab = Tab::open("puzzles?n=36");
    let [first, second] = [0, 1].map(|place| PuzzleInput::ChangeSolver(tab.person(place)));
    play_best(&mut tab);
    let half_way = tab.moves();
    tab.press([second.clone()]);
    tab.visit("puzzles?book=pig&n=9");
    solve(&mut tab);
    tab.press([first.clone()]);
    assert_eq!((attempt(&tab).id, tab.moves()), (Some(PuzzleId::Ladder(36)), half_way));
    solve(&mut tab);
    tab.press([second.clone()]);
    assert_eq!(attempt(&tab).id, Some(PuzzleId::Pig(10)));
    tab.press([first]);
    assert_eq!(attempt(&tab).id, Some(PuzzleId::Ladder(37)));

    // The day's puzzle is the same for everyone.
    tab.visit("puzzles?day=today");
    tab.press([second]);
    assert_eq!(attempt(&tab).id, Some(PuzzleId::Day(tab.app.puzzles.today)));
}

#[test]
fn no_half_solved_puzzle_makes_way_for_another() {
    let mut tab = Tab::open("");
    let mut half_solved = Vec::new();
    for link in (5..=20).map(|number| format!("puzzles?n={number}")) {
        tab.visit(&link);
        play_best(&mut tab);
        half_solved.extend(attempt(&tab).is_open().then(|| (link, tab.moves())));
    }
    assert!(half_solved.len() > 9);
    for (link, moves) in half_solved {
        assert_eq!(tab.device.open(&link).moves(), moves);
    }
}

#[test]
fn next_skips_what_is_solved_and_leads_back_to_the_path_at_a_chapters_end() {
    let mut tab = Tab::open("puzzles?book=tide&n=2");
    solve(&mut tab);
    let mut rewards = Vec::new();
    for number in (1..=32).filter(|&number| number != 2) {
        if number % 8 == 1 {
            tab.visit("puzzles?book=tide");
        }
        assert_eq!((attempt(&tab).id, solve(&mut tab)), (Some(PuzzleId::Tide(number)), 1));
        let reward = attempt(&tab).reward.filter(|&reward| reward != Reward::Star);
        rewards.extend(reward.map(|reward| (number, reward)));
        tab.press([PuzzleInput::Next]);
        assert_eq!(tab.app.route == Route::Journey, number % 8 == 0);
    }
    let chapter = |last| (last, Reward::Chapter);
    assert_eq!(rewards, [chapter(8), chapter(16), chapter(24), (32, Reward::Book)]);

    // A chapter that is done can be played again, from end to end.
    tab.visit("puzzles?book=tide&n=7");
    solve(&mut tab);
    assert_eq!(attempt(&tab).reward, None);
    tab.press([PuzzleInput::Next]);
    assert_eq!(attempt(&tab).id, Some(PuzzleId::Tide(8)));
}

#[test]
fn a_days_puzzle_that_was_only_looked_at_outlives_a_reload_past_midnight_and_counts() {
    let tab = Tab::open("puzzles?day=today");
    assert!(tab.log.contains(&Command::SetQuery("day=2027-03-28".into())));
    tab.device.state().today = Day::new(2027, 3, 29).unwrap();
    let mut reloaded = tab.device.open("puzzles?day=2027-03-28");
    solve(&mut reloaded);
    assert_eq!(attempt(&reloaded).reward, Some(Reward::Streak(1)));
}

#[test]
fn a_stranding_is_named() {
    let mut tab = Tab::open("puzzles?book=tide&n=9");
    tab.walk("h4");
    assert!(tab.words().detail(tab.table()).ends_with("can’t escape the water."));
}

#[test]
fn following_the_hand_solves_every_first_step() {
    let mut tab = Tab::open("puzzles?book=first");
    for number in 1..=8 {
        assert_eq!(attempt(&tab).id, Some(PuzzleId::First(number)));
        while let Some(cell) = tab.table().pointed_goal() {
            tab.play(Action::Move(cell));
        }
        assert_eq!(state(&tab), PuzzleState::Solved);
        tab.press([PuzzleInput::Next]);
    }
}

#[test]
fn a_day_counts_if_solved_early_or_just_past_midnight_and_not_if_begun_late() {
    let mut tab = Tab::open("puzzles?day=today");
    let march = |day| Day::new(2027, 3, day).unwrap();
    tab.device.state().today = march(29);
    solve(&mut tab);
    assert_eq!(attempt(&tab).reward, Some(Reward::Streak(1)));
    for (day, reward) in [(30, Reward::Early), (29, Reward::Streak(2)), (27, Reward::Late)] {
        tab.visit(&format!("puzzles?day={}", march(day)));
        solve(&mut tab);
        assert_eq!(attempt(&tab).reward, Some(reward));
    }
    assert_eq!(tab.app.shelf.learning(tab.person(0)).streak(march(30)), 3);
}

/// The puzzles, on a device whose progress is from before each person had their own.
pub fn with_inherited_progress() -> Tab {
    Device::holding(&[
        ("people", include_str!("../../../tests/fixtures/saves-v2/people.json")),
        ("progress", include_str!("../../../tests/fixtures/saves-v2/progress.json")),
    ])
    .open("puzzles")
}

#[test]
fn the_devices_old_progress_goes_to_whoever_last_played_alone_and_is_handed_on_once() {
    let mut tab = with_inherited_progress();
    let heir = tab.app.shelf.roster.alone();
    let other = [tab.person(0), tab.person(1)].into_iter().find(|&id| id != heir).unwrap();
    let solved =
        |tab: &Tab| [heir, other].map(|id| tab.app.shelf.learning(id).count(Solved::Eventually));
    let [inherited, none] = solved(&tab);
    assert!(inherited > 0 && none == 0);
    tab.press([PuzzleInput::HandOn(other)]);
    tab.press([PuzzleInput::ChangeSolver(other), PuzzleInput::HandOn(heir)]);
    tab.reload();
    assert_eq!(solved(&tab), [0, inherited]);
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
        (position(near("rules=duel")), "Classic rules"),
        ("puzzles?book=tide&n=33".into(), "from 1 to 32"),
        ("puzzles?book=chess".into(), "“chess”"),
        ("puzzles?book=pig&n=25".into(), "from 1 to 24"),
        ("puzzles?scores=10&round=5".into(), "two numbers"),
        ("puzzles?scores=10-70".into(), "should be a number"),
        ("puzzles?scores=10-70&round=-3".into(), "“-3”"),
        ("puzzles?score=10-70&round=5".into(), "slip for “scores”"),
        ("puzzles?scores=10-100&round=5".into(), "the game is over"),
        ("puzzles?scores=10-70&round=0".into(), "nothing to hold"),
        ("puzzles?scores=90-70&round=10".into(), "wins at once"),
        ("puzzles?n=1&scores=10-70&round=5".into(), "more than one"),
    ] {
        let tab = Tab::open(&link);
        assert!(tab.notices().contains(cause), "{link}: {}", tab.notices());
        assert!(tab.table().allows(Action::Move(face_a_face::arena::Cell::parse("g9").unwrap())));
    }
}
