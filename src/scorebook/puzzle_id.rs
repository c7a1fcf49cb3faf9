//! The puzzles that count in someone's progress, and the books that hold them.

use std::ops::RangeInclusive;

use face_a_face::puzzle::{CHAPTER_LENGTH, FirstStep, LADDER_LENGTH, TidePuzzle};
use serde::{Deserialize, Serialize};

use super::{Day, Id};

/// Stored lists are sorted by it, so a new kind goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
}

impl PuzzleId {
    /// Its book, and its number there.
    pub const fn place(self) -> Option<(PuzzleBook, usize)> {
        match self {
            Self::First(number) => Some((PuzzleBook::First, number)),
            Self::Ladder(number) => Some((PuzzleBook::Ladder, number)),
            Self::Tide(number) => Some((PuzzleBook::Tide, number)),
            Self::Day(_) | Self::Mistake { .. } => None,
        }
    }

    pub fn book(self) -> Option<PuzzleBook> {
        self.place().map(|(book, _)| book)
    }

    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::Mistake { .. })
    }
}

/// A book that is the same for everyone. Its puzzles are numbered from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzleBook {
    First,
    #[default]
    Ladder,
    Tide,
}

impl PuzzleBook {
    /// In the order in which they are learnt.
    pub const ALL: [Self; 3] = [Self::First, Self::Ladder, Self::Tide];

    pub const fn length(self) -> usize {
        match self {
            Self::First => FirstStep::COUNT,
            Self::Ladder => LADDER_LENGTH,
            Self::Tide => TidePuzzle::COUNT,
        }
    }

    const fn chapter_length(self) -> usize {
        match self {
            Self::First => FirstStep::COUNT,
            Self::Ladder => CHAPTER_LENGTH,
            Self::Tide => TidePuzzle::CHAPTER_LENGTH,
        }
    }

    pub const fn puzzle(self, number: usize) -> PuzzleId {
        match self {
            Self::First => PuzzleId::First(number),
            Self::Ladder => PuzzleId::Ladder(number),
            Self::Tide => PuzzleId::Tide(number),
        }
    }

    pub const fn numbers(self) -> RangeInclusive<usize> {
        1..=self.length()
    }

    /// The numbers in each chapter.
    pub fn chapters(self) -> impl Iterator<Item = RangeInclusive<usize>> {
        let length = self.chapter_length();
        self.numbers().step_by(length).map(move |first| first..=first + length - 1)
    }

    /// Which chapter has puzzle `number`, from 0.
    pub const fn chapter_of(self, number: usize) -> usize {
        number.saturating_sub(1) / self.chapter_length()
    }
}
