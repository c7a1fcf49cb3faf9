//! First steps: Classic puzzles on small floors, for someone who can't read yet.
//!
//! Each line of first_steps.txt is one: its goal, its map, its "win in N" and the moves that lead to it.

use super::{Puzzle, replay};
use crate::arena::{Cell, Map, Variant};

const BOOK: &str = include_str!("first_steps.txt");
const PUZZLES_PER_LESSON: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    ReachTheRival,
    GoRoundARock,
    TakeTheWeapon,
    KeepTheWeapon,
}

impl Lesson {
    /// In the book's order.
    pub const ALL: &[Self] =
        &[Self::ReachTheRival, Self::GoRoundARock, Self::TakeTheWeapon, Self::KeepTheWeapon];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstStep {
    pub puzzle: Puzzle,
    pub lesson: Lesson,
    /// The cell to point at: the first move of the quickest win. [`super::right_moves`] has the next.
    pub goal: Cell,
}

impl FirstStep {
    pub const COUNT: usize = PUZZLES_PER_LESSON * Lesson::ALL.len();

    /// `number` counts from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let mut words = BOOK.lines().nth(index)?.split(' ');
        let goal = Cell::parse(words.next()?)?;
        let map = Map::parse(words.next()?).ok()?;
        let win_in = words.next()?.parse().ok()?;
        let game = replay(Variant::Classic, map, words.map(Cell::parse))?;
        let lesson = *Lesson::ALL.get(index / PUZZLES_PER_LESSON)?;
        Some(Self { puzzle: Puzzle { game, win_in }, lesson, goal })
    }
}
