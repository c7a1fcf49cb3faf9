//! The household: facts about people, and the changes that can be made to them.

mod identities;
mod merge;
mod person;
mod stored;

use std::ops::Deref;

use face_a_face::{ByPlayer, Computer, Level, Name, Player};
pub use identities::Identities;
pub use person::{Avatar, MAX_PEOPLE, People, Person};
use serde::{Deserialize, Serialize};
pub use stored::MAX_ENTRIES;

use super::record::Entries;
use super::stamps::Dated;
use super::{Id, Sides, Timestamp, Who};

/// Someone as one device first knew them. A person may be several entries, joined.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PersonFacts {
    id: Id,
    number: usize,
    name: Dated<String>,
    avatar: Dated<Avatar>,
    removed: Dated<bool>,
}

impl PersonFacts {
    fn absorb(&mut self, other: Self) {
        self.number = self.number.min(other.number);
        self.name = other.name.max(self.name.clone());
        self.avatar = self.avatar.max(other.avatar);
        self.removed = self.removed.max(other.removed);
    }
}

/// Who last did what on this device. It isn't merged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Latest {
    /// The device's first two, to whom the first release's series belong.
    founders: ByPlayer<Id>,
    pair: ByPlayer<Id>,
    alone: Id,
    solver: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    TooLong,
    Invisible,
    Taken,
}

/// It always has two people who aren't removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Sorted by id.
    #[serde(rename = "people")]
    entries: Entries<PersonFacts>,
    #[serde(rename = "joins")]
    identities: Identities,
    latest: Latest,
    /// Version 1's one level for everybody, until the upgrade has given it to someone.
    #[serde(skip)]
    pub(super) old_level: Option<Level>,
    #[serde(skip)]
    people: People,
}

impl Deref for Roster {
    type Target = People;

    fn deref(&self) -> &People {
        &self.people
    }
}

impl Roster {
    fn empty(founders: ByPlayer<Id>) -> Self {
        let first = founders[Player::One];
        Self {
            entries: Entries::default(),
            identities: Identities::default(),
            latest: Latest { founders, pair: founders, alone: first, solver: first },
            old_level: None,
            people: People::default(),
        }
    }

    /// A device's first two people, from the names that it had before there were people.
    pub fn founded(names: &ByPlayer<Name>, founders: ByPlayer<Id>) -> Self {
        let mut roster = Self::empty(founders);
        for (name, id) in names.0.iter().zip(founders.0) {
            roster.add(id);
            if !name.is_blank() {
                roster.set_name(id, &roster.free_name(name), Timestamp::UPGRADED);
            }
        }
        roster
    }

    pub const fn founders(&self) -> ByPlayer<Id> {
        self.latest.founders
    }

    /// A guest, with a face that nobody has.
    pub fn add(&mut self, id: Id) {
        let highest = self.all().iter().map(|person| person.number).max().unwrap_or(0);
        let guest = PersonFacts {
            id,
            number: highest.saturating_add(1),
            name: Dated::default(),
            avatar: Dated::never(self.free_avatar().unwrap_or(Avatar::Fox)),
            removed: Dated::never(false),
        };
        self.entries.put(guest, |entry| entry.id, PersonFacts::absorb);
        self.work_out();
    }

    /// The name that was typed for the person with `id`, if they may have it.
    pub fn check_name(&self, id: Id, typed: &str) -> Result<Name, NameFault> {
        let name = Name::new(typed).map_err(|_| NameFault::TooLong)?;
        if name.is_blank() && !name.as_str().is_empty() {
            Err(NameFault::Invisible)
        } else if self.present().any(|other| other.id != id && other.goes_by(&name)) {
            Err(NameFault::Taken)
        } else {
            Ok(name)
        }
    }

    /// A blank name makes them a guest again.
    pub fn rename(&mut self, id: Id, name: &Name, now: Timestamp) {
        let at = self.stamp(now);
        // Naming a guest is how someone comes to a device, which is later news than an old removal.
        if self.get(id).is_some_and(|person| person.name.is_blank()) {
            self.change(id, |entry| entry.removed = Dated { at, value: false });
        }
        self.set_name(id, name, at);
    }

    /// Whoever had that face gets theirs in exchange: a child knows people by their faces.
    pub fn pick_avatar(&mut self, id: Id, avatar: Avatar, now: Timestamp) {
        let at = self.stamp(now);
        let holder = self.present().find(|person| person.avatar == avatar).map(|person| person.id);
        if let Some((holder, before)) = holder.zip(self.get(id).map(|person| person.avatar)) {
            self.set_avatar(holder, before, at);
        }
        self.set_avatar(id, avatar, at);
    }

    pub fn remove(&mut self, id: Id, now: Timestamp) {
        let at = self.stamp(now);
        self.change(id, |entry| entry.removed = Dated { at, value: true });
        self.keep_two();
    }

    pub fn bring_back(&mut self, id: Id, now: Timestamp) {
        let at = self.stamp(now);
        let is_taken = |person: &&Person| self.present().any(|other| other.avatar == person.avatar);
        if let Some(free) = self.get(id).filter(is_taken).and(self.free_avatar()) {
            self.set_avatar(id, free, at);
        }
        self.change(id, |entry| entry.removed = Dated { at, value: false });
    }

    /// Makes one person of two, for good, with the name and the face of `kept`.
    pub fn join(&mut self, id: Id, kept: Id, now: Timestamp) {
        let Some(Person { name, avatar, .. }) = self.get(kept).cloned() else { return };
        let at = self.stamp(now);
        self.identities.join(id, kept);
        self.change(kept, |entry| entry.removed = Dated { at, value: false });
        self.set_name(kept, &name, at);
        self.set_avatar(kept, avatar, at);
        self.tell_apart();
    }

    /// Who plays a game for which nobody was named: the last to play such a game.
    pub fn seat(&self, computer: Option<Computer>) -> Sides {
        let Some(Computer { level, seat }) = computer else {
            let [one, two] = self.latest.pair.0;
            let one = self.or_another(one, Some(two));
            return ByPlayer([one, self.or_another(two, Some(one))].map(Who::Person));
        };
        let mut sides =
            ByPlayer::from_fn(|_| Who::Person(self.or_another(self.latest.alone, None)));
        sides[seat] = Who::Computer(level);
        sides
    }

    pub fn remember(&mut self, sides: &Sides) {
        match &sides.0 {
            [Who::Person(one), Who::Person(two)] => self.latest.pair = ByPlayer([*one, *two]),
            [Who::Person(id), Who::Computer(_)] | [Who::Computer(_), Who::Person(id)] => {
                self.latest.alone = *id
            }
            _ => {}
        }
    }

    /// The last person to play the computer.
    pub fn alone(&self) -> Id {
        self.or_another(self.latest.alone, None)
    }

    /// Whose turn it is at the puzzles.
    pub fn solver(&self) -> Id {
        self.or_another(self.latest.solver, None)
    }

    pub const fn set_solver(&mut self, id: Id) {
        self.latest.solver = id;
    }

    /// The person with `id` if they are here, or else the first who is. Never the one `taken`.
    fn or_another(&self, id: Id, taken: Option<Id>) -> Id {
        let (id, taken) = (self.identities.of(id), taken.map(|id| self.identities.of(id)));
        let others = || self.present().map(|person| person.id).filter(|&id| Some(id) != taken);
        others().find(|&other| other == id).or_else(|| others().next()).unwrap_or(id)
    }

    fn stamp(&self, now: Timestamp) -> Timestamp {
        let stamps = self.entries.iter().flat_map(|it| [it.name.at, it.avatar.at, it.removed.at]);
        now.after(stamps.max().unwrap_or_default())
    }

    fn set_name(&mut self, id: Id, name: &Name, at: Timestamp) {
        self.change(id, |entry| entry.name = Dated { at, value: name.as_str().to_owned() });
    }

    fn set_avatar(&mut self, id: Id, value: Avatar, at: Timestamp) {
        self.change(id, |entry| entry.avatar = Dated { at, value });
    }

    fn change(&mut self, id: Id, change: impl FnMut(&mut PersonFacts)) {
        let is_theirs =
            |entry: &&mut PersonFacts| self.identities.of(entry.id) == self.identities.of(id);
        self.entries.iter_mut().filter(is_theirs).for_each(change);
        self.work_out();
    }

    /// One entry for each person, with the latest of all that is known of them.
    fn wholes(&self) -> Vec<PersonFacts> {
        let mut wholes = Entries::default();
        for entry in self.entries.iter() {
            let whole = PersonFacts { id: self.identities.of(entry.id), ..entry.clone() };
            wholes.put(whole, |entry| entry.id, PersonFacts::absorb);
        }
        std::mem::take(&mut wholes)
    }

    fn work_out(&mut self) {
        self.people = People::new(self.wholes(), &self.identities);
    }

    /// A guest steps in if fewer than two are left. Their id follows from the facts, so that two
    /// devices in the same case add the same one.
    fn keep_two(&mut self) {
        while self.present().count() < 2 {
            let last = self.entries.last().map_or(0, |entry| entry.id.0);
            let mut ids = (1..).map(|step| Id(last.wrapping_add(step)));
            self.add(ids.find(|&id| self.get(id).is_none()).unwrap_or_default());
        }
    }
}
