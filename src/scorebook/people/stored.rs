//! The roster as it is written down.

use face_a_face::save::SaveError;
use face_a_face::{ByPlayer, Level, Name};
use serde::Deserialize;

use super::{Avatar, Latest, PersonFacts, Roster};
use crate::scorebook::record::{Entries, Record, from_json, version_of, versioned};
use crate::scorebook::stamps::Dated;
use crate::scorebook::{Id, Timestamp};

const VERSION: u32 = 2;
/// In a backup, the removed and the joined included. Matching them takes their number squared.
pub const MAX_ENTRIES: usize = 500;

#[derive(Deserialize)]
struct Version1 {
    people: Entries<PersonVersion1>,
    pair: ByPlayer<Id>,
    alone: Id,
    level: Level,
}

#[derive(Deserialize)]
struct PersonVersion1 {
    id: Id,
    name: String,
    number: usize,
    avatar: Avatar,
    removed: bool,
}

impl From<Version1> for Roster {
    fn from(Version1 { mut people, pair, alone, level }: Version1) -> Self {
        let founders = people.first_chunk().map_or(pair, |[one, two]| ByPlayer([one.id, two.id]));
        let mut roster = Self::empty(founders);
        roster.entries.extend(people.drain(..).map(|person| PersonFacts {
            id: person.id,
            number: person.number,
            name: Dated::never(person.name),
            avatar: Dated::never(person.avatar),
            removed: Dated::never(person.removed),
        }));
        roster.entries.odd = people.odd;
        let latest = Latest { founders, pair, alone, solver: alone };
        Self { latest, old_level: Some(level), ..roster }
    }
}

impl Roster {
    /// As it is written, which [`Self::in_order`] must put right before any use.
    pub(in crate::scorebook) fn parse(text: &str) -> Result<Self, SaveError> {
        match version_of(text, VERSION)? {
            1 => from_json::<Version1>(text).map(Self::from),
            _ => from_json(text),
        }
    }

    pub(in crate::scorebook) fn is_too_long(&self) -> bool {
        self.entries.len().max(self.identities.len()) > MAX_ENTRIES
    }

    /// Whatever order or repeats the text had, merging it into nothing leaves none.
    pub(in crate::scorebook) fn in_order(self) -> Self {
        let mut roster =
            Self { latest: self.latest, old_level: self.old_level, ..Self::empty(self.founders()) };
        roster.merge(&self);
        roster.keep_two();
        roster.entries.odd = self.entries.odd;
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

    /// Stamps the names and faces that version 1 knew.
    pub(in crate::scorebook) fn stamp_unstamped(&mut self, at: Timestamp) {
        for entry in self.entries.iter_mut() {
            entry.avatar.at = at;
            if !entry.name.value.is_empty() {
                entry.name.at = at;
            }
        }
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
        self.entries.odd
    }
}
