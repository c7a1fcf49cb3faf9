//! How a game ends, and why the rules may refuse a step.

use std::fmt;

use crate::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Player),
    Drawn,
}

impl Outcome {
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            Self::Drawn => None,
        }
    }
}

/// How a game came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    TargetReached,
    Knockout,
    /// The water left the loser no move.
    Stranded,
    Resignation,
    AgreedDraw,
}

/// Why a step can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    NotInThisGame,
    NothingToHold,
    OutOfReach,
    FightUnderWay,
    NoFightYet,
    GuardAlreadyUp,
    MustRiposte,
    MissingRoll,
    UnexpectedRoll,
    TooEarlyForDraw,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::NotInThisGame => "these rules have no such step",
            Self::NothingToHold => "there is nothing to hold",
            Self::OutOfReach => "the cell is out of reach",
            Self::FightUnderWay => "the fight has begun",
            Self::NoFightYet => "the fight has not begun",
            Self::GuardAlreadyUp => "the guard is already up",
            Self::MustRiposte => "a riposte is due",
            Self::MissingRoll => "the step needs a roll",
            Self::UnexpectedRoll => "the step takes no roll",
            Self::TooEarlyForDraw => "it is too early for a draw",
        })
    }
}

impl std::error::Error for Illegal {}
