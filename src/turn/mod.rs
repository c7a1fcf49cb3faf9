//! What both games' rules are made of: a player, a die and an outcome.

mod die;
mod outcome;
mod player;

pub use die::Face;
pub use outcome::{Ending, Illegal, Outcome};
pub use player::{ByPlayer, Player};
