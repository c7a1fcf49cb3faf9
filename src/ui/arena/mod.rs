//! The arena's part of the table.

mod arrows;
mod cell;
mod cell_view;
mod face_damages;
mod fight_stage;
mod guide;
mod lesson;
mod likeness;
mod map_grid;
mod outlook;
mod pieces;
mod weapon_tile;

pub use guide::ArenaGuide;
pub use map_grid::MapGrid;
pub use outlook::Outlook;
pub use weapon_tile::WeaponTile;
