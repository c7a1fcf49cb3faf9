use face_a_face::{Action, GameKind, Level, Player};

use super::path::{self, Stop};
use super::*;
use crate::controller::tests::puzzles::{attempt, miss, solve};
use crate::controller::tests::{Device, Tab};
use crate::controller::{Dialog, DialogInput, PuzzleInput, TableInput};
use crate::scorebook::{Day, PuzzleBook, PuzzleId, Who};

fn trail(tab: &Tab, kind: GameKind) -> TrailView {
    tab.view(|screen| TrailView::of(screen, kind)).unwrap()
}

fn next_stops(tab: &Tab) -> Vec<String> {
    tab.view(JourneyTileView::of).travellers.into_iter().map(|it| it.label).collect()
}

fn solve_some(tab: &mut Tab, link: &str, count: usize) {
    tab.visit(link);
    for _ in 0..count {
        solve(tab);
        tab.press([PuzzleInput::Next]);
    }
}

#[test]
fn the_path_holds_every_puzzle_and_every_rival_once_and_in_order() {
    for kind in GameKind::BOTH {
        let (mut puzzles, mut rivals) = (Vec::new(), Vec::new());
        for stop in path::stops(kind) {
            match stop {
                Stop::Chapter(chapter, _) => puzzles.extend(chapter.puzzles()),
                Stop::Rival(level) => rivals.push(level),
            }
        }
        let books = PuzzleBook::ALL.into_iter().filter(|book| book.game() == kind);
        let all = books.flat_map(|book| book.numbers().map(move |number| book.puzzle(number)));
        assert_eq!((puzzles, &rivals[..]), (all.collect(), Level::trail(kind)));
        assert!(path::trail(kind).iter().all(|it| matches!(it.stops, [.., Stop::Rival(_)])));
    }
}

#[test]
fn every_stop_opens_its_own_puzzle_or_rival() {
    for kind in GameKind::BOTH {
        let views = trail(&Tab::open("journey"), kind).stops;
        for (stop, view) in path::stops(kind).zip(views) {
            let tab = Tab::open(&format!("{}?{}", view.route.path(), view.query));
            assert_eq!((tab.table().game.kind(), tab.notices()), (kind, String::new()));
            match stop {
                Stop::Chapter(chapter, _) => assert_eq!(attempt(&tab).id, chapter.puzzles().next()),
                Stop::Rival(level) => assert_eq!(tab.table().sides.0[1], Who::Computer(level)),
            }
        }
    }
}

#[test]
fn stars_come_by_thirds_and_the_face_moves_on_when_a_chapter_is_done() {
    let mut tab = Tab::open("journey");
    let mut stars = Vec::new();
    for solved in 0..8 {
        let pig = trail(&tab, GameKind::Dice);
        assert_eq!(
            (pig.next, &pig.stops[0].query),
            (Some(0), &format!("book=pig&n={}", solved + 1))
        );
        tab.visit(&format!("puzzles?{}", pig.stops[0].query));
        if solved == 4 {
            miss(&mut tab);
            tab.press([PuzzleInput::Retry]);
        }
        solve(&mut tab);
        tab.visit("journey");
        let Goal::Stars { won, is_flawless: false } = trail(&tab, GameKind::Dice).stops[0].goal
        else {
            panic!()
        };
        stars.push(won);
    }
    assert_eq!(stars, [0, 0, 1, 1, 1, 2, 2, 3]);
    let [pig, arena] = GameKind::BOTH.map(|kind| trail(&tab, kind));
    assert!(pig.stops[0].is_done && pig.stops[1].is_next && pig.stops[1].has_traveller);
    assert_eq!((pig.stops.iter().filter(|stop| stop.is_next).count(), arena.next), (1, Some(0)));
}

#[test]
fn progress_is_each_persons_own_and_travels_in_a_backup() {
    let mut tab = Tab::open("");
    tab.name_people(&["Ann", "Bob"]);
    solve_some(&mut tab, "puzzles?book=first", 8);
    tab.press([PuzzleInput::ChangeSolver(tab.id_of("Bob"))]);
    assert_eq!(tab.view(JourneyView::of).unwrap().hook, "Bob");
    assert_eq!(trail(&tab, GameKind::Arena).next, Some(0));
    solve_some(&mut tab, "puzzles?book=pig", 1);
    assert_eq!(next_stops(&tab), ["Ann: The Ram", "Bob: Stop near 21"]);

    let mut other = Device::new(1).open("");
    other.import(&tab.export());
    other.visit("journey");
    other.press([PuzzleInput::ChangeSolver(other.id_of("Ann"))]);
    let first = &trail(&other, GameKind::Arena).stops[0];
    assert_eq!(first.goal, Goal::Stars { won: 3, is_flawless: true });
    assert!(next_stops(&other).contains(&"Bob: Stop near 21".to_owned()));
}

#[test]
fn a_rivals_stop_seats_the_journeys_person_resumes_their_game_and_is_done_once_they_win() {
    let mut tab = Tab::open("journey");
    let second = tab.person(1);
    let challenge = || PuzzleInput::Challenge(GameKind::Dice, Level::Hare);
    tab.press([PuzzleInput::ChangeSolver(second), challenge()]);
    assert_eq!(tab.table().sides.0, [Who::Person(second), Who::Computer(Level::Hare)]);
    tab.play(Action::Roll);
    let under_way = tab.moves();
    tab.visit("dice?target=50");
    tab.visit("journey");
    tab.press([challenge()]);
    assert_eq!((tab.moves(), tab.dialog()), (under_way, None));

    let hare_is_done = |tab: &mut Tab| {
        tab.visit("journey");
        trail(tab, GameKind::Dice).stops[1].is_done
    };
    while !hare_is_done(&mut tab) {
        tab.press([challenge()]);
        while tab.table().outcome().is_none() {
            let table = tab.table();
            let dice = table.position().dice().unwrap();
            let has_enough = dice.holding_wins() || dice.round(table.turn()) >= 20;
            tab.press([TableInput::Play(if has_enough { Action::Hold } else { Action::Roll })]);
        }
        let has_won = tab.table().outcome().and_then(|it| it.winner()) == Some(Player::One);
        assert_eq!(tab.view(victor), has_won.then_some(second));
        if has_won {
            tab.press([PuzzleInput::ChangeSolver(tab.person(0)), PuzzleInput::Travel(second)]);
            assert_eq!(tab.view(JourneyView::of).unwrap().hook, "Player 2");
        }
    }
    assert!(trail(&tab, GameKind::Arena).stops.iter().all(|stop| !stop.is_done));
    tab.press([PuzzleInput::ChangeSolver(tab.person(0))]);
    assert!(!hare_is_done(&mut tab));
}

#[test]
fn three_people_are_asked_once_a_visit_and_two_are_never() {
    let mut tab = Tab::open("journey");
    assert_eq!(tab.dialog(), None);
    tab.name_people(&["Ann", "Bob", "Cleo"]);
    let cleo = Who::Person(tab.id_of("Cleo"));
    for page in ["journey", "puzzles?n=12", "puzzles?scores=10-70&round=22"] {
        let mut tab = tab.device.open(page);
        assert!(tab.dialog() == Some(&Dialog::Solver) && !tab.app.is_busy(), "{page}");
        let asked = tab.app.table.as_ref().map(|_| attempt(&tab).query());
        tab.press([DialogInput::Pick(cleo.clone())]);
        assert_eq!(tab.app.table.as_ref().map(|_| attempt(&tab).query()), asked);
        assert!(tab.app.table.as_ref().is_none_or(|table| table.sides.0.contains(&cleo)));
        for page in ["", "journey", "puzzles"] {
            tab.follow(page);
            tab.rest();
            assert_eq!(tab.dialog(), None);
        }
        tab.press([PuzzleInput::ChangeSolver(tab.id_of("Ann"))]);
    }
}

#[test]
fn the_calendar_is_whole_weeks_and_tells_a_day_in_time_from_a_late_one() {
    let mut tab = Tab::open("journey");
    assert!(!tab.view(CalendarView::of).unwrap().note.contains('0'));
    // A Wednesday.
    tab.device.state().today = Day::new(2027, 3, 31).unwrap();
    solve_some(&mut tab, "puzzles?day=2027-03-29", 1);
    solve_some(&mut tab, "puzzles?day=today", 1);
    let CalendarView { note, weekdays, days } = tab.view(CalendarView::of).unwrap();
    assert_eq!((note.as_str(), weekdays.len(), days.len()), ("1 day in a row", 7, 21));
    let this_week = days[14..].iter().map(|day| (day.number, day.state, day.query.is_some()));
    let expected = [
        (29, DayState::Late, true),
        (30, DayState::Unsolved, true),
        (31, DayState::InTime, true),
        (1, DayState::Unsolved, false),
    ];
    assert!(this_week.take(4).eq(expected));
    assert_eq!(days.iter().position(|day| day.is_today), Some(16));
    assert_eq!(days[16].query, PuzzleId::Day(tab.app.puzzles.today).query());
}
