//! Picking people, and editing them.

mod editor;
mod picker;

pub use editor::PeopleEditor;
pub use picker::{ChoiceTile, FacePicker, FaceTile};
