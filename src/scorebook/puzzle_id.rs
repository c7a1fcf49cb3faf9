//! The puzzles that count in someone's progress, and the books that hold them.

use std::ops::RangeInclusive;

use face_a_face::GameKind;
use face_a_face::puzzle::{CHAPTER_LENGTH, FirstStep, LADDER_LENGTH, PigPuzzle, TidePuzzle};
use serde::{Deserialize, Serialize};

use super::{Day, Id, Learning, Solved};

/// Stored lists are sorted by it, so a new kind goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleId {
    Ladder(usize),
    Day(Day),
    First(usize),
    Tide(usize),
    /// The decision after so many steps of one of the person's own games.
    Mistake {
        game: Id,
        step: usize,
    },
    Pig(usize),
}

impl PuzzleId {
    /// Its book, and its number there.
    pub const fn place(self) -> Option<(PuzzleBook, usize)> {
        match self {
            Self::First(number) => Some((PuzzleBook::First, number)),
            Self::Ladder(number) => Some((PuzzleBook::Ladder, number)),
            Self::Tide(number) => Some((PuzzleBook::Tide, number)),
            Self::Pig(number) => Some((PuzzleBook::Pig, number)),
            Self::Day(_) | Self::Mistake { .. } => None,
        }
    }

    pub fn book(self) -> Option<PuzzleBook> {
        self.place().map(|(book, _)| book)
    }

    pub fn chapter(self) -> Option<Chapter> {
        let (book, number) = self.place()?;
        Some(book.chapter(number.checked_sub(1)? / book.chapter_length()))
    }

    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::Mistake { .. })
    }
}

/// A book that is the same for everyone. Its puzzles are numbered from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PuzzleBook {
    First,
    #[default]
    Ladder,
    Tide,
    Pig,
}

impl PuzzleBook {
    /// In the order in which they are learnt.
    pub const ALL: [Self; 4] = [Self::First, Self::Ladder, Self::Tide, Self::Pig];

    pub const fn game(self) -> GameKind {
        match self {
            Self::First | Self::Ladder | Self::Tide => GameKind::Arena,
            Self::Pig => GameKind::Dice,
        }
    }

    pub const fn length(self) -> usize {
        match self {
            Self::First => FirstStep::COUNT,
            Self::Ladder => LADDER_LENGTH,
            Self::Tide => TidePuzzle::COUNT,
            Self::Pig => PigPuzzle::COUNT,
        }
    }

    const fn chapter_length(self) -> usize {
        match self {
            Self::First => FirstStep::COUNT,
            Self::Ladder => CHAPTER_LENGTH,
            Self::Tide => TidePuzzle::CHAPTER_LENGTH,
            Self::Pig => PigPuzzle::CHAPTER_LENGTH,
        }
    }

    pub const fn puzzle(self, number: usize) -> PuzzleId {
        match self {
            Self::First => PuzzleId::First(number),
            Self::Ladder => PuzzleId::Ladder(number),
            Self::Tide => PuzzleId::Tide(number),
            Self::Pig => PuzzleId::Pig(number),
        }
    }

    pub const fn numbers(self) -> RangeInclusive<usize> {
        1..=self.length()
    }

    /// `index` counts from 0.
    pub const fn chapter(self, index: usize) -> Chapter {
        Chapter { book: self, index }
    }
}

/// The puzzles of a book that teach one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chapter {
    pub book: PuzzleBook,
    pub index: usize,
}

impl Chapter {
    pub const MOST_STARS: usize = 3;

    pub const fn length(self) -> usize {
        self.book.chapter_length()
    }

    pub fn puzzles(self) -> impl Iterator<Item = PuzzleId> {
        (1..=self.length()).map(move |place| self.book.puzzle(self.index * self.length() + place))
    }

    /// How many of its puzzles have that result, or a better one.
    pub fn count(self, learning: &Learning, at_least: Solved) -> usize {
        self.puzzles().filter(|&id| learning.result(id) >= Some(at_least)).count()
    }

    /// One for each third that is solved. A miss costs none, so every star can still be won.
    pub fn stars(self, learning: &Learning) -> usize {
        self.count(learning, Solved::Eventually) * Self::MOST_STARS / self.length()
    }

    pub fn is_done(self, learning: &Learning) -> bool {
        self.stars(learning) == Self::MOST_STARS
    }

    /// Its first unsolved puzzle. Once it is done, it is played again from its start.
    pub fn next(self, learning: &Learning) -> PuzzleId {
        let first = self.book.puzzle(self.index * self.length() + 1);
        self.puzzles().find(|&id| !learning.is_solved(id)).unwrap_or(first)
    }
}
