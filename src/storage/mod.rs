//! The settings, and the records of format version 1. The app's score book builds on them.

mod name;
pub mod save;
mod series;
mod settings;

pub use name::{Name, NameTooLong};
pub use series::Series;
pub use settings::{Language, Settings, Theme};
