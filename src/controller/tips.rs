//! A device's first game of each kind: the board points out one thing at a time, and only once.

use face_a_face::{Entry, Event, GameKind};

use super::Controller;
use crate::scorebook::Tip;

impl Tip {
    pub(super) const fn of_game(kind: GameKind) -> &'static [Self] {
        match kind {
            GameKind::Dice => &[Self::Roll, Self::Stake],
            GameKind::Arena => &[Self::Cells, Self::Weapon, Self::Attack],
        }
    }
}

impl Controller {
    pub fn tip(&self) -> Option<Tip> {
        let table = self.table.as_ref().filter(|table| table.is_in_play())?;
        if !table.takes_steps() || table.outcome().is_some() {
            return None;
        }
        let has_stake = table.position().dice().is_some_and(|dice| dice.round(table.turn()) > 0);
        let applies = |tip: &&Tip| match tip {
            Tip::Roll => !has_stake,
            Tip::Stake => has_stake,
            Tip::Cells | Tip::Weapon => table.fight().is_none(),
            Tip::Attack => table.fight().is_some(),
        };
        let tips = Tip::of_game(table.game.kind()).iter().filter(applies);
        tips.copied().find(|tip| !self.shelf.progress.tips_seen.contains(tip))
    }

    /// A tip stays until a step shows that it has been understood.
    pub(super) fn learn_from(&mut self, tip: Option<Tip>, entry: &Entry) {
        let is_learnt = |tip: &Tip| match (tip, entry.event) {
            (Tip::Stake, Event::Rolled { .. }) => false,
            (Tip::Weapon, Event::Moved { walk, .. }) => walk.swaps(),
            _ => true,
        };
        if let Some(tip) = tip.filter(is_learnt) {
            self.shelf.progress.change().learn(&[tip]);
        }
    }
}
