//! Which ids are one person, and which are nobody any longer.

use std::collections::BTreeSet;

use face_a_face::{ByPlayer, Name, Player};
use serde::{Deserialize, Serialize};

use crate::scorebook::stamps::Dated;
use crate::scorebook::{Id, Pair, Sides, Who};

/// That two ids are one person, or that they are two. The later word stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tie {
    pub ids: [Id; 2],
    pub is_one: Dated<bool>,
}

impl Tie {
    pub fn new([one, other]: [Id; 2], is_one: Dated<bool>) -> Self {
        Self { ids: [one.min(other), one.max(other)], is_one }
    }

    /// Those that join, in the order in which they count.
    pub(super) fn joins(ties: &[Self]) -> Vec<[Id; 2]> {
        let joins = ties.iter().filter(|tie| tie.is_one.value);
        let oldest_first: BTreeSet<_> = joins.map(|tie| (tie.is_one.at, tie.ids)).collect();
        oldest_first.into_iter().map(|(_, ids)| ids).collect()
    }
}

/// Worked out from the facts, and the same in whatever order they were learnt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identities {
    /// Each id that has been joined to a lower one, with the lowest of that person's. Sorted.
    joins: Vec<(Id, Id)>,
    /// By their lowest ids.
    erased: BTreeSet<Id>,
}

impl Identities {
    /// A join is passed over if it would make one person of two who are known to be two.
    pub(super) fn new(ties: &[Tie], erased: &BTreeSet<Id>) -> Self {
        let mut identities = Self::default();
        for ids in Tie::joins(ties) {
            if !identities.are_parted(ids, ties) {
                identities.join(ids);
            }
        }
        identities.erased = erased.iter().map(|&id| identities.of(id)).collect();
        identities
    }

    /// The id that stands for whoever has `id`.
    pub fn of(&self, id: Id) -> Id {
        self.joins.binary_search_by_key(&id, |join| join.0).map_or(id, |index| self.joins[index].1)
    }

    pub fn is_erased(&self, id: Id) -> bool {
        self.erased.contains(&self.of(id))
    }

    pub fn has_erased(&self, sides: &Sides) -> bool {
        sides.0.iter().filter_map(Who::person).any(|id| self.is_erased(id))
    }

    /// Someone who has been erased is a visitor with no name.
    pub fn who(&self, who: &Who) -> Who {
        match who.person() {
            Some(id) if self.is_erased(id) => Who::Visitor(Name::default()),
            Some(id) => Who::Person(self.of(id)),
            None => who.clone(),
        }
    }

    pub fn sides(&self, sides: &Sides) -> Sides {
        ByPlayer(sides.0.each_ref().map(|who| self.who(who)))
    }

    pub fn pair(&self, sides: &Sides) -> Pair {
        Pair::as_written(&self.sides(sides))
    }

    /// Whether the person with `id` is one of `sides`.
    pub fn seats(&self, id: Id, sides: &Sides) -> bool {
        self.seat_of(id, sides).is_some()
    }

    pub fn seat_of(&self, id: Id, sides: &Sides) -> Option<Player> {
        Player::BOTH.into_iter().find(|&seat| self.who(&sides[seat]) == Who::Person(self.of(id)))
    }

    pub(super) fn are_one(&self, [one, other]: [Id; 2]) -> bool {
        self.of(one) == self.of(other)
    }

    /// Whether `tie` is about the same two people as `ids`.
    pub(super) fn is_between(&self, tie: &Tie, ids: [Id; 2]) -> bool {
        let [tied, [one, other]] = [tie.ids, ids].map(|ids| ids.map(|id| self.of(id)));
        tied == [one, other] || tied == [other, one]
    }

    pub(super) fn are_parted(&self, ids: [Id; 2], ties: &[Tie]) -> bool {
        ties.iter().any(|tie| !tie.is_one.value && self.is_between(tie, ids))
    }

    pub(super) fn join(&mut self, ids: [Id; 2]) {
        let [one, other] = ids.map(|id| self.of(id));
        let (kept, joined) = (one.min(other), one.max(other));
        if kept != joined {
            self.joins.iter_mut().filter(|join| join.1 == joined).for_each(|join| join.1 = kept);
            self.joins.insert(self.joins.partition_point(|join| join.0 < joined), (joined, kept));
        }
    }
}
