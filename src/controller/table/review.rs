//! Going back over a finished game, and trying again from a mistake.

use std::sync::Arc;
use std::time::Duration;

use face_a_face::{Computer, Entry, Level, Mistake};

use super::{Activity, PAUSE, Purpose, Table};
use crate::controller::{Announcement, Attempt, Command, Context, Focus, HistoryInput};
use crate::scorebook::Who;

/// How long each step stays on show while a game plays itself.
const STEP: Duration = Duration::from_millis(700);

impl Table {
    /// The mistake that the review is looking at.
    pub fn studied(&self) -> Option<Mistake> {
        let lessons = self.is_studying().then(|| self.lessons())?;
        lessons.into_iter().find(|mistake| mistake.index == self.shown)
    }

    /// The review that a retry was taken from.
    pub fn back(&self) -> Option<&Self> {
        match &self.purpose {
            Purpose::Practice { back, .. } => Some(back),
            Purpose::Puzzle(attempt) => attempt.back.as_deref(),
            Purpose::Play { .. } | Purpose::Linked | Purpose::Replay => None,
        }
    }

    /// How many times it can be left without leaving the page. A replay is all review.
    pub(in crate::controller) fn layers(&self) -> usize {
        let is_review = self.is_reviewing() && !matches!(self.purpose, Purpose::Replay);
        usize::from(is_review) + self.back().map_or(0, |back| 1 + back.layers())
    }

    /// Without a mistake, or until the solvers have found one, it shows the board before the fight.
    pub(super) fn study_costliest(&mut self, cx: &mut Context) {
        let is_fight = |entry: &Entry| entry.after.arena().is_some_and(|it| it.fight().is_some());
        let entries = self.game.entries();
        let first_blow = entries.iter().position(is_fight).map_or(entries.len(), |index| index + 1);
        let costliest = self.lessons().first().map(|mistake| mistake.index);
        self.review_step(costliest.unwrap_or(first_blow), true, cx);
    }

    pub(super) fn review_step(&mut self, steps: usize, studying: bool, cx: &mut Context) {
        if self.outcome().is_none() {
            return;
        }
        let (was_open, activity) = (self.is_reviewing(), Activity::Reviewing { studying });
        self.show(steps, activity);
        self.plays_itself = false;
        self.begin(activity, None, cx);
        cx.command(match was_open {
            true => Command::Announce(Announcement::Caption),
            false => Command::Focus(Focus::Rescue),
        });
    }

    /// From the end, it starts over.
    pub(super) fn play_itself(&mut self, cx: &mut Context) {
        self.plays_itself = self.is_reviewing() && !self.plays_itself;
        if self.plays_itself {
            self.show_while_playing(if self.coming().is_some() { self.shown + 1 } else { 0 }, cx);
        }
    }

    pub(super) fn play_next_step(&mut self, cx: &mut Context) {
        if self.plays_itself {
            self.show_while_playing(self.shown + 1, cx);
        }
    }

    fn show_while_playing(&mut self, steps: usize, cx: &mut Context) {
        let activity = Activity::Reviewing { studying: false };
        self.show(steps, activity);
        self.plays_itself = self.coming().is_some();
        self.begin(activity, self.plays_itself.then_some(STEP), cx);
    }

    /// Plays on from before a mistake, on a table that nothing records: as a puzzle if there was a
    /// sure win, or else against the computer.
    pub(super) fn retry_from(&mut self, index: usize, cx: &mut Context) {
        let review = self.review.as_ref().filter(|_| self.is_reviewing());
        let mistake = review.and_then(|review| review.mistake_at(index));
        let Some(mistake) = mistake.filter(|it| self.people().contains(&it.player)) else { return };
        let seat = mistake.player.other();
        let is_puzzle = self.retries_as_puzzle(mistake);
        let played_against = Who::computer_among(&self.sides).filter(|_| !is_puzzle);
        let computer =
            Computer { level: played_against.map_or(Level::Perfect, |it| it.level), seat };
        let mut sides = self.sides.clone();
        sides[seat] = Who::Computer(computer.level);
        // A retry of a retry still leads back to the real game.
        let real = self.back().unwrap_or(self).clone();
        let back = Box::new(Self { plays_itself: false, acted: None, ..real });
        let (purpose, game) = if is_puzzle {
            let attempt = Attempt::new(self.game.branch(index, None), Some(back));
            let start = Arc::clone(&attempt.start);
            (Purpose::Puzzle(attempt), start)
        } else {
            (
                Purpose::Practice { from: index, back },
                Arc::new(self.game.branch(index, Some(computer))),
            )
        };
        *self =
            Self { is_coached: self.is_coached && !is_puzzle, ..Self::new(purpose, game, sides) };
        self.settle(PAUSE, cx);
        cx.command(Command::Announce(Announcement::Turn));
        cx.command(Command::Focus(Focus::SendHome));
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        if matches!(self.purpose, Purpose::Replay) {
            return cx.tell(HistoryInput::LeaveReplay);
        } else if self.is_reviewing() {
            self.settle(PAUSE, cx);
        } else if let Some(back) = self.back().cloned() {
            *self = back;
            self.begin(self.activity, None, cx);
        } else {
            return;
        }
        cx.command(Command::Focus(Focus::SendHome));
    }
}
