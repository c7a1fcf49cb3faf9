//! The roster as it is written down.

use face_a_face::Name;

use super::Roster;
use crate::scorebook::migrate;
use crate::scorebook::record::{Record, SaveError, from_json, version_of, versioned};

const VERSION: u32 = 3;
/// In a backup, the removed and the joined included. Matching them takes their number squared.
pub const MAX_ENTRIES: usize = 500;

impl Roster {
    /// As it is written, which [`Self::in_order`] must put right before any use.
    pub(in crate::scorebook) fn parse(text: &str) -> Result<Self, SaveError> {
        match version_of(text, VERSION)? {
            VERSION => from_json(text),
            older => migrate::people(older, text),
        }
    }

    pub(in crate::scorebook) fn is_too_long(&self) -> bool {
        self.entries.len().max(self.ties.len()).max(self.erased.len()) > MAX_ENTRIES
    }

    /// Whatever order or repeats the text had, merging it into nothing leaves none.
    pub(in crate::scorebook) fn in_order(self) -> Self {
        let mut roster = Self::of_facts(Default::default(), Default::default(), self.latest);
        roster.merge(&self);
        roster.keep_two();
        roster.entries.odd = self.odd_entries();
        roster
    }

    /// Cuts the names that are too long, and returns them as they now are.
    pub(in crate::scorebook) fn shorten_names(&mut self) -> Vec<Name> {
        let too_long =
            self.entries.iter_mut().filter(|entry| Name::new(&entry.name.value).is_err());
        let shortened = too_long.map(|entry| {
            let name = Name::shortened(&entry.name.value);
            name.as_str().clone_into(&mut entry.name.value);
            name
        });
        shortened.collect()
    }
}

impl Record for Roster {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        Self::parse(text).map(Self::in_order)
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.entries.odd + self.ties.odd
    }
}
