//! Loading, saving, and keeping in step with other tabs.

use face_a_face::GameKind;
use face_a_face::save::SaveError;

use super::slot::{AnySlot, Aside, SlotName};
use super::{Command, Controller, Notice};
use crate::scorebook::{Record, Roster, SavedGame, Tip};

impl Controller {
    pub(super) fn load(&mut self) {
        self.read_news(true);
        for kind in GameKind::BOTH {
            self.bring_back(kind);
        }
        self.list_asides();
        self.send_outbox();
    }

    /// Adopts what other tabs have saved. Every change starts with this, so that a stale tab never
    /// overwrites newer moves.
    pub(super) fn catch_up(&mut self) {
        for name in self.read_news(false) {
            match name {
                SlotName::Game(kind) => self.follow_saved_game(kind),
                SlotName::Outbox => self.list_history(),
                _ => {}
            }
        }
    }

    /// Returns the slots that have changed.
    fn read_news(&mut self, at_start: bool) -> Vec<SlotName> {
        let (mut changed, mut game_texts, mut set_aside) = (Vec::new(), Vec::new(), false);
        for slot in self.shelf.slots() {
            let Some(text) = slot.stored().news(&*self.world) else { continue };
            let name = slot.stored().name;
            match slot.adopt(&text) {
                Ok(()) => changed.push(name),
                // A newer release is using that key right now: leave it alone.
                Err(SaveError::Newer) if !at_start => {
                    slot.stored().is_frozen = true;
                    self.notices.set(Notice::NewerTab, true);
                }
                Err(error) => {
                    self.notices.show(Notice::Unreadable(
                        slot.stored().set_aside(&text, &*self.world),
                        error,
                    ));
                    set_aside = true;
                }
            }
            if let SlotName::Game(kind) = name {
                game_texts.push((kind, text));
            }
        }
        if at_start && !self.shelf.roster.was_ever_stored() {
            let founded = Roster::founded(&self.shelf.settings.names, self.shelf.roster.founders());
            *self.shelf.roster.amend() = founded;
        }
        for (kind, text) in game_texts {
            self.upgrade_game(kind, &text);
        }
        if set_aside {
            self.list_asides();
        }
        changed
    }

    /// Version 1 kept the series with the game, and knew no people.
    fn upgrade_game(&mut self, kind: GameKind, text: &str) {
        if let Some(series) = SavedGame::series_in(text) {
            let founders = self.shelf.roster.founders();
            self.shelf.series.amend().carry_over(kind, series, founders);
        }
        let Some(saved) =
            self.shelf.game(kind).filter(|saved| saved.id.is_none() || saved.sides.is_none())
        else {
            return;
        };
        let sides = self.shelf.roster.seat(saved.game.seating().computer);
        let upgraded =
            SavedGame { id: Some(self.world.new_id()), sides: Some(sides), ..saved.clone() };
        *self.shelf.game_slot(kind).amend() = Some(upgraded);
        self.shelf.progress.amend().learn(Tip::of_game(kind));
    }

    /// A game set aside by an older release comes back once one can open it, if none is under way.
    fn bring_back(&mut self, kind: GameKind) {
        let world = &*self.world;
        let Some(aside) = SlotName::Game(kind).asides(world).pop() else { return };
        let is_free =
            self.shelf.under_way(kind).is_none() && !self.shelf.game_slot(kind).stored().is_frozen;
        let text = world.read(&aside.key()).unwrap_or_default();
        let opens = || Option::<SavedGame>::read(kind.code(), &text).is_ok();
        if is_free && opens() && world.write(kind.code(), &text).is_ok() {
            aside.discard(world);
            self.read_news(true);
        }
    }

    /// Once anything has changed, writes all that is unsaved.
    pub(super) fn save(&mut self) {
        let mut slots = self.shelf.slots();
        if !slots.iter_mut().fold(false, |any, slot| slot.take_changed() | any) {
            return;
        }
        let mut has_failed = false;
        for slot in slots {
            let is_due = slot.stored().is_unsaved && !slot.stored().is_frozen;
            let Some(text) = is_due.then(|| slot.text()).flatten() else { continue };
            let stored = slot.stored();
            if self.world.write(stored.name.code(), &text).is_ok() {
                (stored.seen, stored.is_unsaved) = (Some(text), false);
            } else {
                has_failed = true;
                // What follows would refer to people whom a reload won't know.
                if stored.name == SlotName::People && stored.seen.is_none() {
                    break;
                }
            }
        }
        self.notices.set(Notice::NotSaving, has_failed);
    }

    fn list_asides(&mut self) {
        let mut asides = Vec::new();
        for slot in self.shelf.slots() {
            let stored = slot.stored();
            asides.extend(stored.name.asides(&*self.world));
            let blocks = |notice: &Notice| matches!(notice, Notice::Unreadable(Aside { slot, number: None }, _) if *slot == stored.name);
            if stored.is_frozen && self.notices.shown.iter().any(blocks) {
                asides.push(Aside { slot: stored.name, number: None });
            }
        }
        self.shelf.asides = asides;
    }

    pub(super) fn download_aside(&mut self, aside: Aside) {
        if let Some(text) = self.world.read(&aside.key()) {
            let name = format!("face-a-face-{}.json", aside.key().replace(':', "-"));
            self.command(Command::Offer { name, text, by_sheet: false });
        }
    }

    pub(super) fn discard_aside(&mut self, aside: Aside) {
        aside.discard(&*self.world);
        self.notices.clear(
            &|notice| matches!(notice, Notice::Unreadable(shown, _) if shown.slot == aside.slot),
        );
        self.catch_up();
        self.list_asides();
        // There may be room now for what couldn't be saved.
        self.shelf.progress.change();
    }
}
