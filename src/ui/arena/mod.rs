//! The arena's part of the table.

mod board;
mod cell;
mod duellist;
mod fight_stage;
mod guide;
mod map_grid;
mod pieces;
mod weapon_tile;

pub use board::ArenaBoard;
pub use guide::ArenaGuide;
