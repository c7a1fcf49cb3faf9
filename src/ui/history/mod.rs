//! The parts of the history page.

mod accuracy;
mod backup_tools;
mod die_chart;
mod past_games;
mod people;
mod pride;
mod rivalries;

pub use backup_tools::{BackupTools, ImportProgress};
pub use past_games::PastGames;
pub use people::PeoplePanel;
