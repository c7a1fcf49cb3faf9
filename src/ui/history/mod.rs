//! The parts of the history page.

mod backup_tools;
mod die_chart;
mod past_games;
mod records;

pub use backup_tools::BackupTools;
pub use past_games::PastGames;
pub use records::RecordsPanel;
