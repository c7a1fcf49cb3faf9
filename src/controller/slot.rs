//! One stored record, which other tabs may be writing too.

use std::ops::Deref;

use face_a_face::GameKind;
use face_a_face::save::SaveError;

use super::World;
use crate::scorebook::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotName {
    Settings,
    People,
    Series,
    Progress,
    Outbox,
    Game(GameKind),
}

impl SlotName {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::People => "people",
            Self::Series => "series",
            Self::Progress => "progress",
            Self::Outbox => "outbox",
            Self::Game(kind) => kind.code(),
        }
    }

    /// What has been set aside from this slot, oldest first.
    pub(super) fn asides(self, world: &dyn World) -> Vec<Aside> {
        self.asides_after(0, world).into_iter().map(|(aside, _)| aside).collect()
    }

    fn asides_after(self, number: usize, world: &dyn World) -> Vec<(Aside, String)> {
        let later = (number + 1..).map(|number| Aside { slot: self, number: Some(number) });
        later.map_while(|aside| Some((aside, world.read(&aside.key())?))).collect()
    }
}

/// A text that couldn't be opened, and is kept untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aside {
    pub slot: SlotName,
    /// `None` if there was no room to move it, so that it still blocks its slot.
    pub number: Option<usize>,
}

impl Aside {
    pub(super) fn key(self) -> String {
        let slot = self.slot.code();
        self.number.map_or(slot.to_owned(), |number| format!("{slot}:aside:{number}"))
    }

    /// The later ones move down, since a gap would hide them.
    pub(super) fn discard(self, world: &dyn World) {
        let mut free = self;
        world.remove(&free.key());
        let Some(number) = self.number else { return };
        for (aside, text) in self.slot.asides_after(number, world) {
            if relocate(world, &text, &aside.key(), &free.key()) {
                free = aside;
            }
        }
    }
}

/// Moves a text that may be too large to be stored twice. If it can't be, it stays where it was.
fn relocate(world: &dyn World, text: &str, from: &str, to: &str) -> bool {
    if world.write(to, text).is_ok() {
        world.remove(from);
        return true;
    }
    // Unless a smaller text can go there and this one can be written back, removing it would lose it.
    let is_only_room = world.write(to, "").is_ok() && world.write(from, text).is_ok();
    if is_only_room {
        world.remove(from);
        if world.write(to, text).is_ok() {
            return true;
        }
    }
    world.remove(to);
    if is_only_room {
        let _ = world.write(from, text);
    }
    false
}

/// What a slot knows of its stored text.
pub(super) struct Stored {
    pub name: SlotName,
    /// What this tab last read or wrote.
    pub seen: Option<String>,
    /// The value in memory is not the one stored.
    pub is_unsaved: bool,
    /// The key holds something that this tab must not overwrite.
    pub is_frozen: bool,
}

impl Stored {
    /// The stored text, unless this tab has already seen it.
    pub fn news(&mut self, world: &dyn World) -> Option<String> {
        let stored = world.read(self.name.code());
        if stored == self.seen {
            return None;
        }
        // The site's data was cleared, or another tab set the text aside: ours is the only copy.
        self.is_unsaved |= stored.is_none();
        self.is_frozen = false;
        self.seen.clone_from(&stored);
        stored
    }

    pub fn set_aside(&mut self, text: &str, world: &dyn World) -> Aside {
        let aside = Aside { slot: self.name, number: Some(self.name.asides(world).len() + 1) };
        self.is_frozen = !relocate(world, text, self.name.code(), &aside.key());
        if self.is_frozen {
            return Aside { number: None, ..aside };
        }
        (self.seen, self.is_unsaved) = (None, true);
        aside
    }
}

pub struct Slot<T> {
    value: T,
    stored: Stored,
    /// It was changed during this update.
    is_changed: bool,
}

impl<T> Slot<T> {
    pub(super) const fn new(name: SlotName, value: T) -> Self {
        Self {
            value,
            stored: Stored { name, seen: None, is_unsaved: false, is_frozen: false },
            is_changed: false,
        }
    }

    /// It will be saved at the end of this update.
    pub(super) const fn change(&mut self) -> &mut T {
        self.is_changed = true;
        self.amend()
    }

    /// It will be saved with the next change to anything. A mere visit then writes nothing.
    pub(super) const fn amend(&mut self) -> &mut T {
        self.stored.is_unsaved = true;
        &mut self.value
    }

    pub(super) const fn was_ever_stored(&self) -> bool {
        self.stored.seen.is_some()
    }
}

impl<T> Deref for Slot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A slot, whatever it holds.
pub(super) trait AnySlot {
    fn stored(&mut self) -> &mut Stored;
    fn take_changed(&mut self) -> bool;
    fn adopt(&mut self, text: &str) -> Result<(), SaveError>;
    /// `None` if there is nothing to store.
    fn text(&self) -> Option<String>;
}

impl<T: Record> AnySlot for Slot<T> {
    fn stored(&mut self) -> &mut Stored {
        &mut self.stored
    }

    fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.is_changed)
    }

    fn adopt(&mut self, text: &str) -> Result<(), SaveError> {
        self.value = T::read(self.stored.name.code(), text)?;
        self.stored.is_unsaved = false;
        Ok(())
    }

    fn text(&self) -> Option<String> {
        self.value.write()
    }
}
