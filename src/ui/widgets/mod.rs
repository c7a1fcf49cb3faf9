//! Small pieces that know nothing of the games.

mod basics;
mod button;
mod fields;

pub use basics::{Art, Icon, Line, RouteLink, Span};
pub use button::Button;
pub use fields::{Switch, choice};
