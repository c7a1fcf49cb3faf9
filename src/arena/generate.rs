//! Random maps.

use rand::{Rng, RngExt};

use super::grid::CellSet;
use super::{Cell, Map};
use crate::ByPlayer;

const ROCKS: usize = 12;
/// Placed anyhow, about 18% of starts are won on the first move.
const MIN_START_DISTANCE: u8 = 6;

impl Map {
    /// A random legal map, fair or not: [`crate::Advisor::fair_map`] picks among these.
    pub fn random(rng: &mut dyn Rng) -> Self {
        // Drawing afresh, rather than mending a bad draw, keeps every legal map equally likely.
        loop {
            let mut free: Vec<Cell> = Cell::all().collect();
            let mut draw = || free.swap_remove(rng.random_range(0..free.len() as u32) as usize);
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
