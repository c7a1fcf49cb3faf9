//! The High tide book: one decision each.
//!
//! Each line of tide.txt is one: its map's seed and the moves that lead to it.
//! `cargo run --profile test --example tide_puzzles` found them.

use super::replay;
use crate::Game;
use crate::arena::{Cell, Map, Variant};

const BOOK: &str = include_str!("tide.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TideIdea {
    /// Step off the ring that is about to flood.
    LeaveTheRing,
    /// Leave the rival only moves after which the water strands them.
    Strand,
    /// Meet the war hammer with the dagger.
    DaggerAgainstHammer,
    /// Be the one who acts first in the fight, by contact or at the bell.
    FirstBlow,
}

impl TideIdea {
    /// In the order of the book's chapters.
    pub const ALL: &[Self] =
        &[Self::LeaveTheRing, Self::Strand, Self::DaggerAgainstHammer, Self::FirstBlow];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TidePuzzle {
    /// Its last position is the puzzle. Player 1 started it, but either player may be to move.
    pub game: Game,
    pub idea: TideIdea,
}

impl TidePuzzle {
    pub const CHAPTER_LENGTH: usize = 8;
    pub const COUNT: usize = Self::CHAPTER_LENGTH * TideIdea::ALL.len();

    /// `number` counts from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let mut words = BOOK.lines().nth(index)?.split(' ');
        let map = Map::from_seed(words.next()?.parse().ok()?);
        let game = replay(Variant::Tide, map, words.map(Cell::parse))?;
        Some(Self { game, idea: *TideIdea::ALL.get(index / Self::CHAPTER_LENGTH)? })
    }
}
