//! The parts of the table. They show the store's scene and report choices: they hold no rules.

mod action_bar;
mod aim;
mod cell_view;
mod chance_chart;
mod coach_line;
mod combat_log;
mod dice_board;
mod die;
mod duel_guide;
mod map_grid;
mod notices;
mod pieces;
mod player_panel;
mod review_panel;
mod shortcuts;
mod status_line;
mod top_bar;
mod weapon_tile;
mod winner_card;

pub use action_bar::ActionBar;
pub use aim::Aim;
pub use coach_line::CoachLine;
pub use combat_log::CombatLog;
pub use dice_board::DiceBoard;
pub use duel_guide::DuelGuide;
pub use map_grid::MapGrid;
pub use notices::Notices;
pub use player_panel::PlayerPanel;
pub use review_panel::ReviewPanel;
pub use shortcuts::listen_for_shortcuts;
pub use status_line::StatusLine;
pub use top_bar::TopBar;
pub use weapon_tile::WeaponTile;
pub use winner_card::WinnerCard;

use face_a_face::Player;

/// The symbol of a player's fighter.
pub const fn portrait(player: Player) -> &'static str {
    match player {
        Player::One => "knight",
        Player::Two => "raider",
    }
}
