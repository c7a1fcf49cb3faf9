//! Someone's first game of each kind: the board points out one thing at a time, and only once.

use face_a_face::{Entry, Event};

use super::Table;
use crate::controller::{Context, Shelf};
use crate::scorebook::Tip;

impl Table {
    /// For the person who is to play.
    pub(in crate::controller) fn tip(&self, shelf: &Shelf) -> Option<Tip> {
        if !self.is_in_play() || !self.takes_steps() || self.outcome().is_some() {
            return None;
        }
        let has_stake = self.position().dice().is_some_and(|dice| dice.round(self.turn()) > 0);
        let applies = |tip: &Tip| match tip {
            Tip::Roll => !has_stake,
            Tip::Stake => has_stake,
            Tip::Cells | Tip::Weapon => self.fight().is_none(),
            Tip::Attack => self.fight().is_some(),
        };
        let (who, identities) = (&self.sides[self.turn()], shelf.roster.identities());
        let mut tips = Tip::of_game(self.game.kind()).iter().copied().filter(applies);
        tips.find(|&tip| !shelf.progress.has_seen(who, tip, identities))
    }

    /// A tip stays until a step shows that it has been understood.
    pub(super) fn learn_from(&self, tip: Option<Tip>, entry: &Entry, cx: &mut Context) {
        let is_learnt = |tip: &Tip| match (tip, entry.event) {
            (Tip::Stake, Event::Rolled { .. }) => false,
            (Tip::Weapon, Event::Moved { walk, .. }) => walk.swaps(),
            _ => true,
        };
        if let Some(tip) = tip.filter(is_learnt) {
            cx.shelf.progress.change().notes_of(&self.sides[entry.player]).learn(&[tip]);
        }
    }
}
