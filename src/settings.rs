//! The players' preferences.

use serde::{Deserialize, Serialize};

use crate::ByPlayer;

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
#[non_exhaustive]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub names: ByPlayer<Name>,
    pub sound: bool,
    pub shortcuts: bool,
    pub face_to_face: bool,
    pub threats: bool,
    pub tap_to_preview: bool,
    pub coach: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            names: ByPlayer::default(),
            sound: true,
            shortcuts: true,
            face_to_face: false,
            threats: false,
            tap_to_preview: true,
            coach: false,
        }
    }
}

/// A player's chosen name. Empty stands for the default one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

impl Name {
    /// In Unicode code points: a table of grapheme rules would outweigh the dice game.
    pub const MAX_CHARACTERS: usize = 20;

    pub fn new(typed: &str) -> Result<Self, NameTooLong> {
        let mut name = String::new();
        // Direction overrides would reverse the sentence around the name.
        let is_override =
            |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_gap =
            |letter: char| letter.is_whitespace() || letter.is_control() || is_override(letter);
        for word in typed.split(is_gap).filter(|word| !word.is_empty()) {
            if !name.is_empty() {
                name.push(' ');
            }
            name.push_str(word);
        }
        if name.chars().count() > Self::MAX_CHARACTERS { Err(NameTooLong) } else { Ok(Self(name)) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::new(&stored).map_err(|NameTooLong| "name too long")
    }
}
