//! Everything that changes a game: steps, undo, new games, and the computer's turns.

use face_a_face::{Action, Face, Game, Outcome, Seating, Setup, Step, bot};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::analysis::advisor;
use super::{Activity, GameStore, Table};
use crate::text::Phrase;
use crate::ui::browser::{focus, page, slices};
use crate::ui::live::spawn;

/// The computer's shortest pause before a step, so that its play can be followed.
pub(super) const PACE_MILLISECONDS: u32 = 600;

impl GameStore {
    /// A person's action. It changes nothing unless the table is waiting for it.
    pub fn dispatch(&'static self, table: &'static Table, action: Action) {
        if table.scene().allows(action) {
            self.commit(table, action);
        }
    }

    /// The one path for people and the computer. The step is saved before it is shown, so a reload
    /// can't take back a bad roll.
    fn commit(&'static self, table: &'static Table, action: Action) {
        if self.catch_up(table) {
            return;
        }
        let face =
            table.scene().position.needs_die(action).then(|| Face::random(&mut page::entropy()));
        let mut record = table.record.write();
        let Ok(entry) = record.game.play(Step { action, face }) else { return };
        if let Some(Outcome::Won(winner)) = entry.after.outcome() {
            let seating = record.game.seating();
            record.series.record_win(seating, winner);
        }
        drop(record);
        self.save(table);
        table.revision.advance();
        self.consult_coach(table);
        self.animate(table, entry);
    }

    pub fn undo(&'static self, table: &'static Table) {
        if table.can_undo() && !self.catch_up(table) {
            table.record.write().game.undo();
            self.save(table);
            self.settle(table, PACE_MILLISECONDS);
            self.announce_turn(table, &self.words().say(Phrase::Undone));
        }
    }

    pub fn reset_series(&'static self, table: &'static Table, seating: Seating) {
        self.catch_up(table);
        table.record.write().series.reset(seating);
        self.save(table);
        self.settle(table, PACE_MILLISECONDS);
    }

    pub fn rematch(&'static self, table: &'static Table) {
        let (setup, seating) = table.with_game(|game| (game.setup(), game.seating().for_rematch()));
        match setup {
            _ if table.scene().is_busy() => {}
            Setup::Dice(_) => self.start(table, Game::new(setup, seating)),
            Setup::Arena(rules, _) => self.deal(table, rules, seating),
        }
    }

    pub fn start(&'static self, table: &'static Table, game: Game) {
        let was_set = table.scene().is_set;
        table.deal.advance();
        // The player agreed to replace the game that they saw, not moves since made in another tab.
        if !(self.catch_up(table) && table.is_under_way()) {
            table.record.write().game = game;
            self.save(table);
        }
        table.show(usize::MAX, Activity::Waiting);
        self.settle(table, PACE_MILLISECONDS);
        if was_set {
            self.announce_turn(table, "");
            focus::rescue();
        }
    }

    /// Drops any animation or thinking, shows the game as it stands, and lets play go on.
    pub(super) fn settle(&'static self, table: &'static Table, computers_pause: u32) {
        if table.scene().activity == Activity::Dealing {
            return;
        }
        table.revision.advance();
        table.show(usize::MAX, Activity::Waiting);
        self.refresh_words();
        self.consult_coach(table);
        if table.scene().is_computers_turn() {
            table.change_scene(&|scene| scene.activity = Activity::Thinking);
            if self.is_current(table) {
                self.play_computer(table, computers_pause);
            }
        }
    }

    fn play_computer(&'static self, table: &'static Table, pause: u32) {
        let (scene, is_current, pace) =
            (table.scene(), table.revision.ticket(), TimeoutFuture::new(pause));
        let Some(level) = scene.seating.level_of(scene.turn()) else { return };
        let thinking = async move {
            let choice = bot::choose(level, &scene.position, advisor(), &mut page::entropy()).await;
            spawn(async move {
                pace.await;
                if let Some(action) = choice.filter(|_| is_current()) {
                    self.commit(table, action);
                }
            });
        };
        slices::run(thinking, is_current);
    }

    /// Tells screen readers `news`, then whose turn it is.
    pub(super) fn announce_turn(&'static self, table: &Table, news: &str) {
        let scene = table.scene();
        self.announce(
            [news, " ", &self.words().prompt(&scene.position, scene.is_computers_turn())].concat(),
        );
    }
}
