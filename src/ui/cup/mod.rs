//! The family cup: the panels of its page, and what other pages show of it.

mod card;
mod fixtures;
mod next;
mod pairing;
mod past;
mod podium;
mod questions;
mod set_up;
mod standings;
mod tile;

pub use card::{CupButtons, CupScores};
pub use fixtures::Fixtures;
pub use next::{UpNext, Waiting};
pub use past::PastCups;
pub use podium::Podium;
pub use questions::{CupGameQuestion, Withdraw};
pub use set_up::SetUp;
pub use standings::Standings;
pub use tile::CupTile;
