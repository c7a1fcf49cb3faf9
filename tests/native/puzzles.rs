use std::collections::HashSet;

use face_a_face::puzzle::{self, FirstStep, Idea, LADDER_LENGTH, Puzzle, TidePuzzle};
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, GameKind, link};
use time::{Date, Duration, Month};

use crate::support::{arena_of, cell, game, signed_plies, vectors};

fn date(year: i32, month: u8, day: u8) -> Date {
    Date::from_calendar_date(year, Month::try_from(month).unwrap(), day).unwrap()
}

/// Checks its depth and that one move alone wins, and returns that move's idea.
fn prove(puzzle: &Puzzle, advisor: &Advisor) -> Idea {
    let advice = finish(advisor.advise(puzzle.game.position()));
    assert_eq!(puzzle::win_in(&advice), Some(puzzle.win_in));
    let mut winning = arena_of(&puzzle.game).walks();
    winning.retain(|walk| {
        signed_plies(advice.prospect_of(Action::Move(walk.destination())).unwrap()) > 0
    });
    assert_eq!(winning.len(), 1, "{}", link::write(&puzzle.game));
    Idea::of(&arena_of(&puzzle.game), &winning[0])
}

#[test]
fn the_vectors_match() {
    let advisor = Advisor::default();
    for vector in vectors().puzzles {
        let game = game(GameKind::Arena, &format!("map={}&moves={}", vector.map, vector.moves));
        let advice = finish(advisor.advise(game.position()));
        assert_eq!(puzzle::win_in(&advice), Some(vector.win_in));
        for (name, plies) in vector.options {
            assert_eq!(signed_plies(advice.prospect_of(Action::Move(cell(&name))).unwrap()), plies);
        }
    }
}

#[test]
fn every_puzzle_of_the_ladder_is_sound_and_in_its_chapter() {
    let (advisor, mut depths) = (Advisor::default(), HashSet::new());
    for number in 1..=LADDER_LENGTH {
        let puzzle = Puzzle::of_ladder(number).unwrap();
        assert_eq!(Some(prove(&puzzle, &advisor)), puzzle::chapter_of(number));
        depths.insert(puzzle.win_in);
    }
    assert!((1..=6).all(|depth| depths.contains(&depth)));
    assert_eq!([0, LADDER_LENGTH + 1].map(Puzzle::of_ladder), [None, None]);
}

#[test]
fn every_daily_puzzle_is_sound_and_the_week_gets_harder() {
    let advisor = Advisor::default();
    // The whole list, then one week in each of the other ways that it is turned.
    for week in (0..52).chain((1..9).map(|lap| lap * 52)) {
        let monday = date(2026, 1, 5) + Duration::weeks(week);
        let days = (0..7).map(|day| Puzzle::of_day(monday + Duration::days(day)).unwrap());
        let depths: Vec<u16> = days
            .inspect(|puzzle| _ = prove(puzzle, &advisor))
            .map(|puzzle| puzzle.win_in)
            .collect();
        assert_eq!(depths, [1, 2, 2, 3, 4, 5, 6]);
    }
}

#[test]
fn no_daily_puzzle_comes_back_for_seven_years() {
    let days =
        (0..7 * 365).map(|day| Puzzle::of_day(date(2026, 1, 1) + Duration::days(day)).unwrap());
    assert_eq!(days.map(|puzzle| link::write(&puzzle.game)).collect::<HashSet<_>>().len(), 7 * 365);
    assert_eq!(Puzzle::of_day(date(2025, 12, 31)), None);
    assert!(Puzzle::of_day(date(9999, 12, 31)).is_some());
}

/// Links to these are out in the world. If this fails, mend the code, not the fixture.
#[test]
fn dates_and_numbers_keep_their_puzzles() {
    let days = [
        date(2026, 1, 1),
        date(2026, 12, 25),
        date(2027, 3, 28),
        date(2028, 2, 29),
        date(2040, 7, 1),
    ];
    let puzzles = days.map(Puzzle::of_day).into_iter().chain([1, 12, 60].map(Puzzle::of_ladder));
    let steps = (1..).map_while(FirstStep::numbered).map(|step| step.puzzle.game);
    let tide = (1..).map_while(TidePuzzle::numbered).map(|puzzle| puzzle.game);
    let games = puzzles.map(|puzzle| puzzle.unwrap().game).chain(steps).chain(tide);
    let links: Vec<String> = games.map(|game| link::write(&game)).collect();
    assert_eq!(
        links,
        include_str!("../fixtures/pinned-puzzles.txt").lines().collect::<Vec<_>>(),
        "{}",
        links.join("\n")
    );
}
