//! One stored text. Each kind has its own version.

use face_a_face::Settings;
use face_a_face::save::{self, SaveError};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Record: Sized {
    /// `name` is what it is stored under.
    fn read(name: &str, text: &str) -> Result<Self, SaveError>;
    /// `None` if there is nothing to store.
    fn write(&self) -> Option<String>;
}

/// A record that is its own fields in JSON, after `version`.
pub trait PlainRecord: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Whether the rest of the app can rely on what was read.
    fn is_sound(&self) -> bool {
        true
    }
}

impl<T: PlainRecord> Record for T {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        Some(save::read(text, T::VERSION)?).filter(T::is_sound).ok_or(SaveError::Damaged)
    }

    fn write(&self) -> Option<String> {
        Some(versioned(T::VERSION, self))
    }
}

impl Record for Settings {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        save::read_settings(text)
    }

    fn write(&self) -> Option<String> {
        Some(save::write_settings(self))
    }
}

/// `fields` is a struct with at least one field.
pub(super) fn versioned(version: u32, fields: &impl Serialize) -> String {
    to_json(fields).replacen('{', &format!("{{\"version\":{version},"), 1)
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("records have only text for keys"))
}
