//! What both games' tables have.

mod action_bar;
mod combat_log;
mod die;
mod legend;
mod player_panel;
mod prompt;
mod winner_card;

pub use action_bar::ActionBar;
pub use combat_log::CombatLog;
pub use die::Die;
pub use player_panel::PlayerPanel;
pub use prompt::Prompt;
pub use winner_card::WinnerCard;
