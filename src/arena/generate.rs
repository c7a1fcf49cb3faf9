//! Random maps.

use rand::{Rng, RngExt};

use super::grid::CellSet;
use super::{Cell, Map};
use crate::ByPlayer;

const ROCKS: usize = 12;
/// Placed anyhow, about 18% of starts are won on the first move.
const MIN_START_DISTANCE: u8 = 6;

/// rand's generators may change from one version to the next. This one never does.
struct SplitMix64(u64);

impl SplitMix64 {
    fn next_below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % u64::from(bound)) as u32
    }
}

impl Map {
    /// A random legal map, fair or not: [`crate::Advisor::fair_start`] picks among these.
    pub fn random(rng: &mut dyn Rng) -> Self {
        Self::drawn(&mut |bound| rng.random_range(0..bound))
    }

    /// The map that a seed stands for, in this release and every later one.
    pub fn from_seed(seed: u64) -> Self {
        let mut numbers = SplitMix64(seed);
        Self::drawn(&mut |bound| numbers.next_below(bound))
    }

    /// Any change here would change the daily puzzles.
    fn drawn(number_below: &mut dyn FnMut(u32) -> u32) -> Self {
        // Drawing afresh, rather than mending a bad draw, keeps every legal map equally likely.
        loop {
            let mut free: Vec<Cell> = Cell::all().collect();
            let mut draw = || free.swap_remove(number_below(free.len() as u32) as usize);
            let players = [draw(), draw()];
            if players[0].distance(players[1]) < MIN_START_DISTANCE {
                continue;
            }
            let weapons = [(); 4].map(|()| Some(draw()));
            let rocks = (0..ROCKS).fold(CellSet::EMPTY, |rocks, _| rocks | CellSet::of(draw()));
            if let Ok(map) = Self::new(rocks, weapons, ByPlayer(players)) {
                return map;
            }
        }
    }
}
