//! What the app remembers, and how each part is written down. See docs/formats.md.
//!
//! It stores facts and works out the rest. Two copies can then differ only in which facts they
//! have, and merging them is a union.

pub mod archive;
mod backup;
mod bookmarks;
pub mod cup;
mod deletions;
mod faces;
mod feats;
mod habits;
mod hat;
mod history;
mod import;
mod ledger;
pub mod migrate;
mod people;
mod progress;
mod puzzle_id;
mod record;
mod saved_games;
mod series;
mod settings;
mod stamps;
mod study;
mod totals;
mod who;

pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES, Oddity, Part, Skip};
pub use bookmarks::{Bookmark, Bookmarks, HalfWay};
pub use faces::{Faces, Fairness};
pub use feats::Feat;
pub use habits::{Habits, Usual};
pub use hat::Hat;
pub use history::{Outbox, PastGame, scores};
pub use import::{Change, Import, Merged, Questions, Tick};
pub use ledger::Ledger;
pub use people::{
    Avatar, Identities, MAX_ENTRIES, MAX_PEOPLE, Match, NameFault, People, Person, Roster,
    read_alike,
};
pub use progress::{Learning, Progress, Solved, Tip, Try};
pub use puzzle_id::{Chapter, PuzzleBook, PuzzleId};
pub use record::{Record, SaveError};
pub use saved_games::{SavedGame, SavedGames};
pub use series::Tallies;
pub use settings::{Language, Settings, Theme};
pub use stamps::{Day, Id, Timestamp};
pub use study::{CHARTED, SEARCHED, Study};
pub use totals::{Standing, Totals};
pub use who::{Pair, Sides, Who};
