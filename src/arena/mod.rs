//! The duel on a grid, under the Classic or the Dice duel rules.

mod board;
mod fight;
mod generate;
mod grid;
mod map;
mod movement;
mod rules;
pub mod solver;
mod weapon;

pub use board::Board;
pub use fight::{Blow, Fight, Force};
pub use grid::{Cell, Direction};
pub use map::{Map, MapError};
pub use movement::{Stride, Swap, Walk};
pub use rules::{Engagement, Position, RuleSet};
pub use weapon::Weapon;
