//! The app without its page: tabs on a pretend device.

/// Inputs of any parts, for [`Tab::press`].
macro_rules! inputs {
    ($($input:expr),* $(,)?) => { [$(crate::controller::Input::from($input)),*] };
}

mod archive;
mod backup;
mod bursts;
mod computer;
pub mod cup;
mod deletions;
mod device;
mod family;
mod guests;
mod history;
mod imports;
mod joins;
mod merging;
mod navigation;
mod owner;
mod pace;
mod pairs;
mod people;
pub mod puzzles;
mod readers;
mod replays;
mod rivals;
mod saves;
mod steps;
mod studies;
mod swaps;
mod tab;
mod taps;
mod teaching;
mod totals;
mod two_tabs;
mod upgrades;

pub use device::Device;
use face_a_face::Action;
pub use tab::Tab;

use super::{DialogInput, LobbyInput, TableInput};

const ROLL: TableInput = TableInput::Play(Action::Roll);
const HOLD: TableInput = TableInput::Play(Action::Hold);
const ATTACK: TableInput = TableInput::Play(Action::Attack);
const RESIGN: TableInput = TableInput::Play(Action::Resign);
const NEW_GAME: LobbyInput = LobbyInput::NewGame(None);
const REMATCH: LobbyInput = LobbyInput::Rematch(None);
const CONFIRM: DialogInput = DialogInput::Confirm;

/// A map from its top rows. Whatever is left out is floor.
pub fn map(rows: &[&str]) -> String {
    (0..10)
        .map(|row| format!("{:o<10}", rows.get(row).unwrap_or(&"")))
        .collect::<Vec<_>>()
        .join("-")
}

/// Player 1 on a1 passes over the hammer on c1 and reaches player 2 from d1.
pub fn near(rest: &str) -> String {
    format!("arena?map={}&{rest}", map(&["1odo2", "", "oox", "oooooa"]))
}

/// The players are in opposite corners.
pub fn far(rest: &str) -> String {
    format!("arena?map={}&{rest}", map(&["1", "", "", "", "", "", "", "", "", "ooooooooo2"]))
}

/// Player 1 wins by holding.
pub const ABOUT_TO_WIN: &str = "dice?target=50&moves=666666666";
