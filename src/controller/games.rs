//! Changes to a game in play. The shelf alone owns one: everything else knows it by its id.

use std::sync::Arc;

use face_a_face::{Entry, Game, Step};

use super::Shelf;
use crate::scorebook::{Id, SavedGame, Timestamp};

/// Plays `step`, and notes whether "Fight it out" played it for a person.
pub(super) fn play_on(
    game: &mut Arc<Game>,
    fought_out: &mut Vec<usize>,
    step: Step,
    is_fought_out: bool,
) -> Option<Entry> {
    let index = game.entries().len();
    let entry = Arc::make_mut(game).play(step).ok()?;
    // Those from here on were taken back.
    fought_out.retain(|&earlier| earlier < index);
    fought_out.extend(is_fought_out.then_some(index));
    Some(entry)
}

impl Shelf {
    /// `None` if the game has gone, or refuses the step.
    pub(super) fn play(
        &mut self,
        id: Id,
        step: Step,
        is_fought_out: bool,
        now: Timestamp,
    ) -> Option<Entry> {
        self.change_game(id, now, |saved| {
            play_on(&mut saved.game, &mut saved.fought_out, step, is_fought_out)
        })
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

    /// Saves a new game as the last played. The one under way whose place it takes is given up.
    pub(super) fn begin(&mut self, new: SavedGame, now: Timestamp) {
        if let Some(old) = self.in_the_way_of(&new).map(|old| old.id) {
            self.give_up(old, now);
        }
        // A shared link can bring back a game that was given up here.
        if self.series.was_given_up(new.id) {
            self.series.change().take_up(new.id, now);
        }
        let (identities, last_played) = (self.roster.identities().clone(), self.next_stamp(now));
        let games = self.games_slot(new.game.kind()).change();
        games.replace(SavedGame { last_played, ..new }, &identities);
    }

    /// No backup brings it back unasked.
    pub(super) fn give_up(&mut self, id: Id, now: Timestamp) {
        let Some(game) = self.game(id).map(|saved| Arc::clone(&saved.game)) else { return };
        if game.is_under_way() {
            self.series.change().give_up(id, now);
        }
        self.games_slot(game.kind()).change().retain(|saved| saved.id != id);
    }
}
