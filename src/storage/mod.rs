//! Names, the settings and versioned records. The app's score book builds on them.

mod name;
pub mod save;
mod settings;

pub use name::{Name, NameTooLong};
pub use settings::{Language, Settings, Theme};
