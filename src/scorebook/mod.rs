//! What the app remembers, and how each part is written down. See docs/formats.md.

mod backup;
mod history;
mod merge;
mod people;
mod progress;
mod record;
mod records;
mod saved_game;
mod series;
mod stamps;

pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES};
pub use history::{Outbox, PastGame};
pub use people::{Avatar, MAX_PEOPLE, NameFault, Person, Roster, Sides, Who};
pub use progress::{Progress, PuzzleId, Solved, Tip};
pub use record::Record;
pub use records::{Faces, Fairness, Records, Standing};
pub use saved_game::SavedGame;
pub use series::SeriesBook;
pub use stamps::{Day, Id, Timestamp};
