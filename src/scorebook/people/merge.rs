//! Putting two devices' people together.

use super::{Person, PersonFacts, Roster};
use crate::scorebook::stamps::Dated;
use crate::scorebook::{Id, Timestamp};

impl Roster {
    /// The union of the facts, and nothing more.
    pub(in crate::scorebook) fn merge(&mut self, other: &Self) {
        for entry in other.entries.iter() {
            self.entries.put(entry.clone(), |entry| entry.id, PersonFacts::absorb);
        }
        self.identities.merge(&other.identities);
        self.work_out();
    }

    /// Merges, then notes who is who. Only strangers are matched: two whom either device knows as
    /// two people stay two, whatever they are called.
    pub(in crate::scorebook) fn meet(&mut self, other: &Self) {
        let before = self.clone();
        self.merge(other);
        let (mut ours, mut theirs) = (self.only_in(&before, other), self.only_in(other, &before));
        // Someone removed on one side is still that person, unless a namesake fits better.
        for is_match in [are_alike, have_one_name] {
            theirs.retain(|their| {
                let found = ours.iter().position(|our| is_match(our, their));
                found.map(|place| self.identities.join(ours.remove(place).id, their.id)).is_none()
            });
        }
        self.work_out();
        self.tell_apart();
    }

    /// Joins two whom an older release took for one.
    pub(in crate::scorebook) fn recognise(&mut self, one: Id, other: Id) {
        let both = self.get(one).zip(self.get(other)).filter(|(one, other)| one.id != other.id);
        let Some((one, other)) = both.map(|(one, other)| (one.clone(), other.clone())) else {
            return;
        };
        self.identities.join(one.id, other.id);
        // Under that release, removing one of the two was the only way to be rid of a double.
        if one.removed != other.removed && !have_one_name(&one, &other) {
            let (kept, at) = (
                if one.removed { other } else { one },
                Timestamp::NEVER.after(Timestamp::UPGRADED),
            );
            self.change(kept.id, |entry| {
                entry.removed = entry.removed.max(Dated { at, value: false });
                entry.name = entry.name.clone().max(Dated { at, value: kept.name.as_str().into() });
            });
        }
        self.work_out();
        self.tell_apart();
    }

    /// Whether it is only the two guests that a device starts with.
    pub(in crate::scorebook) fn is_untouched(&self) -> bool {
        let is_untouched = |entry: &PersonFacts| {
            entry.name.value.is_empty() && entry.name.at.max(entry.avatar.at) <= Timestamp::UPGRADED
        };
        self.entries.len() == 2 && self.entries.iter().all(is_untouched)
    }

    /// The people of `one` of whom `other` knows nothing, once this roster's joins are counted.
    fn only_in(&self, one: &Self, other: &Self) -> Vec<Person> {
        let known: Vec<Id> = other.all().iter().map(|it| self.identities.of(it.id)).collect();
        let is_stranger = |person: &&Person| !known.contains(&self.identities.of(person.id));
        one.all().iter().filter(is_stranger).cloned().collect()
    }

    /// Gives a number to the second of two equal names, and another face to the second of two equal
    /// faces. It reads no clock, so two devices with the same facts do the very same.
    pub(super) fn tell_apart(&mut self) {
        self.keep_two();
        let wholes = self.wholes();
        let whole = |person: &Person| wholes.iter().find(|whole| whole.id == person.id);
        let present: Vec<(Person, &PersonFacts)> =
            self.present().filter_map(|person| Some((person.clone(), whole(person)?))).collect();
        let just_after = |at| Timestamp::NEVER.after(at);
        for (place, (person, facts)) in present.iter().enumerate() {
            // Whoever had a name first keeps it. A face stays with whoever picked it last.
            let others = || present.iter().enumerate();
            let is_namesake = others().any(|(their_place, (other, theirs))| {
                have_one_name(person, other)
                    && (theirs.name.at, their_place) < (facts.name.at, place)
            });
            let is_lookalike = others().any(|(their_place, (other, theirs))| {
                other.avatar == person.avatar
                    && (theirs.avatar.at, place) > (facts.avatar.at, their_place)
            });
            if is_namesake {
                self.set_name(person.id, &self.free_name(&person.name), just_after(facts.name.at));
            }
            if let Some(free) = self.free_avatar().filter(|_| is_lookalike) {
                self.set_avatar(person.id, free, just_after(facts.avatar.at));
            }
        }
    }
}

fn have_one_name(one: &Person, other: &Person) -> bool {
    !one.name.is_blank() && one.name.reads_like(&other.name)
}

/// By name, or as guests of the same number.
fn are_alike(one: &Person, other: &Person) -> bool {
    let are_one_guest = one.name.is_blank() && other.name.is_blank() && one.number == other.number;
    one.removed == other.removed && (are_one_guest || have_one_name(one, other))
}
