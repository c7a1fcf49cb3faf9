//! Each line is replayed here by the rules and the solver's advice, apart from the code that found it.

use std::collections::BTreeMap;

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{self, Cell, Engagement};
use face_a_face::puzzle::{self, FirstStep, Puzzle, TidePuzzle};
use face_a_face::why::{Line, SOON, Upshot, Why};
use face_a_face::work::finish;
use face_a_face::{Action, Advice, Advisor, Game, Player, Position, Prospect, Review};
use time::{Date, Month};

use crate::support::*;

/// The position before each move of `line`, and after the last.
fn replay(line: &Line) -> Vec<arena::Position> {
    let mut position = Position::Arena(line.start);
    let afters = line.walks.iter().map(|walk| {
        position.play(Action::Move(walk.destination()).into()).unwrap();
        *position.arena().unwrap()
    });
    [line.start].into_iter().chain(afters).collect()
}

/// Every move after the first is a best one.
fn assert_best_play(line: &Line, advisor: &Advisor) {
    for (position, walk) in replay(line).into_iter().zip(&line.walks).skip(1) {
        let advice = finish(advisor.advise(&Position::Arena(position)));
        let played = advice.prospect_of(Action::Move(walk.destination())).unwrap();
        match advice.best().unwrap().1 {
            Prospect::Chance(best) => assert_close(played.chance(), best, 1e-9),
            best => assert_eq!(played, best),
        }
    }
}

/// Whether the line's last move brings the upshot about, and a change of weapons is one that tells
/// the whole line from the `other`.
fn has_happened(why: &Why, whole: &Line, other: &Line) -> bool {
    let [.., before, end] = replay(&why.line)[..] else { return false };
    let held = |position: &arena::Position, player| position.board().weapon_of(player);
    let touch = end.board().cell_of(Player::One).touches(end.board().cell_of(Player::Two));
    match why.upshot {
        Upshot::Takes { player, weapon, left } => {
            [held(&before, player), held(&end, player)] == [left, weapon]
                && held(&whole.end(), player) == weapon
                && held(&other.end(), player) != weapon
        }
        Upshot::Sinks { weapon, at } => {
            !before.board().is_water(at)
                && end.board().is_water(at)
                && Player::BOTH.into_iter().any(|player| {
                    held(&other.end(), player) == weapon && held(&whole.end(), player) != weapon
                })
        }
        Upshot::Strikes { player, engagement } => {
            end.fight().is_some()
                && end.turn() == player
                && touch == (engagement == Engagement::Contact)
        }
        Upshot::Stranded { player } => end.stranded() == Some(player),
        Upshot::Holds { player } => {
            before.turn() == player && why.line.prospect == Prospect::Forced(Verdict::Open)
        }
    }
}

/// The checked answer to a move that is worse than the best.
fn answer(position: &arena::Position, advice: &Advice, played: Action, advisor: &Advisor) -> Why {
    let better = advice.best().unwrap().0;
    let why = finish(advisor.why(position, advice, [played, better])).unwrap();
    let [whole, other] =
        [played, better].map(|action| finish(advisor.line(position, advice, action)).unwrap());
    assert!(whole.walks.starts_with(&why.line.walks));
    assert_eq!(Action::Move(why.line.walks[0].destination()), played);
    assert!(has_happened(&why, &whole, &other), "{why:?}");
    assert!(why.line.walks.len() <= SOON || why.line == whole, "{why:?}");
    assert_best_play(&why.line, advisor);
    why
}

/// At each of the solver's turns: the only one in High tide, and in Classic all those of the quickest
/// win against the longest defence.
fn answers_to_misses(mut game: Game, advisor: &Advisor) -> Vec<Why> {
    let (solver, mut whys) = (game.position().turn(), Vec::new());
    while arena_of(&game).is_moving() {
        let (position, advice) = (arena_of(&game), finish(advisor.advise(game.position())));
        if position.turn() == solver {
            let right = puzzle::right_moves(&advice);
            let cells = position.walks().into_iter().map(|walk| walk.destination());
            let misses = cells.filter(|cell| !right.contains(cell));
            whys.extend(misses.map(|cell| answer(&position, &advice, Action::Move(cell), advisor)));
        }
        if game.options().mode.has_luck() {
            break;
        }
        game.play(advice.best().unwrap().0).unwrap();
    }
    whys
}

/// Prints the share that get an event, which is at least `floor`.
fn check_book(name: &str, games: impl Iterator<Item = Game>, floor: f64) {
    let advisor = Advisor::default();
    let whys: Vec<Why> = games.flat_map(|game| answers_to_misses(game, &advisor)).collect();
    let mut kinds = BTreeMap::<String, usize>::new();
    for why in whys.iter().filter(|why| why.is_event()) {
        let kind = format!("{:?}", why.upshot).chars().take_while(|&it| it != ' ').collect();
        *kinds.entry(kind).or_default() += 1;
    }
    let events: usize = kinds.values().sum();
    let share = events as f64 / whys.len() as f64;
    println!("{name}: {events} of {} misses, {:.0}%, {kinds:?}", whys.len(), 100.0 * share);
    assert!(share >= floor);
}

#[test]
fn misses_of_first_steps_and_the_ladder_are_answered_by_their_lines() {
    let first_steps = (1..).map_while(FirstStep::numbered).map(|first| first.puzzle.game);
    check_book("First steps", first_steps, 0.85);
    check_book("The ladder", (1..).map_while(Puzzle::of_ladder).map(|puzzle| puzzle.game), 0.45);
}

#[test]
fn misses_of_the_daily_puzzles_are_answered_by_their_lines() {
    let first = Date::from_calendar_date(puzzle::FIRST_YEAR, Month::January, 1).unwrap();
    let days = std::iter::successors(Some(first), |day| day.next_day()).take(52 * 7);
    check_book("Daily", days.map(|day| Puzzle::of_day(day).unwrap().game), 0.4);
}

#[test]
fn misses_of_the_high_tide_book_are_answered_by_their_lines() {
    check_book("High tide", (1..).map_while(TidePuzzle::numbered).map(|puzzle| puzzle.game), 0.85);
}

#[test]
fn mistakes_in_random_games_are_answered_by_their_lines() {
    let (advisor, mut answered) = (Advisor::default(), 0);
    for seed in 0..16 {
        let game = play_at_random(random_start(seed), seed, 24);
        let mistakes = finish(Review::of(&game, &advisor)).mistakes;
        for mistake in mistakes.iter().filter(|it| matches!(it.played, Action::Move(_))).take(3) {
            let position = game.position_after(mistake.index);
            let advice = finish(advisor.advise(position));
            answer(position.arena().unwrap(), &advice, mistake.played, &advisor);
            answered += 1;
        }
    }
    assert!(answered >= 20, "{answered}");
}

#[test]
fn a_weapon_left_to_the_water_is_the_reason() {
    // Only player 1 can reach the axe, and its ring floods after the reply to this move.
    let rows = ["oooc", "", "", "ooo1", "", "", "", "", "oooooooo2"];
    let (advisor, game) = (Advisor::default(), tide(&rows, "e4-i8-e3-i7-d3-h7"));
    let advice = finish(advisor.advise(game.position()));
    let why = answer(&arena_of(&game), &advice, Action::Move(cell("b3")), &advisor);
    assert_eq!(why.upshot, Upshot::Sinks { weapon: arena::Weapon::Axe, at: cell("d1") });
}

#[test]
fn a_line_ends_in_a_fight_that_is_worth_what_its_move_is() {
    let advisor = Advisor::default();
    for game in (1..=8).map(|number| TidePuzzle::numbered(4 * number).unwrap().game) {
        let (position, advice) = (arena_of(&game), finish(advisor.advise(game.position())));
        for &(action, prospect) in &advice.options {
            let end = finish(advisor.line(&position, &advice, action)).unwrap().end();
            let movers = match end.stranded() {
                Some(_) => 0.0,
                None => finish(advisor.fight_now(&end, end.turn())),
            };
            let worth = if end.turn() == position.turn() { movers } else { 1.0 - movers };
            assert_close(worth, prospect.chance(), 1e-9);
        }
    }
}

#[test]
fn only_moves_that_differ_stand_out() {
    let standouts = |chances: &[f64]| {
        let moves: Vec<Action> = Cell::all().map(Action::Move).collect();
        let options = moves.iter().copied().zip(chances.iter().map(|&it| Prospect::Chance(it)));
        let found = Advice { options: options.collect() }.standouts();
        [found.best, found.costly].map(|actions| {
            (0..chances.len()).filter(|&at| actions.contains(&moves[at])).collect::<Vec<_>>()
        })
    };
    assert_eq!(standouts(&[0.586, 0.586, 0.58]), [[0_usize; 0]; 2]);
    assert_eq!(standouts(&[0.55, 0.6, 0.3, 0.54]), [vec![1], vec![2]]);
    assert_eq!(standouts(&[0.6, 0.6, 0.3, 0.6]), [vec![], vec![2]]);
}
