//! Changes to a game in play. The shelf alone owns one: everything else knows it by its id.

use std::sync::Arc;

use face_a_face::{Entry, GameKind, Step};

use super::Shelf;
use crate::scorebook::{Id, SavedGame, Timestamp};

impl Shelf {
    /// `None` if the game has gone, or refuses the step.
    pub(super) fn play(&mut self, id: Id, step: Step, now: Timestamp) -> Option<Entry> {
        self.change_game(id, now, |saved| Arc::make_mut(&mut saved.game).play(step).ok())
    }

    pub(super) fn undo(&mut self, id: Id, now: Timestamp) {
        self.change_game(id, now, |saved| {
            Arc::make_mut(&mut saved.game).undo();
            saved.linked = saved.linked.map(|steps| steps.min(saved.game.entries().len()));
            Some(())
        });
    }

    /// Makes it the game played last.
    pub(super) fn take_up(&mut self, id: Id, now: Timestamp) {
        self.change_game(id, now, |saved| Some(saved.id));
    }

    /// Nothing is saved unless `change` gives something.
    pub(super) fn change_game<T>(
        &mut self,
        id: Id,
        now: Timestamp,
        change: impl FnOnce(&mut SavedGame) -> Option<T>,
    ) -> Option<T> {
        let mut saved = self.game(id)?.clone();
        let result = change(&mut saved)?;
        saved.last_played = self.next_stamp(now);
        self.games_slot(saved.game.kind()).change().put(saved);
        Some(result)
    }

    /// It grows whenever anything that the parts follow may have changed.
    pub(super) fn revision(&mut self) -> u64 {
        let games = GameKind::BOTH.map(|kind| self.games_slot(kind).revision());
        let Self { roster, series, progress, habits, cups, outbox, .. } = self;
        let records = [roster.revision(), series.revision(), progress.revision()];
        let others = [habits.revision(), cups.revision(), outbox.revision()];
        games.iter().chain(&records).chain(&others).sum()
    }
}
