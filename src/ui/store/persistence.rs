//! Saving, loading, and keeping in step with other tabs.

use std::sync::atomic::Ordering::Relaxed;

use face_a_face::Settings;
use face_a_face::save::{self, SaveError};
use leptos::prelude::*;

use super::table::Record;
use super::{GameStore, Notice, Table};
use crate::text::Phrase;
use crate::ui::browser::page;
use crate::ui::browser::storage::{NotSaved, Slot};

/// The tab where a move was made plays the computer's reply. Others step in only if it doesn't.
const OTHER_TABS_PATIENCE_MILLISECONDS: u32 = 4000;

impl GameStore {
    pub(super) fn load(&'static self) {
        self.catch_up_on_settings(true);
        for table in &self.tables {
            self.read_table(table, true);
            // A save set aside by an older release comes back once one can open it.
            let opens = |text: String| save::read_game(table.kind, &text).is_ok();
            if !table.is_under_way()
                && table.slot.asides().pop().is_some_and(opens)
                && table.slot.bring_back().is_ok()
            {
                self.read_table(table, true);
            }
        }
        // A page that was frozen or kept for Back gets no storage events.
        for event in ["storage", "pageshow", "visibilitychange"] {
            page::listen(event, |_| {
                self.catch_up_on_settings(false);
                for table in &self.tables {
                    self.catch_up(table);
                }
            });
        }
    }

    /// Adopts what another tab has saved, and says whether there was anything. Every change starts
    /// with this, so a stale tab never overwrites newer moves.
    pub(super) fn catch_up(&'static self, table: &'static Table) -> bool {
        self.read_table(table, false)
    }

    fn read_table(&'static self, table: &'static Table, at_start: bool) -> bool {
        let Some(text) = table.slot.news() else { return false };
        match save::read_game(table.kind, &text) {
            Ok((game, series)) => {
                table.record.set(Record { game, series });
                self.settle(table, OTHER_TABS_PATIENCE_MILLISECONDS);
                true
            }
            Err(error) => {
                self.protect(&table.slot, &text, Phrase::of_game(table.kind), error, at_start);
                false
            }
        }
    }

    pub(super) fn catch_up_on_settings(&'static self, at_start: bool) {
        let Some(text) = self.settings_slot.news() else { return };
        match save::read_settings(&text) {
            Ok(settings) => self.apply_settings(settings),
            Err(error) => {
                self.protect(&self.settings_slot, &text, Phrase::Settings, error, at_start)
            }
        }
    }

    /// Makes sure that a save which can't be opened is never overwritten.
    fn protect(&self, slot: &Slot, text: &str, subject: Phrase, error: SaveError, at_start: bool) {
        if error == SaveError::Newer && !at_start {
            // A newer release is using that key right now: leave it alone.
            slot.freeze();
            self.notify(Notice::NewerTab);
        } else {
            self.notify(Notice::SetAside(subject, error));
            self.check(slot.set_aside(text));
        }
    }

    pub(super) fn save(&self, table: &Table) {
        let record = table.record.read();
        self.check(table.slot.write(save::write_game(&record.game, record.series)));
    }

    pub(super) fn save_settings(&self, settings: &Settings) {
        self.check(self.settings_slot.write(save::write_settings(settings)));
    }

    fn check(&self, saved: Result<(), NotSaved>) {
        if saved.is_err() && !self.has_said_not_saving.swap(true, Relaxed) {
            self.notify(Notice::NotSaving);
        }
    }
}
