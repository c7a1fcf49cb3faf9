//! The panels of the history's pages.

mod accuracy;
mod backup_tools;
mod die_chart;
mod past_games;
mod pride;
mod rivalries;
mod whose_page;

pub use accuracy::Accuracy;
pub use backup_tools::{BackupTools, ImportProgress};
pub use die_chart::DieChart;
pub use past_games::PastGames;
pub use pride::Pride;
pub use rivalries::Rivalries;
pub use whose_page::WhosePage;
