//! Who starts, and where the computer sits.

use crate::{Level, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    pub seat: Player,
}

/// Who starts, and which seat the computer takes, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    pub first: Player,
    pub computer: Option<Computer>,
}

impl Seating {
    /// The computer's level, if it sits in `player`'s seat.
    pub fn level_of(self, player: Player) -> Option<Level> {
        self.computer.filter(|computer| computer.seat == player).map(|computer| computer.level)
    }

    /// Starting is an advantage, so a rematch hands it over.
    pub const fn for_rematch(self) -> Self {
        Self { first: self.first.other(), ..self }
    }
}
