//! Versioned JSON records. Each kind of record counts its own versions: see docs/formats.md.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::link::{self, Link};
use crate::{Game, GameKind, Series, Settings};

const BASE_GAME_VERSION: u32 = 1;
/// For a game that a reader of version 1 would take for another.
const FULL_GAME_VERSION: u32 = 2;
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
struct GameRecord {
    version: u32,
    /// The game as a link's query string.
    game: String,
    #[serde(default)]
    series: Series,
}

#[derive(Serialize, Deserialize)]
struct SettingsRecord {
    version: u32,
    settings: Settings,
}

/// Writes version 1, or version 2 for High tide or a head start.
pub fn write_game(game: &Game, series: Series) -> String {
    let is_base = Game::new(game.setup(), game.seating()).options() == game.options();
    let version = if is_base { BASE_GAME_VERSION } else { FULL_GAME_VERSION };
    write(&GameRecord { version, game: link::write(game), series })
}

/// Reads version 1, and checks the save by replaying it through the rules.
pub fn read_game(kind: GameKind, text: &str) -> Result<(Game, Series), SaveError> {
    let record: GameRecord = read(text, BASE_GAME_VERSION)?;
    // No step limit here: play may have gone on from the longest link.
    match link::parse_up_to(usize::MAX, kind, &record.game) {
        Ok(Link::Game(game)) => Ok((*game, record.series)),
        _ => Err(SaveError::Impossible),
    }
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

fn write(record: &impl Serialize) -> String {
    serde_json::to_string(record)
        .unwrap_or_else(|_| unreachable!("records have only text for keys"))
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|_| SaveError::Damaged)
}
