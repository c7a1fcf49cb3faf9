//! Picking people, and editing them.

mod editor;
mod picker;
mod score;

pub use editor::PeopleEditor;
pub use picker::{ChoiceTile, FacePicker, FaceTile};
pub use score::{AtStake, Score};
