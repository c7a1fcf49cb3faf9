//! A table: its panels, its board and its buttons.

mod actions;
mod art;
mod board;
mod dice;
mod die;
mod guide;
mod log;
mod map;
mod pieces;
mod player;
mod prompt;
mod sentence;
mod tempo;
mod winner;

pub use actions::{ActionsView, StepView, action_of_key};
pub use art::{body_art, face_art, weapon_art};
pub use board::{BoardView, Sprite};
pub use dice::{BankView, Coin, DiceView, Fate};
pub use die::DieView;
use face_a_face::{GameKind, Outcome, Player};
pub use guide::{CountdownView, DrawOfferView, FightItOutView};
pub use log::{LineView, LogView, TurnView};
pub use map::{CellView, MapView, WeaponView};
pub use pieces::{PawnView, PiecesView, PreviewView};
pub use player::{Figure, PanelState, PlayerView};
pub use prompt::PromptView;
pub use sentence::sentence;
pub use tempo::durations;
pub use winner::{Next, OfferView, SeriesView, WinnerView};

use super::{FaceView, Screen, name_hook};
use crate::controller::{PuzzleState, Route, Table};
use crate::scorebook::PuzzleBook;
use crate::text::Phrase;

/// Any table, as a whole: what it has room for, and what the page's hooks say of it.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub kind: GameKind,
    pub title: String,
    pub phase: Phase,
    pub turn: Player,
    pub winner: Option<Player>,
    /// Face to face, the player whom the controls are turned toward.
    pub facing: Option<Player>,
    pub is_reviewing: bool,
    pub has_coach: bool,
    pub puzzle: Option<PuzzleHooks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Play,
    Move,
    Fight,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleHooks {
    pub state: &'static str,
    pub start: String,
    pub solver: String,
    pub is_first_steps: bool,
}

impl TableView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let kind = table.game.kind();
        let is_puzzles = screen.app.route == Route::Puzzles;
        let puzzle = table.attempt().map(|attempt| PuzzleHooks {
            state: match attempt.state {
                PuzzleState::Open => "open",
                PuzzleState::Missed => "missed",
                PuzzleState::Solved => "solved",
            },
            start: attempt.start_query(),
            solver: name_hook(screen.words.name(attempt.solver())),
            is_first_steps: is_first_steps(table),
        });
        Some(Self {
            kind,
            title: screen.words.say(if is_puzzles {
                Phrase::Puzzles
            } else {
                Phrase::of_game(kind)
            }),
            phase: Phase::of(table),
            turn: table.turn(),
            winner: winner(table),
            facing: facing(screen, table),
            is_reviewing: table.is_reviewing(),
            has_coach: has_coach(table),
            puzzle,
        })
    }
}

impl Phase {
    fn of(table: &Table) -> Self {
        match table.arena() {
            _ if table.outcome().is_some() => Self::Over,
            None => Self::Play,
            Some(arena) if arena.fight().is_some() => Self::Fight,
            Some(_) => Self::Move,
        }
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Move => "move",
            Self::Fight => "fight",
            Self::Over => "over",
        }
    }
}

/// At the end it is the loser, since the card faces the winner.
fn facing(screen: &Screen, table: &Table) -> Option<Player> {
    let is_between_people = table.sides.0.iter().all(|who| who.level().is_none());
    let turns = screen.app.shelf.settings.face_to_face && is_between_people;
    (turns && !table.is_reviewing()).then(|| winner(table).map_or(table.turn(), Player::other))
}

fn winner(table: &Table) -> Option<Player> {
    table.outcome().and_then(Outcome::winner)
}

/// Whether the winner's card is on show.
fn has_result(table: &Table) -> bool {
    table.outcome().is_some() && !table.is_reviewing() && table.attempt().is_none()
}

fn has_coach(table: &Table) -> bool {
    table.is_coached || table.attempt().is_some()
}

fn is_first_steps(table: &Table) -> bool {
    table.attempt().is_some_and(|attempt| attempt.book() == Some(PuzzleBook::First))
}

/// Whether the fight's stage has taken the map's place. A puzzle ends at contact, and its last
/// position is the lesson.
pub fn is_staged(table: &Table) -> bool {
    table.fight().is_some() && table.attempt().is_none() && !table.is_reviewing()
}

fn face_at(screen: &Screen, table: &Table, seat: Player) -> FaceView {
    FaceView::of(screen, &table.sides[seat], seat)
}

#[cfg(test)]
mod tests;
