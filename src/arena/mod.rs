//! The duel on a grid, under any of its rule sets.

mod board;
mod fight;
mod floor;
mod generate;
mod grid;
mod map;
mod movement;
mod outlook;
mod rules;
pub mod solver;
mod symmetry;
mod tide;
mod variant;
mod weapon;

pub use board::Board;
pub use fight::{Blow, Fight, Force};
pub use floor::Floor;
pub use grid::{Cell, Direction};
pub use map::{Map, MapError};
pub use movement::{Stride, Swap, Walk};
pub use rules::{Engagement, Position};
pub(crate) use symmetry::Symmetry;
pub use tide::Tide;
pub use variant::Variant;
pub use weapon::Weapon;
