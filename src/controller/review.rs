//! Going back over a finished game, and trying again from a mistake.

use std::sync::Arc;

use face_a_face::{Computer, Level, Mistake, link};

use super::pace::PACE;
use super::{Activity, Announcement, Command, Controller, Focus, Purpose, Route, Table};
use crate::scorebook::Who;

impl Table {
    /// The mistake that the review is looking at.
    pub fn studied(&self) -> Option<Mistake> {
        let is_studying = self.activity == Activity::Reviewing { studying: true };
        self.review.as_ref().filter(|_| is_studying)?.mistake_at(self.shown)
    }
}

impl Controller {
    pub(super) fn review_step(&mut self, steps: usize, studying: bool) {
        let Some(table) = self.table.as_mut().filter(|table| table.outcome().is_some()) else {
            return;
        };
        let (was_open, activity) = (table.is_reviewing(), Activity::Reviewing { studying });
        table.show(steps, activity);
        self.begin(activity, None);
        self.command(if was_open {
            Command::Announce(Announcement::Caption)
        } else {
            Command::Focus(Focus::Rescue)
        });
    }

    /// Plays on from before a mistake, against the computer, on a table that nothing records.
    pub(super) fn retry_from(&mut self, index: usize) {
        let Some(table) = self.table.take_if(|table| table.is_reviewing()) else { return };
        let Some(mistake) = table.review.as_ref().and_then(|review| review.mistake_at(index))
        else {
            self.table = Some(table);
            return;
        };
        let is_moving =
            table.game.position_after(index).arena().is_some_and(|arena| arena.is_moving());
        if !table.has_luck() && is_moving && mistake.chance == 1.0 && index <= link::MAX_STEPS {
            self.command(Command::Go(Route::Puzzles, link::write(&table.game.branch(index, None))));
            self.table = Some(table);
            return;
        }
        let opponent = mistake.player.other();
        let level =
            Who::computer_among(&table.sides).map_or(Level::Perfect, |computer| computer.level);
        let game = table.game.branch(index, Some(Computer { level, seat: opponent }));
        let mut sides = self.shelf.roster.seat(game.seating().computer);
        if !matches!(table.sides[mistake.player], Who::Computer(_)) {
            sides[mistake.player] = table.sides[mistake.player].clone();
        }
        // Practice on practice still leads back to the real game.
        let back = match table.purpose {
            Purpose::Practice { back, .. } => back,
            _ => Box::new(table),
        };
        self.table =
            Some(Table::new(Purpose::Practice { from: index, back }, Arc::new(game), sides));
        self.settle(PACE);
        self.hold();
        self.command(Command::Announce(Announcement::Turn));
        self.command(Command::Focus(Focus::Rescue));
    }

    pub(super) fn leave(&mut self) {
        let Some(table) = &self.table else { return };
        match &table.purpose {
            Purpose::Replay => self.command(Command::Go(Route::History, String::new())),
            _ if table.is_reviewing() => {
                self.settle(PACE);
                self.hold();
            }
            Purpose::Practice { back, .. } => {
                let (back, kind) = (Table::clone(back), back.game.kind());
                let activity = back.activity;
                self.table = Some(back);
                self.begin(activity, None);
                self.follow_saved_game(kind);
            }
            Purpose::Play | Purpose::Puzzle(_) => return,
        }
        self.command(Command::Focus(Focus::Rescue));
    }
}
