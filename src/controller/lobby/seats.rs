//! Changing who sits at a game that nobody has played on yet.

use std::sync::Arc;

use face_a_face::{ByPlayer, Game, Level, Mode, Player};

use super::{Lobby, propose};
use crate::controller::Context;
use crate::scorebook::{SavedGame, Who};

impl Lobby {
    pub(super) fn seat(&mut self, saved: &SavedGame, seat: Player, who: Who, cx: &mut Context) {
        if who.level().is_some_and(|level| !level.plays(saved.game.kind())) {
            return;
        }
        let own_rules = who.level().and_then(Level::own_variant).map(Mode::Arena);
        let mut sides = cx.shelf.roster.identities().sides(&saved.sides);
        if sides[seat.other()] == who
            || (who.level().is_some() && sides[seat.other()].level().is_some())
        {
            sides.0.reverse();
        }
        sides[seat] = who;
        let (kind, options) = (saved.game.kind(), saved.game.options());
        let game = if saved.linked.is_some() {
            // The game is the link's, whoever plays it.
            Some(saved.game.branch(usize::MAX, Who::computer_among(&sides)))
        } else {
            // A head start belongs to a pair, not to a seat.
            let habit = cx.shelf.habits.usual(kind, &sides, cx.shelf.roster.identities());
            let mut usual = cx.shelf.usual(kind, &sides);
            if habit.is_none() {
                (usual.mode, usual.head_start) = (options.mode, ByPlayer::default());
            }
            usual.mode = own_rules.unwrap_or(usual.mode);
            let mut theirs = usual.options(&sides);
            theirs.seating.first = options.seating.first;
            match (theirs.mode, theirs.own_map()) == (options.mode, options.own_map()) {
                true => Game::with_options(theirs, saved.game.map()),
                false => {
                    self.deal(theirs, sides.clone(), cx).map(|new| Arc::unwrap_or_clone(new.game))
                }
            }
        };
        if let Some(game) = game {
            propose(SavedGame { game: Arc::new(game), sides, ..saved.clone() }, cx);
        }
    }
}
