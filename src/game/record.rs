//! A game is its options and its steps. Saves, links, undo, the log and the review all read this record.

use super::{GameKind, Mode, Options, Position, Seating};
use crate::arena::{self, Map};
use crate::{Action, Ending, Event, Illegal, Player, Step, dice};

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
    options: Options,
    map: Option<Map>,
    start: Position,
    entries: Vec<Entry>,
}

impl Game {
    /// `None` for an arena game without a map. A head start is cut down to what the mode allows.
    pub fn with_options(options: Options, map: Option<Map>) -> Option<Self> {
        let options = options.within_limits();
        Some(match options.mode {
            Mode::Pig(target) => Self::of_pig(options, target),
            Mode::Arena(variant) => Self::of_arena(options, variant, map?),
        })
    }

    fn of_pig(options: Options, target: dice::Target) -> Self {
        let start = dice::Position::new(target, options.seating.first, options.head_start);
        Self { options, map: None, start: Position::Dice(start), entries: vec![] }
    }

    fn of_arena(options: Options, variant: arena::Variant, map: Map) -> Self {
        let start = arena::Position::new(variant, &map, options.seating.first, options.head_start);
        Self { options, map: Some(map), start: Position::Arena(start), entries: vec![] }
    }

    /// A puzzle's game of Pig, in which player 1 already has a round score. No game's link can hold it.
    pub(crate) fn in_mid_turn(
        target: dice::Target,
        scores: crate::ByPlayer<u8>,
        round: u8,
    ) -> Self {
        let start = dice::Position::new(target, Player::One, scores).with_round(round.into());
        let options = Options::new(Mode::Pig(target));
        Self { options, map: None, start: Position::Dice(start), entries: vec![] }
    }

    pub const fn options(&self) -> Options {
        self.options
    }

    pub const fn kind(&self) -> GameKind {
        self.options.mode.kind()
    }

    pub const fn map(&self) -> Option<Map> {
        self.map
    }

    pub const fn seating(&self) -> Seating {
        self.options.seating
    }

    /// The same game after its first `steps` steps, with the computer elsewhere or gone.
    #[must_use]
    pub fn branch(&self, steps: usize, computer: Option<super::Computer>) -> Self {
        let options = self.options.seated(Seating { computer, ..self.seating() });
        let entries = self.entries.iter().take(steps).copied().collect();
        Self { options, entries, ..*self }
    }

    pub fn ending(&self) -> Option<Ending> {
        let last = self.entries.last().filter(|last| last.after.outcome().is_some())?;
        Some(match last.step.action {
            Action::Roll | Action::Hold => Ending::TargetReached,
            Action::Attack | Action::Defend => Ending::Knockout,
            Action::Move(_) => Ending::Stranded,
            Action::Resign => Ending::Resignation,
            Action::CallDraw => Ending::AgreedDraw,
        })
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

    /// How many steps [`Self::undo`] would keep.
    pub fn undo_point(&self) -> Option<usize> {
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
            since_last_roll.filter(|(_, entry)| self.seating().level_of(entry.player).is_none());
        by_people.next().map(|(index, _)| index)
    }
}
