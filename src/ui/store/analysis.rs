//! The coach and the review: what the solvers say about a game.

use std::sync::Arc;

use face_a_face::{Advice, Advisor, ByPlayer, Game, Player, Position, Review};
use leptos::prelude::*;

use super::play::PACE_MILLISECONDS;
use super::{Activity, GameStore, Table};
use crate::ui::browser::{focus, slices};

pub(super) fn advisor() -> &'static Advisor {
    thread_local!(static ADVISOR: &'static Advisor = Box::leak(Box::default()));
    ADVISOR.with(|&advisor| advisor)
}

/// What the coach knows of one position.
pub struct Insight {
    position: Position,
    pub advice: Advice,
    /// In the arena, each player's chance in a fight that they started now.
    pub fight_now: ByPlayer<f64>,
}

impl GameStore {
    /// The coach's view of the position shown, if the coach is on and has finished.
    pub fn insight(&self, table: &Table) -> Option<Arc<Insight>> {
        table.insight_on(&table.scene().position).filter(|_| self.settings().coach)
    }

    /// Starts on the position as played, so the answer is usually there when the animation ends.
    pub(super) fn consult_coach(&'static self, table: &'static Table) {
        let position = table.with_game(|game| *game.position());
        let is_wanted = move || {
            let is_latest = table.with_game(|game| *game.position() == position);
            self.settings().coach
                && self.is_current(table)
                && is_latest
                && table.insight_on(&position).is_none()
        };
        if !table.scene().is_set || !is_wanted() {
            return;
        }
        let work = async move {
            let mut fight_now = ByPlayer::default();
            if let Some(arena) = position.arena() {
                for player in Player::BOTH {
                    fight_now[player] = advisor().fight_now(arena, player).await;
                }
            }
            let insight =
                Insight { position, advice: advisor().advise(&position).await, fight_now };
            let shown = table.insight_on(&table.scene().position);
            table.insights.set([shown, Some(Arc::new(insight))]);
        };
        slices::run(work, is_wanted);
    }

    pub fn open_review(&'static self, table: &'static Table) {
        table.review.set(None);
        table.show(usize::MAX, Activity::Reviewing);
        focus::rescue();
        let game = table.with_game(Game::clone);
        let work = async move {
            let review = Review::of(&game, advisor()).await;
            table.review.set(Some(Arc::new(review)));
        };
        slices::run(work, table.revision.ticket());
    }

    pub fn review_step(&'static self, table: &Table, steps: usize) {
        table.show(steps, Activity::Reviewing);
        if let Some(entry) = table.entry_ending(table.scene().steps) {
            self.announce(self.words().entry(&entry));
        }
    }

    pub fn close_review(&'static self, table: &'static Table) {
        self.settle(table, PACE_MILLISECONDS);
        focus::rescue();
    }
}

impl Table {
    fn insight_on(&self, position: &Position) -> Option<Arc<Insight>> {
        self.insights.read().iter().flatten().find(|insight| insight.position == *position).cloned()
    }
}
