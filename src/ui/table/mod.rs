//! What both games' tables have.

mod action_bar;
mod art;
mod coach_line;
mod combat_log;
mod die;
mod player_panel;
mod sentence;
mod status_line;
mod winner_card;

pub use action_bar::{ActionBar, StepButton, action_of_key};
pub use art::{body_art, face_art, weapon_art};
pub use coach_line::{CoachLine, HintButton};
pub use combat_log::CombatLog;
pub use die::Die;
pub use player_panel::{HealthBar, PlayerPanel};
pub use sentence::sentence;
pub use status_line::StatusLine;
pub use winner_card::{Confetti, WinnerCard};
