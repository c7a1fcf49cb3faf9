//! Fair maps that were found beforehand, so that a game never waits for a solver.
//!
//! deck.txt has a line for each rule set: its code, then the seeds of its maps. Each can be turned
//! eight ways. `cargo run --profile test --example deck` writes the file, and a test proves it.

use rand::{Rng, RngExt};

use crate::arena::{Map, Symmetry, Variant};

/// The seeds of the maps that are fair under `variant` when player 1 starts.
pub fn seeds(variant: Variant) -> Vec<u64> {
    let lines = include_str!("deck.txt").lines().filter_map(|line| line.split_once(' '));
    let own = lines.filter(|&(code, _)| code == variant.code());
    own.flat_map(|(_, seeds)| seeds.split(' ')).filter_map(|seed| seed.parse().ok()).collect()
}

/// One of them at random.
pub fn draw(variant: Variant, rng: &mut dyn Rng) -> Map {
    let seeds = seeds(variant);
    assert!(!seeds.is_empty(), "deck.txt has no line for {}", variant.code());
    let seed = seeds[rng.random_range(0..seeds.len() as u32) as usize];
    Symmetry::nth(rng.random_range(0..Symmetry::COUNT)).map(Map::from_seed(seed))
}
