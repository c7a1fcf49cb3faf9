//! Reveals a step that is already played and saved.
//!
//! Timers drive it, never `animationend`, which a hidden tab or a removed element would swallow.
//! The durations match those in the style sheets.

use face_a_face::{Entry, Event, Outcome};
use gloo_timers::future::TimeoutFuture;

use super::play::PACE_MILLISECONDS;
use super::{Activity, GameStore, Table};
use crate::ui::browser::sound::{self, Cue};
use crate::ui::browser::{focus, page};
use crate::ui::live::spawn;

const THROW_MILLISECONDS: u32 = 600;
const STRIDE_MILLISECONDS: u32 = 150;

/// How long the result is acted out before input is taken again.
const fn moment_milliseconds(event: Event) -> u32 {
    match event {
        Event::Busted { .. } | Event::Struck(_) | Event::Moved { engagement: Some(_), .. } => 600,
        Event::Held { .. } | Event::Guarded { .. } => 350,
        _ => 0,
    }
}

impl GameStore {
    pub(super) fn animate(&'static self, table: &'static Table, entry: Entry) {
        let (is_current, is_instant) = (table.revision.ticket(), page::prefers_reduced_motion());
        // `None` if something else has taken over the table meanwhile.
        let wait = move |milliseconds| async move {
            if milliseconds > 0 && !is_instant {
                TimeoutFuture::new(milliseconds).await;
            }
            is_current().then_some(())
        };
        let before = table.scene().position;
        table.change_scene(&|scene| {
            (scene.activity, scene.throw) = (Activity::Animating, entry.step.face)
        });

        let sequence = async move {
            if entry.step.face.is_some() {
                self.play_cue(Cue::Roll);
                wait(THROW_MILLISECONDS).await?;
            }
            if let (Event::Moved { walk, .. }, Some(position)) = (entry.event, before.arena()) {
                for (stride, frame) in walk.strides().iter().zip(position.along(&walk)) {
                    table.change_scene(&|scene| scene.midway = Some(*frame.board()));
                    self.play_cue(if stride.swap.is_some() { Cue::PickUp } else { Cue::Step });
                    wait(STRIDE_MILLISECONDS).await?;
                }
            }
            self.reveal(table, &entry);
            wait(moment_milliseconds(entry.event)).await?;
            self.settle(table, PACE_MILLISECONDS);
            self.conclude(table, &entry);
            Some(())
        };
        spawn(async {
            sequence.await;
        });
    }

    fn reveal(&'static self, table: &Table, entry: &Entry) {
        table.show(usize::MAX, Activity::Animating);
        // The winner's card waits for the last blow to land.
        table.change_scene(&|scene| (scene.is_acting, scene.outcome) = (true, None));
        if let Some(cue) = Cue::of(entry.event) {
            self.play_cue(cue);
        }
        self.announce_turn(table, &self.words().entry(entry));
    }

    fn conclude(&self, table: &Table, entry: &Entry) {
        if let (Some(_), Some(arena)) = (entry.after.outcome(), entry.after.arena()) {
            self.expect_deal(arena.rules(), table.scene().seating.for_rematch().first);
        }
        if let Some(Outcome::Won(_)) = entry.after.outcome() {
            self.play_cue(Cue::Win);
        }
        if entry.after.outcome().is_some()
            || matches!(entry.event, Event::Moved { engagement: Some(_), .. })
        {
            focus::send_home();
        } else {
            focus::rescue();
        }
    }

    fn play_cue(&self, cue: Cue) {
        if self.settings().sound {
            sound::play(cue);
        }
    }
}
