//! Reveals a step that is already played and saved, and holds input while the table changes.
//!
//! Timers drive it, never `animationend`, which a hidden tab or a removed element would swallow.

use std::time::Duration;

use face_a_face::{Action, Entry, Event};

use super::{Activity, Aim, Table};
use crate::controller::guard::DOUBLE_TAP;
use crate::controller::{Announcement, Command, Context, Cue, Focus, PuzzleInput};

/// How long the parts of a step last.
struct Tempo {
    throw: Duration,
    stride: Duration,
    blow: Duration,
    flood: Duration,
    /// Any other step that passes the turn or changes the controls.
    handover: Duration,
}

const fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// A person savours their own step.
const LEISURELY: Tempo = Tempo {
    throw: milliseconds(600),
    stride: milliseconds(150),
    blow: milliseconds(600),
    flood: milliseconds(800),
    handover: DOUBLE_TAP,
};

/// Nobody wants to wait for the others. With the pause before it, each takes under half a second.
const BRISK: Tempo = Tempo {
    throw: milliseconds(200),
    stride: milliseconds(80),
    blow: milliseconds(210),
    flood: milliseconds(800),
    handover: milliseconds(180),
};

/// A line of best play is acted out at a person's pace.
pub(super) const STRIDE: Duration = LEISURELY.stride;

const STILL: Tempo = Tempo { blow: DOUBLE_TAP, flood: DOUBLE_TAP, ..LEISURELY };

/// Before a step that isn't a person's, when nothing else has just been seen.
pub(super) const PAUSE: Duration = milliseconds(400);
/// Between two of the computer's rolls, so that each face can be read.
const BETWEEN_ROLLS: Duration = milliseconds(250);
const BETWEEN_STEPS: Duration = milliseconds(40);
/// The loser is seen to fall, or to be stranded, before the winner's card arrives.
const DOWNFALL: Duration = milliseconds(1100);

impl Table {
    /// By the names that the style sheets know them under.
    pub const DURATIONS: [(&str, Duration); 9] = [
        ("throw", LEISURELY.throw),
        ("stride", LEISURELY.stride),
        ("blow", LEISURELY.blow),
        ("flood", LEISURELY.flood),
        ("handover", LEISURELY.handover),
        ("downfall", DOWNFALL),
        ("brisk-throw", BRISK.throw),
        ("brisk-stride", BRISK.stride),
        ("brisk-blow", BRISK.blow),
    ];

    /// Whether the latest step is shown at the quicker tempo.
    pub fn is_brisk(&self) -> bool {
        let is_computers = |entry: &Entry| self.sides[entry.player].level().is_some();
        self.fights_it_out || self.game.entries().last().is_some_and(is_computers)
    }

    /// Whether steps are being played, or are about to be, that no person chooses.
    pub(in crate::controller) fn plays_on_its_own(&self) -> bool {
        let position = self.game.position();
        let is_computers_next =
            position.outcome().is_none() && self.sides[position.turn()].level().is_some();
        self.is_busy() && (is_computers_next || self.is_brisk())
    }

    /// Whether a press now would be too early for what comes next. Between someone's own rolls it
    /// wouldn't: they are only quick.
    pub(in crate::controller) fn is_handing_over(&self) -> bool {
        let rolls_on = self.activity == Activity::Throwing
            && !self.is_brisk()
            && self.coming().is_some_and(|entry| matches!(entry.event, Event::Rolled { .. }));
        self.is_busy() && !rolls_on
    }

    fn tempo(&self, cx: &Context) -> &'static Tempo {
        match (self.is_brisk(), cx.world.prefers_reduced_motion()) {
            (true, _) => &BRISK,
            (false, true) => &STILL,
            (false, false) => &LEISURELY,
        }
    }

    /// Starts an activity, which outdates whatever was under way.
    pub(super) fn begin(
        &mut self,
        activity: Activity,
        lasting: Option<Duration>,
        cx: &mut Context,
    ) {
        (self.activity, self.ticket) = (activity, cx.ticket());
        if let Some(duration) = lasting {
            cx.command(Command::Wait(duration, self.ticket));
        }
    }

    pub(super) fn on_timer(&mut self, cx: &mut Context) {
        match &mut self.activity {
            Activity::Throwing => self.reveal(cx),
            &mut Activity::Walking(cells) => self.walk(cells, cx),
            Activity::Acting => self.conclude(cx),
            Activity::Held => self.settle(PAUSE, cx),
            Activity::Thinking { has_paused, .. } => *has_paused = true,
            Activity::Reviewing { studying: false } => self.play_next_step(cx),
            Activity::Reviewing { studying: true } | Activity::Ready => self.act_on(cx),
            Activity::WeighingDraw => {}
        }
    }

    /// Cuts short the wait under way, and every other until a person is to play.
    pub(super) fn hurry(&mut self, cx: &mut Context) {
        let is_ending = self.moment().is_some_and(|last| last.after.outcome().is_some());
        if self.plays_on_its_own()
            && self.attempt().is_none()
            && !is_ending
            && self.activity != Activity::Held
        {
            self.is_hurried = true;
            cx.command(Command::Wait(Duration::ZERO, self.ticket));
        }
    }

    fn skips_motion(&self, cx: &Context) -> bool {
        self.is_hurried || cx.world.prefers_reduced_motion()
    }

    /// Begins to show the step that was just played.
    pub(super) fn animate(&mut self, entry: &Entry, cx: &mut Context) {
        if entry.step.face.is_none() {
            return self.walk(0, cx);
        }
        if !self.is_hurried {
            cx.sound(Cue::Roll);
        }
        if self.skips_motion(cx) {
            self.reveal(cx)
        } else {
            self.begin(Activity::Throwing, Some(self.tempo(cx).throw), cx)
        }
    }

    /// Takes the fighter one cell further than `cells`, if there is one to go.
    fn walk(&mut self, cells: usize, cx: &mut Context) {
        let Some(stride) = self.coming_walk().and_then(|it| it.strides().get(cells).copied())
        else {
            return self.reveal(cx);
        };
        cx.sound(if stride.swap.is_some() { Cue::PickUp } else { Cue::Step });
        if self.skips_motion(cx) {
            self.walk(cells + 1, cx);
        } else {
            self.begin(Activity::Walking(cells + 1), Some(self.tempo(cx).stride), cx);
        }
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.show(usize::MAX, Activity::Acting);
        let Some(&entry) = self.moment() else { return };
        let (floods, tempo) = (self.floods_at(self.shown), self.tempo(cx));
        let acting = match entry.event {
            Event::Struck(_) | Event::Moved { .. } if entry.after.outcome().is_some() => DOWNFALL,
            Event::Rolled { .. } => Duration::ZERO,
            // Even in a hurry, the step that ends the computer's turn is seen.
            _ if self.is_hurried && self.is_computers_turn() => Duration::ZERO,
            _ if self.is_hurried => DOUBLE_TAP,
            _ if floods => tempo.flood,
            Event::Busted { .. } | Event::Struck(_) | Event::Moved { engagement: Some(_), .. } => {
                tempo.blow
            }
            _ => tempo.handover,
        };
        if let Some(cue) = Cue::of(&entry, floods) {
            cx.sound(cue);
        }
        cx.command(Command::Announce(Announcement::Step));
        if acting.is_zero() {
            self.conclude(cx)
        } else {
            self.begin(Activity::Acting, Some(acting), cx)
        }
    }

    fn conclude(&mut self, cx: &mut Context) {
        let Some(&entry) = self.moment() else { return };
        let begins_fight = matches!(entry.event, Event::Moved { engagement: Some(_), .. });
        let outcome = entry.after.outcome();
        let has_new_controls = begins_fight || outcome.is_some();
        cx.command(Command::Focus(if has_new_controls { Focus::SendHome } else { Focus::Rescue }));
        let has_rolled = matches!(entry.event, Event::Rolled { .. });
        self.settle(if has_rolled { BETWEEN_ROLLS } else { BETWEEN_STEPS }, cx);
        if let Some(outcome) = outcome {
            self.hold(cx);
            if outcome.winner().is_some() {
                cx.sound(Cue::Win);
            }
        }
    }

    /// Drops any animation or thinking, shows the game as it stands, and lets play go on.
    pub(super) fn settle(&mut self, computers_pause: Duration, cx: &mut Context) {
        // A cell that the pointer came to while input was held is still under it.
        let aim = Aim { pointed: self.aim.pointed, ..Aim::default() };
        self.show(usize::MAX, Activity::Ready);
        (self.aim, self.plays_itself) = (aim, false);
        self.fights_it_out &= self.position().check(Action::Attack).is_ok();
        self.is_hurried &= self.is_computers_turn();
        let thinking = |choice| Activity::Thinking { choice, has_paused: false };
        if self.attempt().is_some() {
            self.begin(Activity::Ready, None, cx);
            cx.tell(PuzzleInput::Settled);
        } else if self.is_hurried {
            self.begin(Activity::Thinking { choice: None, has_paused: true }, None, cx);
        } else if self.is_computers_turn() {
            self.begin(thinking(None), Some(computers_pause), cx);
        } else if self.fights_it_out {
            self.begin(thinking(Some(Action::Attack)), Some(BETWEEN_STEPS), cx);
        } else {
            self.begin(Activity::Ready, None, cx);
        }
    }

    /// Holds input for a moment, if it was being taken.
    pub(super) fn hold(&mut self, cx: &mut Context) {
        if matches!(self.activity, Activity::Ready | Activity::Held) {
            self.begin(Activity::Held, Some(DOUBLE_TAP), cx);
        }
    }
}
