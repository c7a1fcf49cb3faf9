//! Putting two devices' people together.

use std::collections::BTreeSet;

use super::{People, Person, PersonFacts, Roster, Tie};
use crate::scorebook::{Id, Timestamp};

/// Two whom an import would make one person.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub ids: [Id; 2],
    /// As they are now. One who is on this device comes first.
    pub people: [Person; 2],
    /// Whether the second is on this device too.
    pub are_both_here: bool,
}

impl Roster {
    /// The union of the facts, and nothing more.
    pub(in crate::scorebook) fn merge(&mut self, other: &Self) {
        for entry in other.entries.iter() {
            self.entries.put(entry.clone(), |entry| entry.id, PersonFacts::absorb);
        }
        other.ties.iter().for_each(|tie| self.put_tie(Tie::new(tie.ids, tie.is_one)));
        self.erased.extend(&other.erased);
        self.work_out();
    }

    /// Notes who is who among two rosters that have been merged into this one. Only strangers are
    /// matched: two whom either device knows as two people stay two, whatever they are called.
    pub(in crate::scorebook) fn match_strangers(&mut self, [one, other]: [&Self; 2]) {
        let (mut ours, mut theirs) = (self.only_in(one, other), self.only_in(other, one));
        // Someone removed on one side is still that person, unless a namesake fits better.
        for is_match in [are_alike, Person::is_namesake_of] {
            theirs.retain(|their| {
                let Some(place) = ours.iter().position(|our| is_match(our, their)) else {
                    return true;
                };
                self.tie([ours.remove(place).id, their.id], true, Timestamp::NEVER);
                false
            });
        }
    }

    /// Parts any two `rivals` who have come to be one person, and returns them.
    pub(in crate::scorebook) fn part_rivals(
        &mut self,
        rivals: &BTreeSet<[Id; 2]>,
        before: &People,
        now: Timestamp,
    ) -> Vec<[Id; 2]> {
        let mut parted = Vec::new();
        while let Some(&ids) = rivals.iter().find(|&&ids| self.identities().are_one(ids)) {
            self.part(ids, before, now);
            parted.push(ids);
        }
        parted.retain(|ids| ids.iter().all(|&id| self.get(id).is_some()));
        parted
    }

    /// The joins that are new since `before`, and that concern someone who was in it.
    pub(in crate::scorebook) fn new_matches(&self, before: &People, theirs: &Self) -> Vec<Match> {
        let as_they_have = |id| theirs.entries.iter().find(|it| it.id == id).map(Person::of);
        let mut known = before.identities().clone();
        let mut matches = Vec::new();
        for ids in Tie::joins(&self.ties) {
            if known.are_one(ids) || !self.identities().are_one(ids) {
                continue;
            }
            let here = |id| before.all().iter().find(|it| known.are_one([it.id, id])).cloned();
            let people = match ids.map(here) {
                [Some(one), Some(other)] => Some(([one, other], true)),
                [Some(one), None] => as_they_have(ids[1]).map(|other| ([one, other], false)),
                [None, Some(one)] => as_they_have(ids[0]).map(|other| ([one, other], false)),
                [None, None] => None,
            };
            matches.extend(people.map(|(people, are_both_here)| Match {
                ids,
                people,
                are_both_here,
            }));
            known.join(ids);
        }
        matches.sort_by_key(|it| it.people[0].number);
        matches
    }

    /// Makes two people of them. Whoever was here `before` keeps their name and their face.
    pub(in crate::scorebook) fn part(&mut self, ids: [Id; 2], before: &People, now: Timestamp) {
        self.tie(ids, false, now);
        let at = self.stamp(now);
        for [id, other] in [ids, [ids[1], ids[0]]] {
            let Some((person, other)) = self.get(id).cloned().zip(self.get(other).cloned()) else {
                return;
            };
            let was = before.get(id).filter(|_| !before.identities().are_one(ids));
            if person.is_namesake_of(&other) && was.is_none_or(|was| was.name != person.name) {
                let name = was.map_or_else(|| self.free_name(&person.name), |was| was.name.clone());
                self.set_name(id, &name, at);
            }
            if person.avatar == other.avatar
                && let Some(avatar) = was.map(|was| was.avatar).or(self.free_avatar())
            {
                self.set_avatar(id, avatar, at);
            }
        }
    }

    pub(in crate::scorebook) fn are_parted(&self, ids: [Id; 2]) -> bool {
        self.identities().are_parted(ids, &self.ties)
    }

    /// Whether it is only the two guests that a device starts with.
    pub(in crate::scorebook) fn is_untouched(&self) -> bool {
        let is_untouched = |entry: &PersonFacts| {
            entry.name.value.is_empty() && entry.name.at.max(entry.avatar.at) <= Timestamp::UNDATED
        };
        self.entries.len() == 2 && self.erased.is_empty() && self.entries.iter().all(is_untouched)
    }

    /// The people of `one` of whom `other` knows nothing, once this roster's joins are counted.
    fn only_in(&self, one: &Self, other: &Self) -> Vec<Person> {
        let known: Vec<Id> = other.all().iter().map(|it| self.identities().of(it.id)).collect();
        let is_stranger =
            |person: &&Person| self.get(person.id).is_some_and(|it| !known.contains(&it.id));
        one.all().iter().filter(is_stranger).cloned().collect()
    }

    /// Gives a number to the second of two equal names, and another face to the second of two equal
    /// faces. It reads no clock, so two devices with the same facts do the very same.
    pub(in crate::scorebook) fn tell_apart(&mut self) {
        self.keep_two();
        let wholes = self.wholes(self.identities());
        let whole = |person: &Person| wholes.iter().find(|whole| whole.id == person.id);
        let present: Vec<(Person, &PersonFacts)> =
            self.present().filter_map(|person| Some((person.clone(), whole(person)?))).collect();
        let just_after = |at| Timestamp::NEVER.after(at);
        for (place, (person, facts)) in present.iter().enumerate() {
            // Whoever had a name first keeps it. A face stays with whoever picked it last.
            let others = || present.iter().enumerate();
            let is_namesake = others().any(|(their_place, (other, theirs))| {
                person.is_namesake_of(other)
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

/// By name, or as guests of the same number.
fn are_alike(one: &Person, other: &Person) -> bool {
    let are_one_guest = one.name.is_blank() && other.name.is_blank() && one.number == other.number;
    one.removed == other.removed && (are_one_guest || one.is_namesake_of(other))
}
