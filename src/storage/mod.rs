//! Names and the settings. The app's score book builds on them.

mod name;
mod settings;

pub use name::{Name, NameTooLong};
pub use settings::{Language, Settings, Theme};
