//! A game is its setup and its steps. Saves, links, undo, the log and the review all read this record.

use crate::arena::{self, Map, RuleSet};
use crate::dice::{self, Target};
use crate::{Event, Illegal, Player, Position, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Dice(Target),
    Arena(RuleSet, Map),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Normal,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Perfect];

    pub const fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Perfect => "perfect",
        }
    }
}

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

/// A step as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub player: Player,
    pub step: Step,
    pub event: Event,
    pub after: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seating: Seating,
    start: Position,
    entries: Vec<Entry>,
}

impl Game {
    pub fn new(setup: Setup, seating: Seating) -> Self {
        let start = match setup {
            Setup::Dice(target) => Position::Dice(dice::Position::new(target, seating.first)),
            Setup::Arena(rules, map) => {
                Position::Arena(arena::Position::new(rules, &map, seating.first))
            }
        };
        Self { setup, seating, start, entries: Vec::new() }
    }

    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub const fn seating(&self) -> Seating {
        self.seating
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn position(&self) -> &Position {
        self.position_after(self.entries.len())
    }

    /// The position once `steps` steps were played, or the last one if there are fewer.
    pub fn position_after(&self, steps: usize) -> &Position {
        let played = &self.entries[..steps.min(self.entries.len())];
        played.last().map_or(&self.start, |entry| &entry.after)
    }

    /// Whether replacing this game would lose something.
    pub fn is_under_way(&self) -> bool {
        !self.entries.is_empty() && self.position().outcome().is_none()
    }

    pub fn play(&mut self, step: impl Into<Step>) -> Result<Entry, Illegal> {
        let step = step.into();
        let mut after = *self.position();
        let player = after.turn();
        let event = after.play(step)?;
        let entry = Entry { player, step, event, after };
        self.entries.push(entry);
        Ok(entry)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    /// Takes back a person's last step and the computer's replies to it, if [`Self::can_undo`].
    pub fn undo(&mut self) {
        if let Some(kept) = self.undo_point() {
            self.entries.truncate(kept);
        }
    }

    fn undo_point(&self) -> Option<usize> {
        if self.position().outcome().is_some() {
            return None;
        }
        // Undoing a roll would let a player roll again.
        let since_last_roll = self
            .entries
            .iter()
            .enumerate()
            .rev()
            .take_while(|(_, entry)| entry.step.face.is_none());
        let mut by_people =
            since_last_roll.filter(|(_, entry)| self.seating.level_of(entry.player).is_none());
        by_people.next().map(|(index, _)| index)
    }
}
