//! The arena's part of the table.

mod arrows;
mod cell;
mod cell_view;
mod fight_stage;
mod guide;
mod map_grid;
mod pieces;
mod weapon_tile;

pub use guide::ArenaGuide;
pub use map_grid::MapGrid;
pub use weapon_tile::WeaponTile;
