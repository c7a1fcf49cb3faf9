//! A position of either game, so that saves, undo, bots and the review are written once.

use crate::{Action, Event, Illegal, Outcome, Player, Step, arena, dice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Dice(dice::Position),
    Arena(arena::Position),
}

impl Position {
    pub const fn dice(&self) -> Option<&dice::Position> {
        match self {
            Self::Dice(position) => Some(position),
            Self::Arena(_) => None,
        }
    }

    pub const fn arena(&self) -> Option<&arena::Position> {
        match self {
            Self::Dice(_) => None,
            Self::Arena(position) => Some(position),
        }
    }

    pub const fn turn(&self) -> Player {
        match self {
            Self::Dice(position) => position.turn(),
            Self::Arena(position) => position.turn(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Dice(position) => position.winner().map(Outcome::Won),
            Self::Arena(position) => position.outcome(),
        }
    }

    /// Whether the player to move may choose `action`.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        match self {
            Self::Dice(position) => position.check(action),
            Self::Arena(position) => position.check(action),
        }
    }

    /// The legal actions that play on: resigning and calling a draw are left out.
    pub fn actions(&self) -> Vec<Action> {
        match self {
            Self::Dice(position) => position.actions(),
            Self::Arena(position) => position.actions(),
        }
    }

    pub fn needs_die(&self, action: Action) -> bool {
        match self {
            Self::Dice(_) => action == Action::Roll,
            Self::Arena(position) => position.needs_die(action),
        }
    }

    /// Plays a step. An illegal one changes nothing.
    pub fn play(&mut self, step: Step) -> Result<Event, Illegal> {
        match self {
            Self::Dice(position) => position.play(step),
            Self::Arena(position) => position.play(step),
        }
    }
}
