//! Versioned JSON records. Each kind of record counts its own versions: see docs/formats.md.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Settings;
pub use crate::legacy::save::{read_game, write_game};

const SETTINGS_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Cut short, or not a save at all.
    Damaged,
    /// Well formed, but its steps break the rules.
    Impossible,
    /// Written by a later release.
    Newer,
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the save is cut short or damaged",
            Self::Impossible => "the saved game breaks the rules",
            Self::Newer => "the save comes from a later release",
        })
    }
}

impl std::error::Error for SaveError {}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SettingsRecord {
    version: u32,
    settings: Settings,
}

pub fn write_settings(settings: &Settings) -> String {
    write(&SettingsRecord { version: SETTINGS_VERSION, settings: settings.clone() })
}

pub fn read_settings(text: &str) -> Result<Settings, SaveError> {
    read(text, SETTINGS_VERSION).map(|record: SettingsRecord| record.settings)
}

/// Reads any record whose `version` is `latest` or lower.
pub fn read<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, SaveError> {
    // The version comes first, because a later format may have any other shape.
    match from_json::<Header>(text)?.version {
        0 => Err(SaveError::Damaged),
        version if version > latest => Err(SaveError::Newer),
        _ => from_json(text),
    }
}

pub(crate) fn write(record: &impl Serialize) -> String {
    serde_json::to_string(record)
        .unwrap_or_else(|_| unreachable!("records have only text for keys"))
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|_| SaveError::Damaged)
}
