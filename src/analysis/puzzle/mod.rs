//! Puzzles: Classic positions in which the player to move can force a winning fight, and
//! single decisions in High tide and in Pig.
//!
//! Each line of ladder.txt and daily.txt is one: its map's seed, its "win in N", and the moves that
//! lead to it. `cargo run --profile test --example puzzles` found them, and a test proves each.
//! Links and players' progress refer to them, so a line never changes, and daily.txt never grows.

mod first_steps;
mod idea;
mod judge;
mod pig;
mod tide;

use time::Date;

use crate::arena::solver::Verdict;
use crate::arena::{Cell, Map, Symmetry, Variant};
use crate::{Action, Advice, Game, Mode, Options, Prospect};
pub use first_steps::{FirstStep, Lesson};
pub use idea::Idea;
pub use judge::{CLEAR_COST, Task, of_mistake, right_moves};
pub use pig::{Decision, NoDecision, Odds, PigIdea, PigPuzzle};
pub use tide::{TideIdea, TidePuzzle};

const LADDER: &str = include_str!("ladder.txt");
/// Week after week, Monday first.
const DAILY: &str = include_str!("daily.txt");

/// The ladder has a chapter for each [`Idea`], in order.
pub const CHAPTER_LENGTH: usize = 12;
pub const LADDER_LENGTH: usize = CHAPTER_LENGTH * Idea::ALL.len();
pub const FIRST_YEAR: i32 = 2026;
/// The Monday before the first daily puzzle, 29 December 2025, as a Julian day.
const FIRST_MONDAY: i32 = 2_461_039;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its last position is the puzzle.
    pub game: Game,
    /// The solver's moves up to contact, against the best defence.
    pub win_in: u16,
}

impl Puzzle {
    /// `number` counts from 1.
    pub fn of_ladder(number: usize) -> Option<Self> {
        Self::parse(LADDER.lines().nth(number.checked_sub(1)?)?, Symmetry::nth(0))
    }

    /// `None` before [`FIRST_YEAR`]. Once the list is used up it comes round again, turned another way.
    pub fn of_day(date: Date) -> Option<Self> {
        let day = u32::try_from(date.to_julian_day() - FIRST_MONDAY).ok()?;
        let count = DAILY.lines().count() as u32;
        let line =
            DAILY.lines().nth((day % count) as usize).filter(|_| date.year() >= FIRST_YEAR)?;
        Self::parse(line, Symmetry::nth(day / count))
    }

    fn parse(line: &str, symmetry: Symmetry) -> Option<Self> {
        let mut words = line.split(' ');
        let map = symmetry.map(Map::from_seed(words.next()?.parse().ok()?));
        let win_in = words.next()?.parse().ok()?;
        let moves = words.map(|name| Cell::parse(name).map(|cell| symmetry.cell(cell)));
        Some(Self { game: replay(Variant::Classic, map, moves)?, win_in })
    }
}

fn replay(variant: Variant, map: Map, moves: impl Iterator<Item = Option<Cell>>) -> Option<Game> {
    let mut game = Game::with_options(Options::new(Mode::Arena(variant)), Some(map))?;
    for cell in moves {
        game.play(Action::Move(cell?)).ok()?;
    }
    Some(game)
}

/// The idea that the ladder's puzzle `number` teaches.
pub fn chapter_of(number: usize) -> Option<Idea> {
    Idea::ALL.get(number.checked_sub(1)? / CHAPTER_LENGTH).copied()
}

/// In how many moves the player to move can force a winning fight, if they can.
pub fn win_in(advice: &Advice) -> Option<u16> {
    match advice.best()?.1 {
        Prospect::Forced(Verdict::Win(plies)) => Some(plies.div_ceil(2)),
        _ => None,
    }
}

/// How many moves the opponent of the player to move needs to force one, if they can.
pub fn loss_in(advice: &Advice) -> Option<u16> {
    match advice.best()?.1 {
        Prospect::Forced(Verdict::Loss(plies)) => Some(plies / 2),
        _ => None,
    }
}
