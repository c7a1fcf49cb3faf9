//! The versioned text in which games and settings are stored. See docs/formats.md.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::link::{self, Link};
use crate::{Game, GameKind, Series, Settings};

const VERSION: u32 = 1;
/// The parser recurses on each, so nonsense could otherwise overflow the stack.
const MAX_BRACKETS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Cut short, or not a save at all.
    Damaged,
    /// Well formed, but its steps break the rules.
    Impossible,
    /// Written by a later release.
    Newer,
}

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

pub fn write_game(game: &Game, series: Series) -> String {
    write(&GameRecord { version: VERSION, game: link::write(game), series })
}

/// Checks the save by replaying it through the rules.
pub fn read_game(kind: GameKind, text: &str) -> Result<(Game, Series), SaveError> {
    let record: GameRecord = read(text)?;
    // No step limit here: play may have gone on from the longest link.
    match link::parse_up_to(usize::MAX, kind, &record.game) {
        Ok(Link::Game(game)) => Ok((*game, record.series)),
        _ => Err(SaveError::Impossible),
    }
}

pub fn write_settings(settings: &Settings) -> String {
    write(&SettingsRecord { version: VERSION, settings: settings.clone() })
}

pub fn read_settings(text: &str) -> Result<Settings, SaveError> {
    read(text).map(|record: SettingsRecord| record.settings)
}

fn write(record: &impl Serialize) -> String {
    let mut buffer = vec![0; 1024];
    // It fails only for lack of room.
    loop {
        match serde_json_core::to_slice(record, &mut buffer) {
            Ok(length) => return String::from_utf8_lossy(&buffer[..length]).into_owned(),
            Err(_) => buffer.resize(buffer.len() * 4, 0),
        }
    }
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    // The version comes first, because a later format may have any other shape.
    match from_json::<Header>(text)?.version {
        0 => Err(SaveError::Damaged),
        VERSION => from_json(text),
        _ => Err(SaveError::Newer),
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    if text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count() > MAX_BRACKETS {
        return Err(SaveError::Damaged);
    }
    let parsed = serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]);
    parsed.map(|(record, _)| record).map_err(|_| SaveError::Damaged)
}
