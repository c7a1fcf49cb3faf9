//! All that is chosen before a game.

use serde::{Deserialize, Serialize};

use super::Seating;
use crate::ByPlayer;
use crate::arena::{Map, Variant};
use crate::dice::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Dice,
    Arena,
}

impl GameKind {
    pub const BOTH: [Self; 2] = [Self::Dice, Self::Arena];

    /// The game's name in routes and storage keys.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::Arena => "arena",
        }
    }
}

/// Which game, under which rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Pig(Target),
    Arena(Variant),
}

impl Mode {
    /// What is played when nobody has chosen.
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::Dice => Self::Pig(Target::default()),
            GameKind::Arena => Self::Arena(Variant::default()),
        }
    }

    pub const fn kind(self) -> GameKind {
        match self {
            Self::Pig(_) => GameKind::Dice,
            Self::Arena(_) => GameKind::Arena,
        }
    }

    pub const fn target(self) -> Option<Target> {
        match self {
            Self::Pig(target) => Some(target),
            Self::Arena(_) => None,
        }
    }

    pub const fn variant(self) -> Option<Variant> {
        match self {
            Self::Pig(_) => None,
            Self::Arena(variant) => Some(variant),
        }
    }

    /// Whether a die has a say, so that the solvers speak of chances rather than verdicts.
    pub fn has_luck(self) -> bool {
        self.variant().is_none_or(Variant::rolls_attacks)
    }

    /// The most points, or extra health, that a player may start with.
    pub const fn longest_head_start(self) -> u8 {
        match self {
            Self::Pig(target) => (target.points() - 1) as u8,
            Self::Arena(variant) => variant.most_extra_health(),
        }
    }
}

/// With a map, for the arena, this is all that it takes to start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub mode: Mode,
    pub seating: Seating,
    /// Points already banked in Pig, health above 100 in the arena.
    pub head_start: ByPlayer<u8>,
}

impl Options {
    /// For two people, on equal terms.
    pub fn new(mode: Mode) -> Self {
        Self { mode, seating: Seating::default(), head_start: ByPlayer::default() }
    }

    #[must_use]
    pub const fn seated(self, seating: Seating) -> Self {
        Self { seating, ..self }
    }

    #[must_use]
    pub const fn for_rematch(self) -> Self {
        self.seated(self.seating.for_rematch())
    }

    /// The map of the rival who is seated, if it has its own and these are its rules.
    pub fn own_map(self) -> Option<Map> {
        let lair = self.seating.computer?.level.own_ground()?;
        (self.mode == Mode::Arena(lair.variant)).then_some(lair.map)
    }

    /// With the head starts cut down to what the mode allows.
    pub(super) fn within_limits(self) -> Self {
        let head_start = self.head_start.0.map(|lead| lead.min(self.mode.longest_head_start()));
        Self { head_start: ByPlayer(head_start), ..self }
    }
}
