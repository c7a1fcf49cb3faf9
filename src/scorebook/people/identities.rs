//! Which ids are one person.

use face_a_face::{ByPlayer, Player};
use serde::{Deserialize, Serialize};

use crate::scorebook::{Id, Pair, Sides, Who};

/// Each id that has been joined to a lower one, with the lowest of that person's. Sorted, so the
/// same joins give the same list in whatever order they were learnt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identities(Vec<(Id, Id)>);

impl Identities {
    /// The id that stands for whoever has `id`.
    pub fn of(&self, id: Id) -> Id {
        self.0.binary_search_by_key(&id, |join| join.0).map_or(id, |index| self.0[index].1)
    }

    pub fn who(&self, who: &Who) -> Who {
        who.person().map_or_else(|| who.clone(), |id| Who::Person(self.of(id)))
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

    pub(super) fn join(&mut self, one: Id, other: Id) {
        let [one, other] = [one, other].map(|id| self.of(id));
        let (kept, joined) = (one.min(other), one.max(other));
        if kept != joined {
            self.0.iter_mut().filter(|join| join.1 == joined).for_each(|join| join.1 = kept);
            self.0.insert(self.0.partition_point(|join| join.0 < joined), (joined, kept));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|&(one, another)| self.join(one, another));
    }

    pub(super) const fn len(&self) -> usize {
        self.0.len()
    }
}
