//! Reveals a step that is already played and saved, and holds input while the table changes.
//!
//! Timers drive it, never `animationend`, which a hidden tab or a removed element would swallow.
//! The durations match those in the style sheets.

use std::time::Duration;

use face_a_face::{Action, Entry, Event};

use super::{Activity, Announcement, Command, Controller, Cue, Focus};

const THROW: Duration = Duration::from_millis(600);
const STRIDE: Duration = Duration::from_millis(150);
/// Longer than a double tap, and shorter than a decision.
pub(super) const HOLD: Duration = Duration::from_millis(330);
const BLOW: Duration = Duration::from_millis(600);
const FLOOD: Duration = Duration::from_millis(800);
/// The loser is seen to fall, or to be stranded, before the winner's card arrives.
const DOWNFALL: Duration = Duration::from_millis(1100);
/// The computer's shortest pause before a step, so that its play can be followed.
pub(super) const PACE: Duration = Duration::from_millis(600);
const BRISK_PACE: Duration = Duration::from_millis(60);

/// Names the state of the table that a timer or a solver was started for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Controller {
    /// Starts an activity, which outdates whatever was under way.
    pub(super) fn begin(&mut self, activity: Activity, lasting: Option<Duration>) {
        self.ticket.0 += 1;
        if let Some(table) = &mut self.table {
            table.activity = activity;
        }
        if let Some(duration) = lasting {
            self.command(Command::Wait(duration, self.ticket));
        }
    }

    pub(super) fn on_timer(&mut self, ticket: Ticket) {
        let Some(table) = self.table.as_mut().filter(|_| ticket == self.ticket) else { return };
        match &mut table.activity {
            Activity::Throwing => self.reveal(),
            &mut Activity::Walking(cells) => self.walk(cells),
            Activity::Acting => self.conclude(),
            Activity::Held => self.settle(PACE),
            Activity::Thinking { has_paused, .. } => *has_paused = true,
            Activity::Ready | Activity::WeighingDraw | Activity::Reviewing { .. } => {}
        }
    }

    /// Begins to show the step that was just played.
    pub(super) fn animate(&mut self, entry: &Entry) {
        if entry.step.face.is_none() {
            return self.walk(0);
        }
        self.sound(Cue::Roll);
        if self.world.prefers_reduced_motion() {
            self.reveal()
        } else {
            self.begin(Activity::Throwing, Some(THROW))
        }
    }

    /// Takes the fighter one cell further than `cells`, if there is one to go.
    fn walk(&mut self, cells: usize) {
        let walk = self.table.as_ref().and_then(|table| table.coming_walk());
        let Some(stride) = walk.and_then(|walk| walk.strides().get(cells).copied()) else {
            return self.reveal();
        };
        self.sound(if stride.swap.is_some() { Cue::PickUp } else { Cue::Step });
        if self.world.prefers_reduced_motion() {
            self.walk(cells + 1);
        } else {
            self.begin(Activity::Walking(cells + 1), Some(STRIDE));
        }
    }

    fn reveal(&mut self) {
        let Some(table) = &mut self.table else { return };
        table.show(usize::MAX, Activity::Acting);
        let Some(&entry) = table.moment() else { return };
        let floods = table.floods_at(table.shown);
        let is_brisk = table.fights_it_out || self.world.prefers_reduced_motion();
        let acting = match entry.event {
            Event::Struck(_) | Event::Moved { .. } if entry.after.outcome().is_some() => DOWNFALL,
            Event::Rolled { .. } => Duration::ZERO,
            _ if is_brisk => HOLD,
            _ if floods => FLOOD,
            Event::Busted { .. } | Event::Struck(_) | Event::Moved { engagement: Some(_), .. } => {
                BLOW
            }
            // Every step but a scoring roll passes the turn or changes the controls.
            _ => HOLD,
        };
        if let Some(cue) = Cue::of(&entry, floods) {
            self.sound(cue);
        }
        self.command(Command::Announce(Announcement::Step));
        if acting.is_zero() { self.conclude() } else { self.begin(Activity::Acting, Some(acting)) }
    }

    fn conclude(&mut self) {
        let Some(&entry) = self.table.as_ref().and_then(|table| table.moment()) else { return };
        let begins_fight = matches!(entry.event, Event::Moved { engagement: Some(_), .. });
        let outcome = entry.after.outcome();
        self.command(Command::Focus(if begins_fight || outcome.is_some() {
            Focus::SendHome
        } else {
            Focus::Rescue
        }));
        self.settle(PACE);
        if let Some(outcome) = outcome {
            self.hold();
            self.celebrate(outcome);
        }
    }

    /// Drops any animation or thinking, shows the game as it stands, and lets play go on.
    pub(super) fn settle(&mut self, computers_pause: Duration) {
        let Some(table) = &mut self.table else { return };
        // A cell that the pointer came to while input was held is still under it.
        let aim = super::Aim { pointed: table.aim.pointed, ..Default::default() };
        table.show(usize::MAX, Activity::Ready);
        table.aim = aim;
        table.fights_it_out &= table.position().check(Action::Attack).is_ok();
        if table.attempt().is_some() {
            self.settle_puzzle();
        } else if table.fights_it_out {
            self.begin(
                Activity::Thinking { choice: Some(Action::Attack), has_paused: false },
                Some(BRISK_PACE),
            );
        } else if table.is_computers_turn() {
            self.begin(
                Activity::Thinking { choice: None, has_paused: false },
                Some(computers_pause),
            );
        } else {
            self.begin(Activity::Ready, None);
        }
    }

    /// Holds input for a moment, if it was being taken.
    pub(super) fn hold(&mut self) {
        if self
            .table
            .as_ref()
            .is_some_and(|table| matches!(table.activity, Activity::Ready | Activity::Held))
        {
            self.begin(Activity::Held, Some(HOLD));
        }
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        if self.shelf.settings.sound {
            self.command(Command::Sound(cue));
        }
    }
}
