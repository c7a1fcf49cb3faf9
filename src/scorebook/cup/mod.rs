//! The family cup. Its record holds what was decided, and its standings follow from its games.

mod record;
mod schedule;
mod standings;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use face_a_face::{ByPlayer, Mode};
pub use record::Cups;
pub use schedule::{Entrant, Fixture, games_between};
use serde::{Deserialize, Serialize};
pub use standings::{CupResult, Meeting, Rank, Standings};

use super::habits::Rules;
use super::record::{Entries, to_json};
use super::stamps::Dated;
use super::{Id, People, Sides, Timestamp, Who};

pub const MOST_ENTRANTS: usize = 8;
pub const ENTRANTS: RangeInclusive<usize> = 3..=MOST_ENTRANTS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cup {
    pub id: Id,
    began: Timestamp,
    rules: Rules,
    entrants: Vec<Who>,
    withdrawn: Entries<Entrant>,
    /// When each of these was last put off.
    postponed: Entries<Dated<Fixture>>,
    end: Option<End>,
}

/// Once a cup is over, removing a person or deleting a game no longer changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct End {
    at: Timestamp,
    /// The champion first. Empty if there is none.
    ranks: Vec<Rank>,
}

impl End {
    /// A cup can end on two devices. Being won comes before being abandoned, then the earlier.
    fn precedence(&self) -> impl Ord {
        (self.ranks.is_empty(), self.at, &self.ranks)
    }
}

impl Cup {
    /// `None` unless the entrants can make a cup.
    fn new(id: Id, began: Timestamp, mode: Mode, entrants: Vec<Who>) -> Option<Self> {
        let (withdrawn, postponed) = Default::default();
        let cup = Self { id, began, rules: Rules(mode), entrants, withdrawn, postponed, end: None };
        cup.is_sound().then_some(cup)
    }

    pub const fn mode(&self) -> Mode {
        self.rules.0
    }

    pub fn who(&self, entrant: Entrant) -> &Who {
        &self.entrants[usize::from(entrant.0)]
    }

    /// Whoever starts is player 1.
    pub fn sides(&self, fixture: Fixture) -> Sides {
        ByPlayer(fixture.entrants().map(|entrant| self.who(entrant).clone()))
    }

    /// Those who are still in it. Someone who has been removed is not, and two who have been joined
    /// keep the first of their places.
    pub fn field(&self, people: &People) -> Vec<Entrant> {
        let person = |entrant| people.identities().who(self.who(entrant));
        let mut field = Vec::new();
        for entrant in Entrant::first(self.entrants.len()) {
            let is_new = field.iter().all(|&other| person(other) != person(entrant));
            if is_new && people.is_here(self.who(entrant)) && !self.withdrawn.contains(&entrant) {
                field.push(entrant);
            }
        }
        field
    }

    pub const fn is_under_way(&self) -> bool {
        self.end.is_none()
    }

    pub fn ended(&self) -> Option<Timestamp> {
        self.end.as_ref().map(|end| end.at)
    }

    /// The champion first. Empty unless it has been won.
    pub fn final_ranks(&self) -> &[Rank] {
        self.end.as_ref().map_or(&[], |end| &end.ranks)
    }

    pub fn champion(&self) -> Option<&Who> {
        self.final_ranks().first().map(|rank| self.who(rank.entrant))
    }

    /// The id of a fixture's game, after so many that were drawn or deleted. It is the same in every
    /// tab and on every device, so the history can hold that game only once.
    fn game_id(&self, fixture: Fixture, replays: u64) -> Id {
        Id(self.id.0.wrapping_add(1 + replays * Fixture::COUNT + fixture.number()))
    }

    fn withdraw(&mut self, entrant: Entrant) {
        self.withdrawn.put(entrant, |&entrant| entrant, |_, _| {});
    }

    fn postpone(&mut self, later: Dated<Fixture>) {
        self.postponed.put(later, |it| it.value, |known, new| *known = new.max(*known));
    }

    fn postponed_at(&self, fixture: Fixture) -> Option<Timestamp> {
        self.postponed.iter().find(|later| later.value == fixture).map(|later| later.at)
    }

    /// What never changes. Only in an edited file can two copies of a cup differ in it.
    fn terms(&self) -> String {
        to_json(&(self.began, self.rules, &self.entrants))
    }

    fn absorb(&mut self, other: Self) {
        if other.terms() < self.terms() {
            *self = other;
        } else if other.terms() == self.terms() {
            other.withdrawn.iter().for_each(|&entrant| self.withdraw(entrant));
            other.postponed.iter().for_each(|&later| self.postpone(later));
            let ends = self.end.take().into_iter().chain(other.end);
            self.end = ends.min_by(|one, other| one.precedence().cmp(&other.precedence()));
        }
    }

    /// Whether it could have been written by the app.
    fn is_sound(&self) -> bool {
        let (count, ranks) = (self.entrants.len(), self.final_ranks());
        let ranked: Vec<Entrant> = ranks.iter().map(|rank| rank.entrant).collect();
        ENTRANTS.contains(&count)
            && are_distinct(&self.entrants)
            && !self.entrants.iter().any(Who::is_visitor)
            && are_distinct(&ranked)
            && ranked.iter().all(|entrant| usize::from(entrant.0) < count)
            && ranks.iter().all(|rank| usize::from(rank.points) < count)
            && self.withdrawn.odd + self.postponed.odd == 0
            && self.withdrawn.is_sorted()
            && self.postponed.is_sorted_by_key(|later| later.value)
    }
}

fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}
