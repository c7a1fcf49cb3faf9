//! Everything in one file.

use face_a_face::save::SaveError;
use face_a_face::work::pause;
use face_a_face::{GameKind, Settings};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::history::Played;
use super::record::{Record, to_json};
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

/// Each part is a record as it is stored, with its own version. They stay text until each is read
/// on its own, so that a bad game spoils no other.
#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    exported: Timestamp,
    people: Part,
    series: Part,
    settings: Part,
    progress: Part,
    dice: Part,
    arena: Part,
    history: Vec<Part>,
}

type Part = Box<RawValue>;

fn part(json: Option<String>) -> Part {
    json.and_then(|json| RawValue::from_string(json).ok()).unwrap_or_default()
}

impl Backup {
    pub fn write(&self) -> String {
        let under_way =
            |kind| self.under_way.iter().find(|saved| saved.game.kind() == kind).cloned();
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            exported: self.exported,
            people: part(self.roster.write()),
            series: part(self.series.write()),
            settings: part(self.settings.write()),
            progress: part(self.progress.write()),
            dice: part(under_way(GameKind::Dice).write()),
            arena: part(under_way(GameKind::Arena).write()),
            history: self.history.iter().map(|game| part(Some(to_json(&game.played)))).collect(),
        };
        let text = serde_json::to_string_pretty(&file)
            .unwrap_or_else(|_| unreachable!("its parts are JSON already"));
        // Escaped, a name that really holds this character isn't taken for a garbled one.
        text.replace(char::REPLACEMENT_CHARACTER, "\\ufffd") + "\n"
    }

    /// It pauses between games, since it replays them all.
    pub async fn read(text: &str) -> Result<Self, BackupError> {
        let file = parse(text.trim_start_matches('\u{feff}'))?;
        let fault = |name: &str, error| match error {
            SaveError::Newer => BackupError::Newer,
            _ => BackupError::Damaged {
                line: text.lines().take_while(|line| !line.contains(name)).count() + 1,
            },
        };
        let mut backup = Self {
            exported: file.exported,
            roster: Record::read("", file.people.get())
                .map_err(|error| fault("\"people\"", error))?,
            series: Record::read("", file.series.get())
                .map_err(|error| fault("\"series\"", error))?,
            settings: Record::read("", file.settings.get())
                .map_err(|error| fault("\"settings\"", error))?,
            progress: Record::read("", file.progress.get())
                .map_err(|error| fault("\"progress\"", error))?,
            under_way: Vec::new(),
            history: Vec::new(),
            skipped: Vec::new(),
            skipped_under_way: Vec::new(),
        };
        for (kind, saved) in [(GameKind::Dice, file.dice), (GameKind::Arena, file.arena)] {
            match Option::<SavedGame>::read(kind.code(), saved.get()) {
                Ok(saved) => backup.under_way.extend(saved),
                Err(SaveError::Newer) => return Err(BackupError::Newer),
                Err(_) if saved.get() == RawValue::NULL.get() => {}
                Err(_) => backup.skipped_under_way.push(kind),
            }
        }
        for (place, game) in (1..).zip(&file.history) {
            match serde_json::from_str::<Played>(game.get()).ok().and_then(PastGame::check) {
                Some(game) => backup.history.push(game),
                None => backup.skipped.push(place),
            }
            pause().await;
        }
        Ok(backup)
    }
}

fn parse(text: &str) -> Result<File, BackupError> {
    let fault = |error: serde_json::Error| match error.is_eof() {
        true => BackupError::CutShort,
        false => BackupError::Damaged { line: error.line() },
    };
    // Cut before its name, a file may be ours. Any other that lacks the name is foreign.
    let is_stump = text.starts_with('{') && text.len() < 2 * FORMAT.len();
    match serde_json::from_str::<Header>(text) {
        _ if text.trim().is_empty() => Err(BackupError::Empty),
        Ok(header) if header.format != FORMAT => Err(BackupError::Foreign),
        Ok(header) if header.version > VERSION => Err(BackupError::Newer),
        Ok(_) if text.contains(char::REPLACEMENT_CHARACTER) => Err(BackupError::Garbled),
        Ok(_) => serde_json::from_str(text).map_err(fault),
        Err(error) if text.contains(FORMAT) || (is_stump && error.is_eof()) => Err(fault(error)),
        Err(_) => Err(BackupError::Foreign),
    }
}
