//! Loading, saving, and keeping in step with other tabs.

use face_a_face::GameKind;

use super::{AnySlot, Aside, Shelf};
use crate::controller::{Notice, Notices, World};
use crate::scorebook::{Part, Record, Roster, SaveError, SavedGames, Timestamp, migrate};

impl Shelf {
    /// Adopts what other tabs have saved, or at the start all that there is.
    pub(in crate::controller) fn catch_up(&mut self, world: &dyn World, notices: &mut Notices) {
        self.read_news(world, notices);
        // The import may only have been under way in another tab.
        if self.progress.games_to_import == 0 {
            notices.clear(&|notice| matches!(notice, Notice::ImportCutShort(_)));
        }
        if !std::mem::replace(&mut self.is_loaded, true) {
            GameKind::BOTH.into_iter().for_each(|kind| self.bring_back(kind, world, notices));
            self.list_asides(world, notices);
            if self.progress.games_to_import > 0 {
                notices.show(Notice::ImportCutShort(self.progress.games_to_import));
            }
        }
    }

    fn read_news(&mut self, world: &dyn World, notices: &mut Notices) {
        let (at_start, mut news, mut has_set_aside) = (!self.is_loaded, Vec::new(), false);
        for slot in self.slots() {
            let Some(text) = slot.stored().news(world) else { continue };
            match slot.adopt(&text) {
                Ok(()) => {}
                // A newer release is using that key right now: leave it alone.
                Err(SaveError::Newer) if !at_start => {
                    slot.stored().is_frozen = true;
                    notices.set(Notice::NewerTab, true);
                }
                Err(error) => {
                    notices.show(Notice::Unreadable(slot.stored().set_aside(&text, world), error));
                    has_set_aside = true;
                }
            }
            news.push((slot.stored().part, text));
        }
        if at_start && self.roster.revision() == 0 {
            let settings = self.settings.stored().seen.as_deref().unwrap_or_default();
            let names = migrate::first_names(settings);
            *self.roster.amend() = Roster::founded(&names, self.roster.founders());
        }
        if !news.is_empty() {
            let mut book = self.book();
            let texts: Vec<_> = news.iter().map(|(part, text)| (*part, text.as_str())).collect();
            migrate::complete(&mut book, &texts, Timestamp::UNDATED, &|| world.new_id());
            self.hold(book);
        }
        if has_set_aside {
            self.list_asides(world, notices);
        }
    }

    /// Games that were set aside come back once they can be opened, unless their pairs have others
    /// under way.
    fn bring_back(&mut self, kind: GameKind, world: &dyn World, notices: &mut Notices) {
        let Some(aside) = Aside::all(Part::Games(kind), world).pop() else { return };
        let text = world.read(&aside.key()).unwrap_or_default();
        let Some(games) =
            SavedGames::read(kind.code(), &text).ok().filter(|it| it.odd_entries() == 0)
        else {
            return;
        };
        let mut book = self.book();
        let mut ours = std::mem::replace(&mut book.games[kind as usize], games);
        let at = self.next_stamp(world.now());
        migrate::complete(&mut book, &[(aside.part, &text)], at, &|| world.new_id());
        let (returning, identities) = (book.games(kind).all(), book.roster.identities());
        let is_free = |saved| ours.in_the_way_of(saved, identities).is_none();
        if returning.iter().all(is_free) && !self.games_slot(kind).stored().is_frozen {
            returning.iter().for_each(|saved| ours.replace(saved.clone(), identities));
            book.games[kind as usize] = ours;
            self.hold(book);
            self.games_slot(kind).change();
            if self.save(world, notices) {
                aside.discard(world);
            }
        }
    }

    pub(in crate::controller) fn has_changed(&mut self) -> bool {
        self.slots().into_iter().any(|slot| *slot.is_changed())
    }

    /// Once anything has changed, writes all that is unsaved. Returns whether no write failed.
    pub(in crate::controller) fn save(&mut self, world: &dyn World, notices: &mut Notices) -> bool {
        if !self.has_changed() {
            return true;
        }
        let (mut has_failed, mut has_no_people) = (false, false);
        for slot in self.slots() {
            *slot.is_changed() = false;
            // Without them, the rest would refer to people whom a reload won't know.
            if !slot.stored().is_unsaved || slot.stored().is_frozen || has_no_people {
                continue;
            }
            let (text, stored) = (slot.text(), slot.stored());
            if world.write(stored.part.code(), &text).is_ok() {
                (stored.seen, stored.is_unsaved) = (Some(text), false);
            } else {
                has_failed = true;
                has_no_people = stored.part == Part::People && stored.seen.is_none();
            }
        }
        notices.set(Notice::NotSaving, has_failed);
        !has_failed
    }

    fn list_asides(&mut self, world: &dyn World, notices: &Notices) {
        let mut asides = Vec::new();
        for slot in self.slots() {
            let stored = slot.stored();
            asides.extend(Aside::all(stored.part, world));
            let in_place = Aside { part: stored.part, number: None };
            let blocks =
                |notice: &Notice| matches!(notice, Notice::Unreadable(it, _) if *it == in_place);
            asides
                .extend((stored.is_frozen && notices.shown.iter().any(blocks)).then_some(in_place));
        }
        self.asides = asides;
    }

    pub(in crate::controller) fn discard(
        &mut self,
        aside: Aside,
        world: &dyn World,
        notices: &mut Notices,
    ) {
        aside.discard(world);
        notices
            .clear(&|notice| matches!(notice, Notice::Unreadable(it, _) if it.part == aside.part));
        self.read_news(world, notices);
        self.list_asides(world, notices);
        // There may be room now for what couldn't be saved.
        self.progress.change();
    }
}
