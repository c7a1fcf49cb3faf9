//! Why a link is no legal game.

use std::fmt;
use std::ops::RangeInclusive;

use crate::arena::MapError;
use crate::{Illegal, Level};

/// Steps count from 1, and quoted text is cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    BadValue {
        parameter: &'static str,
        value: String,
        allowed: Vec<&'static str>,
    },
    Conflicting {
        parameter: &'static str,
    },
    Map(MapError),
    MovesWithoutMap,
    /// `vs` names a rival who plays only the other game.
    RivalsOtherGame(Level),
    TooLong {
        steps: usize,
    },
    UnreadableStep {
        number: usize,
        text: String,
    },
    IllegalStep {
        number: usize,
        text: String,
        why: Illegal,
    },
    /// A name one letter or one swap away from a parameter that the link lacks, or that
    /// parameter run together with its value.
    Slip {
        found: String,
        meant: &'static str,
    },
    /// A head start that isn't two numbers of this range, joined by `-`.
    HeadStart {
        parameter: &'static str,
        value: String,
        range: RangeInclusive<u32>,
    },
    /// `health`, under rules that have no head start.
    NoHeadStart,
    NameTooLong {
        parameter: &'static str,
    },
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadValue { parameter, value, allowed } => {
                write!(f, "{parameter} is {value}, not one of {}", allowed.join(", "))
            }
            Self::Conflicting { parameter } => write!(f, "{parameter} has two values"),
            Self::Map(error) => error.fmt(f),
            Self::MovesWithoutMap => f.write_str("there are moves but no map"),
            Self::RivalsOtherGame(level) => write!(f, "{} plays the other game", level.code()),
            Self::TooLong { steps } => write!(f, "{steps} steps are too many"),
            Self::UnreadableStep { number, text } => write!(f, "step {number} ({text}) is unknown"),
            Self::IllegalStep { number, text, why } => write!(f, "step {number} ({text}): {why}"),
            Self::Slip { found, meant } => write!(f, "{found} looks like a slip for {meant}"),
            Self::HeadStart { parameter, value, range } => {
                write!(f, "{parameter} is {value}, not two numbers in {range:?}")
            }
            Self::NoHeadStart => f.write_str("these rules have no head start"),
            Self::NameTooLong { parameter } => write!(f, "{parameter} is too long"),
        }
    }
}

impl std::error::Error for LinkError {}
