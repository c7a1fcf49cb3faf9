//! Every cup that a device knows of.

use face_a_face::Mode;
use face_a_face::save::{self, SaveError};
use serde::{Deserialize, Serialize};

use super::{Cup, End, Entrant, Fixture, Rank};
use crate::scorebook::record::{Entries, Record, versioned};
use crate::scorebook::stamps::Dated;
use crate::scorebook::{Id, Identities, People, Timestamp, Who};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cups {
    /// Sorted by id.
    cups: Entries<Cup>,
}

impl Cups {
    pub fn all(&self) -> &[Cup] {
        &self.cups
    }

    pub fn get(&self, id: Id) -> Option<&Cup> {
        self.cups.iter().find(|cup| cup.id == id)
    }

    /// The one under way, or else the last to be set up. An import can leave two under way, and the
    /// older then waits for the newer to end.
    pub fn current(&self) -> Option<&Cup> {
        self.cups.iter().max_by_key(|cup| (cup.is_under_way(), cup.began))
    }

    /// Whether a cup has been set up since `cup` ended.
    pub fn has_successor(&self, cup: &Cup) -> bool {
        cup.ended().is_some_and(|ended| self.cups.iter().any(|other| other.began > ended))
    }

    /// Those that have a champion, the latest first.
    pub fn won(&self) -> Vec<&Cup> {
        let mut won: Vec<&Cup> = Vec::new();
        for cup in self.cups.iter().filter(|cup| cup.champion().is_some()) {
            won.insert(won.partition_point(|other| other.ended() > cup.ended()), cup);
        }
        won
    }

    /// Each champion with their number of cups, the most first, then the latest.
    pub fn titles(&self, identities: &Identities) -> Vec<(Who, usize)> {
        let won = self.won();
        let champions: Vec<Who> =
            won.iter().filter_map(|cup| cup.champion()).map(|who| identities.who(who)).collect();
        let mut titles: Vec<(Who, usize)> = Vec::new();
        for who in &champions {
            if titles.iter().all(|title| title.0 != *who) {
                let count = champions.iter().filter(|&other| other == who).count();
                titles.insert(titles.partition_point(|it| it.1 >= count), (who.clone(), count));
            }
        }
        titles
    }

    /// It does nothing unless the entrants can make a cup.
    pub fn begin(&mut self, id: Id, mode: Mode, entrants: Vec<Who>, now: Timestamp) {
        if let Some(cup) = Cup::new(id, self.stamp(now), mode, entrants) {
            self.put(cup);
        }
    }

    pub fn withdraw(&mut self, id: Id, entrant: Entrant) {
        self.change(id, |cup| cup.withdraw(entrant));
    }

    pub fn postpone(&mut self, id: Id, fixture: Fixture, now: Timestamp) {
        let at = self.stamp(now);
        self.change(id, |cup| cup.postpone(Dated { at, value: fixture }));
    }

    /// With no ranks, it has no champion.
    pub fn end(&mut self, id: Id, ranks: Vec<Rank>, now: Timestamp) {
        let at = self.stamp(now);
        self.change(id, |cup| cup.end = Some(End { at, ranks }));
    }

    pub(in crate::scorebook) fn merge(&mut self, other: &Self) {
        other.cups.iter().for_each(|cup| self.put(cup.clone()));
    }

    /// Leaves out the cups of people whom nobody knows, and returns how many there were.
    pub(in crate::scorebook) fn drop_strangers(&mut self, people: &People) -> usize {
        let count = self.cups.len();
        let is_known = |who: &Who| who.person().is_none_or(|id| people.get(id).is_some());
        self.cups.retain(|cup| cup.entrants.iter().all(is_known));
        count - self.cups.len()
    }

    fn put(&mut self, cup: Cup) {
        self.cups.put(cup, |cup| cup.id, Cup::absorb);
    }

    fn change(&mut self, id: Id, change: impl FnOnce(&mut Cup)) {
        if let Some(cup) = self.cups.iter_mut().find(|cup| cup.id == id && cup.is_under_way()) {
            change(cup);
        }
    }

    fn stamp(&self, now: Timestamp) -> Timestamp {
        let latest = |cup: &Cup| {
            let stamps = cup.postponed.iter().map(|later| later.at).chain(cup.ended());
            stamps.fold(cup.began, Timestamp::max)
        };
        now.after(self.cups.iter().map(latest).max().unwrap_or_default())
    }
}

impl Record for Cups {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        let (mut written, mut cups): (Self, _) = (save::read(text, VERSION)?, Self::default());
        let count = written.cups.len() + written.cups.odd;
        written.cups.retain(Cup::is_sound);
        cups.merge(&written);
        cups.cups.odd = count - written.cups.len();
        Ok(cups)
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.cups.odd
    }
}
