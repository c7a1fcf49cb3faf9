//! A whole game of either kind: its options, its steps, and the link that holds both.

pub mod link;
mod name;
mod options;
mod position;
mod record;
mod referee;
mod rival;
mod seating;
mod step;

pub use name::{Name, NameTooLong};
pub use options::{GameKind, Mode, Options};
pub use position::Position;
pub use record::{Entry, Game};
pub(crate) use rival::{ArenaStyle, PigStyle};
pub use rival::{Lair, Level};
pub use seating::{Computer, Seating};
pub use step::{Action, Event, Step};
