//! Everything in one file.

use face_a_face::work::pause;
use face_a_face::{GameKind, Name};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::history::Played;
use super::record::{Record, SaveError, from_json, to_json};
use super::{Id, Ledger, PastGame, People, Roster, SavedGames, Sides, Timestamp, Who, migrate};

pub const MAX_BACKUP_BYTES: u64 = 50_000_000;
const FORMAT: &str = "face-a-face-backup";
const VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub exported: Timestamp,
    pub book: Ledger,
    /// Oldest first.
    pub history: Vec<PastGame>,
    /// Stored texts that the device couldn't read as games. Another release may.
    pub unreadable: Vec<String>,
    /// What reading the file left out or mended.
    pub oddities: Vec<Oddity>,
}

/// An entry of a file that can't be taken as it is. It costs only itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// A finished game, by its place in the file from 1.
    Finished(usize, Skip),
    UnderWay(GameKind, Skip),
    /// So many entries of a part can't be read.
    Entries(Part, usize),
    Shortened(Name),
}

/// Why a game is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Unreadable,
    BreaksRules,
    AgainstThemselves,
    UnknownPerson,
    ImpossibleDate,
}

/// A record, under the name that it has in storage and in a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Settings,
    People,
    Series,
    Progress,
    Habits,
    Cups,
    Outbox,
    Games(GameKind),
}

impl Part {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::People => "people",
            Self::Series => "series",
            Self::Progress => "progress",
            Self::Habits => "habits",
            Self::Cups => "cups",
            Self::Outbox => "outbox",
            Self::Games(kind) => kind.code(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    TooManyPeople,
    Unreadable,
    Empty,
    /// Some other kind of file.
    Foreign,
    CutShort,
    Damaged {
        line: usize,
    },
    DamagedPart(Part),
    /// Saved again in an encoding that has lost its accents.
    Garbled,
    Newer,
}

#[derive(Deserialize)]
struct BackupHeader {
    format: String,
    version: u32,
}

/// Each part is a record as it is stored, with its own version. They stay text until each is read
/// on its own, so that a bad game spoils no other. Some may be missing.
#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    exported: Timestamp,
    people: Text,
    series: Text,
    settings: Text,
    progress: Text,
    habits: Option<Text>,
    cups: Option<Text>,
    dice: Option<Text>,
    arena: Option<Text>,
    history: Vec<Text>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unreadable: Vec<String>,
}

impl File {
    fn texts(&self) -> Vec<(Part, &str)> {
        let parts = [
            (Part::People, Some(&self.people)),
            (Part::Settings, Some(&self.settings)),
            (Part::Progress, Some(&self.progress)),
            (Part::Games(GameKind::Dice), self.dice.as_ref()),
            (Part::Games(GameKind::Arena), self.arena.as_ref()),
        ];
        parts.into_iter().filter_map(|(part, text)| Some((part, text?.get()))).collect()
    }
}

type Text = Box<RawValue>;

fn text(json: String) -> Text {
    RawValue::from_string(json).unwrap_or_default()
}

impl Backup {
    pub fn write(&self) -> String {
        let Ledger { settings, roster, series, progress, habits, cups, games } = &self.book;
        let [dice, arena] = games.clone().map(|mut games| {
            games.retain(|saved| saved.game.is_under_way());
            Some(text(games.write()))
        });
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            exported: self.exported,
            people: text(roster.write()),
            series: text(series.write()),
            settings: text(settings.write()),
            progress: text(progress.write()),
            habits: Some(text(habits.write())),
            cups: Some(text(cups.write())),
            dice,
            arena,
            history: self.history.iter().map(|game| text(to_json(&game.played))).collect(),
            unreadable: self.unreadable.clone(),
        };
        let json = serde_json::to_string_pretty(&file)
            .unwrap_or_else(|_| unreachable!("its parts are JSON already"));
        // Escaped, a name that really holds this character isn't taken for a garbled one.
        json.replace(char::REPLACEMENT_CHARACTER, "\\ufffd") + "\n"
    }

    /// It pauses between games, since it replays them all.
    pub async fn read(json: &str) -> Result<Self, BackupError> {
        let file = parse(json.trim_start_matches('\u{feff}'))?;
        let mut oddities = Vec::new();
        let book = read_book(&file, &mut oddities)?;
        let are_tallied = migrate::backup_is_tallied(file.version, file.series.get());
        let listed = file.history.iter().map(|text| read_game(text.get(), are_tallied));
        let rescued = file.unreadable.iter().map(|text| rescue(text));
        let mut history = Vec::new();
        for (place, game) in (1..).zip(listed.chain(rescued)) {
            match game.and_then(|game| check_sides(&game.played.sides, &book.roster).and(Ok(game)))
            {
                Ok(game) => history.push(game),
                Err(skip) => oddities.push(Oddity::Finished(place, skip)),
            }
            pause().await;
        }
        Ok(Self { exported: file.exported, book, history, unreadable: Vec::new(), oddities })
    }
}

fn read_book(file: &File, oddities: &mut Vec<Oddity>) -> Result<Ledger, BackupError> {
    let mut roster = Roster::parse(file.people.get()).map_err(|it| refusal(Part::People, it))?;
    if roster.is_too_long() {
        return Err(BackupError::TooManyPeople);
    }
    oddities.extend(roster.shorten_names().into_iter().map(Oddity::Shortened));
    note_odd_entries(Part::People, &roster, oddities);
    let mut book = Ledger {
        roster: roster.in_order(),
        settings: read_part(Part::Settings, Some(&file.settings), oddities)?,
        series: read_part(Part::Series, Some(&file.series), oddities)?,
        progress: read_part(Part::Progress, Some(&file.progress), oddities)?,
        habits: read_part(Part::Habits, file.habits.as_ref(), oddities)?,
        cups: read_part(Part::Cups, file.cups.as_ref(), oddities)?,
        games: [
            read_games(GameKind::Dice, file.dice.as_ref(), oddities)?,
            read_games(GameKind::Arena, file.arena.as_ref(), oddities)?,
        ],
    };
    let strangers = book.cups.drop_strangers(&book.roster);
    oddities.extend((strangers > 0).then_some(Oddity::Entries(Part::Cups, strangers)));
    // Every game in a backup has its id.
    migrate::complete(&mut book, &file.texts(), Timestamp::NEVER, &|| Id(file.exported.0));
    for games in &mut book.games {
        games.retain(|saved| {
            let skip = check_sides(&saved.sides, &book.roster).err();
            oddities.extend(skip.map(|skip| Oddity::UnderWay(saved.game.kind(), skip)));
            skip.is_none()
        });
    }
    Ok(book)
}

fn read_part<T: Record + Default>(
    part: Part,
    text: Option<&Text>,
    oddities: &mut Vec<Oddity>,
) -> Result<T, BackupError> {
    let Some(text) = text else { return Ok(T::default()) };
    let record = T::read(part.code(), text.get()).map_err(|error| refusal(part, error))?;
    note_odd_entries(part, &record, oddities);
    Ok(record)
}

fn read_games(
    kind: GameKind,
    text: Option<&Text>,
    oddities: &mut Vec<Oddity>,
) -> Result<SavedGames, BackupError> {
    read_part(Part::Games(kind), text, oddities).or_else(|error| {
        oddities.push(Oddity::UnderWay(kind, Skip::BreaksRules));
        if error == BackupError::Newer { Err(error) } else { Ok(SavedGames::default()) }
    })
}

fn note_odd_entries(part: Part, record: &impl Record, oddities: &mut Vec<Oddity>) {
    let count = Some(record.odd_entries()).filter(|&count| count > 0);
    oddities.extend(count.map(|count| Oddity::Entries(part, count)));
}

const fn refusal(part: Part, error: SaveError) -> BackupError {
    match error {
        SaveError::Newer => BackupError::Newer,
        SaveError::Damaged | SaveError::Impossible => BackupError::DamagedPart(part),
    }
}

fn read_game(json: &str, is_tallied: bool) -> Result<PastGame, Skip> {
    #[derive(Deserialize)]
    struct Date {
        finished: Text,
    }
    let Date { finished } = from_json(json).or(Err(Skip::Unreadable))?;
    if !from_json(finished.get()).is_ok_and(Timestamp::is_possible) {
        return Err(Skip::ImpossibleDate);
    }
    let played: Played = from_json(json).or(Err(Skip::Unreadable))?;
    if played.ordered_at.is_some_and(|at| !at.is_possible()) {
        return Err(Skip::ImpossibleDate);
    }
    PastGame::check(Played { tallied: played.tallied || is_tallied, ..played })
        .ok_or(Skip::BreaksRules)
}

/// A text that the exporting device kept without being able to read it.
fn rescue(text: &str) -> Result<PastGame, Skip> {
    let game = PastGame::read("", text).or(Err(Skip::Unreadable))?;
    PastGame::check(game.played).ok_or(Skip::BreaksRules)
}

fn check_sides(sides: &Sides, people: &People) -> Result<(), Skip> {
    if sides.0[0] == sides.0[1] && !Who::visitor_among(sides) {
        Err(Skip::AgainstThemselves)
    } else if sides.0.iter().filter_map(Who::person).any(|id| !people.knows(id)) {
        Err(Skip::UnknownPerson)
    } else {
        Ok(())
    }
}

fn parse(text: &str) -> Result<File, BackupError> {
    let fault = |error: serde_json::Error| match error.is_eof() {
        true => BackupError::CutShort,
        false => BackupError::Damaged { line: error.line() },
    };
    // Cut before its name, a file may be ours. Any other that lacks the name is foreign.
    let is_stump = text.starts_with('{') && text.len() < 2 * FORMAT.len();
    match serde_json::from_str::<BackupHeader>(text) {
        _ if text.trim().is_empty() => Err(BackupError::Empty),
        Ok(header) if header.format != FORMAT => Err(BackupError::Foreign),
        Ok(header) if header.version > VERSION => Err(BackupError::Newer),
        Ok(_) if text.contains(char::REPLACEMENT_CHARACTER) => Err(BackupError::Garbled),
        Ok(_) => serde_json::from_str(text).map_err(fault),
        Err(error) if text.contains(FORMAT) || (is_stump && error.is_eof()) => Err(fault(error)),
        Err(_) => Err(BackupError::Foreign),
    }
}
