//! Setting up a game: who is playing, by which rules, and with what head start.

mod head_start;
mod new_game;
mod rules;

pub use head_start::HeadStartControl;
pub use new_game::NewGame;
pub use rules::RulesChoice;
