//! Small pieces that know nothing of the games.

mod answers;
mod art;
mod button;
mod confetti;
mod fields;
mod link;
mod style;
mod text;
mod tile;

pub use answers::Answers;
pub use art::{Art, Icon};
pub use button::Button;
pub use confetti::Confetti;
pub use fields::{Checkbox, Choices, Radio};
pub use link::Link;
pub use style::{mark, number};
pub use text::{Fitted, Heading, Line, Span};
pub use tile::Tile;
