//! The dialogs: which one is open, and what each says.

mod how_to_play;
mod new_game;
mod people;
mod question;
mod settings;
mod share;
#[cfg(test)]
mod tests;

use face_a_face::Player;
pub use how_to_play::{HowToCard, HowToPlayView, RulesPage};
pub use new_game::{NewGameView, RivalsView, SeatView};
pub use people::{JoinView, PeopleView, PersonRow, PersonView};
pub use question::QuestionView;
pub use settings::SettingsView;
pub use share::{ShareView, Shareable};

use super::Screen;
use crate::controller::Dialog;
use crate::scorebook::Who;
use crate::text::Phrase;

/// The frame of the dialog on top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DialogView {
    pub title: String,
    pub body: DialogBody,
    /// Face to face, it is for the player across the table.
    pub is_turned: bool,
}

/// The component that fills the frame. Each has a view model of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogBody {
    Question,
    NewGame,
    Seat,
    Share,
    HowToPlay,
    Settings,
    People,
    Person,
    Join,
    Install,
    Import,
    Withdraw,
    CupGame,
    Solver,
    HandOn,
}

impl DialogView {
    pub fn of(screen: &Screen) -> Option<Self> {
        use DialogBody as Body;
        let dialog = screen.app.dialogs.top()?;
        let titled = |phrase, body| (screen.words.say(phrase), body);
        let (title, body) = match dialog {
            Dialog::NewGame(_) => titled(Phrase::WhosPlaying, Body::NewGame),
            Dialog::Seat(_) => titled(Phrase::WhoSitsHere, Body::Seat),
            Dialog::Share => titled(Phrase::Share, Body::Share),
            Dialog::HowToPlay => titled(Phrase::HowToPlay, Body::HowToPlay),
            Dialog::Settings => titled(Phrase::Settings, Body::Settings),
            Dialog::People => titled(Phrase::People, Body::People),
            Dialog::Person(id) => (screen.words.who_briefly(&Who::Person(*id)), Body::Person),
            Dialog::Join { .. } => titled(Phrase::JoinTitle, Body::Join),
            Dialog::InstallByHand => titled(Phrase::Install, Body::Install),
            Dialog::Import(_) => titled(Phrase::ImportTitle, Body::Import),
            Dialog::Withdraw { .. } => titled(Phrase::WithdrawTitle, Body::Withdraw),
            Dialog::CupGame(_) => titled(Phrase::CupGameTitle, Body::CupGame),
            Dialog::Solver => titled(Phrase::WhoSolves, Body::Solver),
            Dialog::HandOn(_) => titled(Phrase::HandOnTitle, Body::HandOn),
            _ => (QuestionView::of(screen)?.title, Body::Question),
        };
        Some(Self { title, body, is_turned: addressee(screen, dialog) == Some(Player::Two) })
    }
}

/// Who must answer, where two people sit face to face.
fn addressee(Screen { app, .. }: &Screen, dialog: &Dialog) -> Option<Player> {
    let table = app.table.as_ref().filter(|_| app.shelf.settings.face_to_face)?;
    match dialog {
        _ if Who::computer_among(&table.sides).is_some() => None,
        Dialog::Resign => Some(table.turn()),
        Dialog::Draw => Some(table.turn().other()),
        Dialog::Seat(seat) => Some(*seat),
        _ => None,
    }
}
