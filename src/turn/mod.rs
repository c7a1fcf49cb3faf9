//! What a turn is made of in either game: a player, a choice, a die and what comes of them.

mod die;
mod player;
mod step;

pub use die::Face;
pub use player::{ByPlayer, Player};
pub use step::{Action, Ending, Event, Illegal, Outcome, Step};
