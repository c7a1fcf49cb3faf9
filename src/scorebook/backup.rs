//! Everything in one file.

use face_a_face::work::pause;
use face_a_face::{GameKind, Settings};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::history::Played;
use super::record::{PlainRecord, to_json};
use super::{PastGame, Progress, Roster, SavedGame, SeriesBook, Timestamp};

pub const MAX_BACKUP_BYTES: u64 = 50_000_000;
const FORMAT: &str = "face-a-face-backup";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub exported: Timestamp,
    pub roster: Roster,
    pub series: SeriesBook,
    pub settings: Settings,
    pub progress: Progress,
    pub under_way: Vec<SavedGame>,
    /// Oldest first.
    pub history: Vec<PastGame>,
    /// The places in the file's history, from 1, of games that can't have been played.
    pub skipped: Vec<usize>,
    /// Likewise, the games under way.
    pub skipped_under_way: Vec<GameKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Unreadable,
    Empty,
    /// Some other kind of file.
    Foreign,
    CutShort,
    Damaged {
        line: usize,
    },
    /// Saved again in an encoding that has lost its accents.
    Garbled,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// The games stay text until each is read on its own, so that a bad one spoils no other.
#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    exported: Timestamp,
    people: Roster,
    series: SeriesBook,
    settings: Settings,
    progress: Progress,
    dice: Option<Box<RawValue>>,
    arena: Option<Box<RawValue>>,
    history: Vec<Box<RawValue>>,
}

fn one_line(value: &impl Serialize) -> Box<RawValue> {
    RawValue::from_string(to_json(value)).expect("it was just written as JSON")
}

impl Backup {
    pub fn write(&self) -> String {
        let under_way = |kind| {
            let saved = self.under_way.iter().find(|saved| saved.game.kind() == kind)?;
            Some(one_line(&saved.fields()))
        };
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            exported: self.exported,
            people: self.roster.clone(),
            series: self.series.clone(),
            settings: self.settings.clone(),
            progress: self.progress.clone(),
            dice: under_way(GameKind::Dice),
            arena: under_way(GameKind::Arena),
            history: self.history.iter().map(|game| one_line(&game.played)).collect(),
        };
        let text = serde_json::to_string_pretty(&file).expect("records have only text for keys");
        // Escaped, a name that really holds this character isn't taken for a garbled one.
        text.replace(char::REPLACEMENT_CHARACTER, "\\ufffd") + "\n"
    }

    /// It pauses between games, since it replays them all.
    pub async fn read(text: &str) -> Result<Self, BackupError> {
        let file = parse(text.trim_start_matches('\u{feff}'))?;
        let (mut history, mut skipped) = (Vec::new(), Vec::new());
        for (place, game) in (1..).zip(&file.history) {
            match serde_json::from_str::<Played>(game.get()).ok().and_then(PastGame::check) {
                Some(game) => history.push(game),
                None => skipped.push(place),
            }
            pause().await;
        }
        let (mut under_way, mut skipped_under_way) = (Vec::new(), Vec::new());
        for (kind, saved) in GameKind::BOTH.into_iter().zip([file.dice, file.arena]) {
            let Some(saved) = saved else { continue };
            match serde_json::from_str(saved.get())
                .map(|fields| SavedGame::from_fields(kind, fields))
            {
                Ok(Ok(saved)) => under_way.push(saved),
                _ => skipped_under_way.push(kind),
            }
        }
        let File { exported, people: roster, series, settings, progress, .. } = file;
        Ok(Self {
            exported,
            roster,
            series,
            settings,
            progress,
            under_way,
            history,
            skipped,
            skipped_under_way,
        })
    }
}

fn parse(text: &str) -> Result<File, BackupError> {
    let fault = |error: serde_json::Error| match error.is_eof() {
        true => BackupError::CutShort,
        false => BackupError::Damaged { line: error.line() },
    };
    if text.trim().is_empty() {
        return Err(BackupError::Empty);
    }
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.format != FORMAT => return Err(BackupError::Foreign),
        Ok(header) if header.version > VERSION => return Err(BackupError::Newer),
        Ok(_) if text.contains(char::REPLACEMENT_CHARACTER) => return Err(BackupError::Garbled),
        Ok(_) => {}
        Err(error) if error.is_eof() || text.contains(FORMAT) => return Err(fault(error)),
        Err(_) => return Err(BackupError::Foreign),
    }
    let file: File = serde_json::from_str(text).map_err(fault)?;
    let people_line = text.lines().position(|line| line.contains("\"people\"")).unwrap_or(0) + 1;
    if file.people.is_sound() { Ok(file) } else { Err(BackupError::Damaged { line: people_line }) }
}
