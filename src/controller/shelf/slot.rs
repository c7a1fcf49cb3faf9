//! One stored record, which other tabs may be writing too.

use std::ops::Deref;

use super::aside::{Aside, relocate};
use crate::controller::World;
use crate::scorebook::{Part, Record, SaveError};

/// What a slot knows of its stored text.
pub(super) struct Stored {
    pub part: Part,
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
        let stored = world.read(self.part.code());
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
        let aside = Aside { part: self.part, number: Some(Aside::all(self.part, world).len() + 1) };
        self.is_frozen = !relocate(world, text, self.part.code(), &aside.key());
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
    /// It grows whenever the value may have changed, here or in another tab.
    revision: u64,
}

impl<T> Slot<T> {
    pub(super) const fn new(part: Part, value: T) -> Self {
        Self {
            value,
            stored: Stored { part, seen: None, is_unsaved: false, is_frozen: false },
            is_changed: false,
            revision: 0,
        }
    }

    /// It will be saved at the end of this update.
    pub(in crate::controller) const fn change(&mut self) -> &mut T {
        self.is_changed = true;
        self.amend()
    }

    /// It will be saved with the next change to anything. A mere visit then writes nothing.
    pub(super) const fn amend(&mut self) -> &mut T {
        self.stored.is_unsaved = true;
        self.revision += 1;
        &mut self.value
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) const fn was_ever_stored(&self) -> bool {
        self.stored.seen.is_some()
    }
}

impl<T: PartialEq> Slot<T> {
    /// Amends it, unless it holds that already.
    pub(super) fn hold(&mut self, value: T) {
        if self.value != value {
            *self.amend() = value;
        }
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
    fn is_changed(&mut self) -> &mut bool;
    fn revision(&self) -> u64;
    /// It fails too if only some entries make sense, though it then keeps those.
    fn adopt(&mut self, text: &str) -> Result<(), SaveError>;
    fn text(&self) -> String;
}

impl<T: Record> AnySlot for Slot<T> {
    fn stored(&mut self) -> &mut Stored {
        &mut self.stored
    }

    fn is_changed(&mut self) -> &mut bool {
        &mut self.is_changed
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn adopt(&mut self, text: &str) -> Result<(), SaveError> {
        self.value = T::read(self.stored.part.code(), text)?;
        self.revision += 1;
        // What could be read must be written back at once: its text is about to be set aside.
        self.is_changed |= self.value.odd_entries() > 0;
        // A text that was migrated mustn't be migrated again once the rest has moved on.
        self.stored.is_unsaved = self.value.write() != text;
        if self.value.odd_entries() > 0 { Err(SaveError::Damaged) } else { Ok(()) }
    }

    fn text(&self) -> String {
        self.value.write()
    }
}
