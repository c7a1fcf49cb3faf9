//! Showing a game in play as the shelf has it.

use std::sync::Arc;
use std::time::Duration;

use super::{Purpose, Table};
use crate::controller::{Context, DialogInput, Route};
use crate::scorebook::SavedGame;

/// The tab where a move was made plays the computer's reply. Others step in only if it doesn't.
const OTHER_TABS_PATIENCE: Duration = Duration::from_secs(4);

impl Table {
    pub(super) fn of_saved(saved: &SavedGame, computers_pause: Duration, cx: &mut Context) -> Self {
        cx.world.note_game(saved.id);
        let purpose = Purpose::Play { id: saved.id, cup: saved.cup };
        let mut table = Self::new(purpose, Arc::clone(&saved.game), saved.sides.clone());
        table.look_at_shelf(cx);
        table.settle(computers_pause, cx);
        table
    }

    pub(super) fn look_at_shelf(&mut self, cx: &Context) {
        let Some(saved) = self.saved(cx.shelf) else { return };
        self.game = Arc::clone(&saved.game);
        self.fought_out.clone_from(&saved.fought_out);
        self.is_coached = cx.shelf.habits.is_coached(&saved.sides, cx.shelf.roster.identities());
        self.has_open_seats =
            saved.is_untouched() && saved.cup.is_none() && saved.game.ending().is_none();
    }

    /// Another tab may have played on, begun this pair's next game or given this one up. `None` if
    /// there is no game left to show.
    pub(super) fn refreshed(mut self, cx: &mut Context) -> Option<Self> {
        if !self.is_in_play() {
            return Some(self);
        }
        let (games, identities) = (cx.shelf.games(self.game.kind()), cx.shelf.roster.identities());
        let is_successor = |saved: &&SavedGame| {
            saved.cup.or(self.cup()).is_none()
                && identities.pair(&saved.sides) == identities.pair(&self.sides)
        };
        let saved = self.saved(cx.shelf).or_else(|| games.all().iter().find(is_successor)).cloned();
        let is_as_shown = |saved: &SavedGame| {
            (Some(saved.id), &saved.game, &saved.sides) == (self.game_id(), &self.game, &self.sides)
        };
        if let Some(saved) = saved.as_ref().filter(|saved| !is_as_shown(saved)) {
            let mut table = Self::of_saved(saved, OTHER_TABS_PATIENCE, cx);
            table.hold(cx);
            cx.tell(DialogInput::Outdated);
            return Some(table);
        }
        // A removed person's game is put away with them.
        let is_gone = saved.is_none() || !cx.shelf.roster.can_seat(&self.sides);
        if is_gone && self.game.ending().is_none() && !cx.is_covered {
            cx.go(if self.cup().is_some() { Route::Cup } else { Route::Home });
            return None;
        }
        self.look_at_shelf(cx);
        Some(self)
    }
}
