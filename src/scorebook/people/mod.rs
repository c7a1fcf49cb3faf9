//! The household: facts about people, and the changes that can be made to them.

mod identities;
mod likeness;
mod merge;
mod person;
mod stored;

use std::collections::BTreeSet;
use std::ops::Deref;

use face_a_face::{ByPlayer, Computer, Name, Player};
pub use identities::Identities;
pub(super) use identities::Tie;
pub use likeness::read_alike;
pub use merge::Match;
pub use person::{Avatar, MAX_PEOPLE, People, Person};
use serde::{Deserialize, Serialize};
pub use stored::MAX_ENTRIES;

use super::record::Entries;
use super::stamps::Dated;
use super::{Hat, Id, Sides, Timestamp, Who};

/// Someone as one device first knew them. A person may be several entries, joined.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PersonFacts {
    pub id: Id,
    pub number: usize,
    pub name: Dated<String>,
    pub avatar: Dated<Avatar>,
    #[serde(default, skip_serializing_if = "Dated::is_unset")]
    pub hat: Dated<Option<Hat>>,
    pub removed: Dated<bool>,
}

impl PersonFacts {
    pub fn guest(id: Id, avatar: Avatar) -> Self {
        Self {
            id,
            number: 1,
            name: Dated::default(),
            avatar: Dated::never(avatar),
            hat: Dated::never(None),
            removed: Dated::never(false),
        }
    }

    fn absorb(&mut self, other: Self) {
        self.number = self.number.min(other.number);
        self.name = other.name.max(self.name.clone());
        self.avatar = self.avatar.max(other.avatar);
        self.hat = self.hat.max(other.hat);
        self.removed = self.removed.max(other.removed);
    }
}

/// Who last did what on this device. It isn't merged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Latest {
    /// The device's first two, who own whatever it holds under nobody's name.
    pub founders: ByPlayer<Id>,
    pub pair: ByPlayer<Id>,
    pub alone: Id,
    pub solver: Id,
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
    pub(super) entries: Entries<PersonFacts>,
    /// Sorted by their ids.
    ties: Entries<Tie>,
    /// All that is kept of those who were erased.
    erased: BTreeSet<Id>,
    latest: Latest,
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
    /// It shows nobody until it has been worked out.
    pub(super) fn of_facts(
        entries: Entries<PersonFacts>,
        ties: Entries<Tie>,
        latest: Latest,
    ) -> Self {
        Self { entries, ties, erased: BTreeSet::new(), latest, people: People::default() }
    }

    /// A device's first two people. One with a blank name is a guest.
    pub fn founded(names: &ByPlayer<Name>, founders: ByPlayer<Id>) -> Self {
        let first = founders[Player::One];
        let latest = Latest { founders, pair: founders, alone: first, solver: first };
        let mut roster = Self::of_facts(Entries::default(), Entries::default(), latest);
        for (name, id) in names.0.iter().zip(founders.0) {
            roster.add(id);
            if !name.is_blank() {
                roster.set_name(id, &roster.free_name(name), Timestamp::UNDATED);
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
        let avatar = self.free_avatar().unwrap_or(Avatar::Fox);
        let guest =
            PersonFacts { number: highest.saturating_add(1), ..PersonFacts::guest(id, avatar) };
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

    pub fn wear(&mut self, id: Id, hat: Option<Hat>, now: Timestamp) {
        let at = self.stamp(now);
        self.change(id, |entry| entry.hat = Dated { at, value: hat });
    }

    pub fn remove(&mut self, id: Id, now: Timestamp) {
        let at = self.stamp(now);
        self.change(id, |entry| entry.removed = Dated { at, value: true });
        self.keep_two();
    }

    /// With a number after their name, if someone has taken it meanwhile.
    pub fn bring_back(&mut self, id: Id, now: Timestamp) {
        let Some(person) = self.get(id).filter(|person| person.removed).cloned() else { return };
        let at = self.stamp(now);
        let is_taken = self.present().any(|other| other.avatar == person.avatar);
        self.set_avatar(id, self.free_avatar().filter(|_| is_taken).unwrap_or(person.avatar), at);
        if self.present().any(|other| other.is_namesake_of(&person)) {
            self.set_name(id, &self.free_name(&person.name), at);
        }
        self.change(id, |entry| entry.removed = Dated { at, value: false });
    }

    /// Leaves nothing of them but their ids, once [`Self::forget_the_erased`] has run.
    pub(super) fn erase(&mut self, id: Id) {
        self.erased.insert(id);
        self.work_out();
    }

    pub(super) fn forget_the_erased(&mut self) {
        let theirs = self.entries.extract_if(.., |entry| self.people.is_erased(entry.id));
        self.erased.extend(theirs.map(|entry| entry.id));
        self.keep_two();
    }

    /// Makes one person of two, with the name and the face of `kept`.
    pub fn join(&mut self, id: Id, kept: Id, now: Timestamp) {
        let Some(Person { name, avatar, .. }) = self.get(id).and(self.get(kept)).cloned() else {
            return;
        };
        let at = self.stamp(now);
        self.change(kept, |entry| entry.removed = Dated { at, value: false });
        self.set_name(kept, &name, at);
        self.set_avatar(kept, avatar, at);
        let identities = self.people.identities();
        let partings = self.ties.iter_mut().filter(|tie| identities.is_between(tie, [id, kept]));
        partings.for_each(|tie| tie.is_one = Dated { at, value: true });
        self.tie([id, kept], true, now);
        self.tell_apart();
    }

    /// Says whether they are one person, later than anything said of who is who.
    pub(super) fn tie(&mut self, ids: [Id; 2], is_one: bool, now: Timestamp) {
        let at = now.after(self.ties.iter().map(|tie| tie.is_one.at).max().unwrap_or_default());
        let tie = Tie::new(ids, Dated { at, value: is_one });
        self.ties.put(tie, |tie| tie.ids, |known, new| *known = new);
        self.work_out();
    }

    fn put_tie(&mut self, tie: Tie) {
        self.ties.put(tie, |tie| tie.ids, |known, new| known.is_one = known.is_one.max(new.is_one));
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
        let (id, taken) = (self.identities().of(id), taken.map(|id| self.identities().of(id)));
        let others = || self.present().map(|person| person.id).filter(|&id| Some(id) != taken);
        others().find(|&other| other == id).or_else(|| others().next()).unwrap_or(id)
    }

    fn stamp(&self, now: Timestamp) -> Timestamp {
        let stamps =
            self.entries.iter().flat_map(|it| [it.name.at, it.avatar.at, it.hat.at, it.removed.at]);
        now.after(stamps.chain(self.ties.iter().map(|tie| tie.is_one.at)).max().unwrap_or_default())
    }

    fn set_name(&mut self, id: Id, name: &Name, at: Timestamp) {
        self.change(id, |entry| entry.name = Dated { at, value: name.as_str().to_owned() });
    }

    fn set_avatar(&mut self, id: Id, value: Avatar, at: Timestamp) {
        self.change(id, |entry| entry.avatar = Dated { at, value });
    }

    /// It changes one of their entries, so that two who are parted again each keep their own name.
    pub(super) fn change(&mut self, id: Id, change: impl FnOnce(&mut PersonFacts)) {
        let identities = self.people.identities();
        let theirs = self.entries.iter_mut().filter(|entry| identities.are_one([entry.id, id]));
        if let Some(entry) = theirs.max_by(|one, other| one.name.cmp(&other.name)) {
            change(entry);
        }
        self.work_out();
    }

    /// One entry for each person, with the latest of all that is known of them.
    fn wholes(&self, identities: &Identities) -> Vec<PersonFacts> {
        let mut wholes = Entries::default();
        for entry in self.entries.iter().filter(|entry| !identities.is_erased(entry.id)) {
            let whole = PersonFacts { id: identities.of(entry.id), ..entry.clone() };
            wholes.put(whole, |entry| entry.id, PersonFacts::absorb);
        }
        std::mem::take(&mut wholes)
    }

    fn work_out(&mut self) {
        let identities = Identities::new(&self.ties, &self.erased);
        self.people = People::new(&self.wholes(&identities), identities);
    }

    /// A guest steps in if fewer than two are left. Their id follows from the facts, so that two
    /// devices in the same case add the same one.
    fn keep_two(&mut self) {
        while self.present().count() < 2 {
            let last = self.entries.last().map_or(0, |entry| entry.id.0);
            let mut ids = (1..).map(|step| Id(last.wrapping_add(step)));
            self.add(ids.find(|&id| !self.knows(id)).unwrap_or_default());
        }
    }
}
