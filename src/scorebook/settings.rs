//! The players' preferences.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

/// A field that a save lacks takes its default, so adding one needs no new format version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub sound: bool,
    pub shortcuts: bool,
    pub face_to_face: bool,
    pub threats: bool,
    pub tap_to_preview: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            sound: true,
            shortcuts: true,
            face_to_face: false,
            threats: false,
            tap_to_preview: true,
        }
    }
}
