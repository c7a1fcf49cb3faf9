//! The family cup. Its record holds what people decided, and its champion follows from its games.

mod forecast;
mod record;
mod results;
mod schedule;
mod standings;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use face_a_face::{ByPlayer, Mode};
pub use forecast::{Consequence, foretell};
pub use record::Cups;
pub use results::{CupResult, Win};
pub use schedule::{Entrant, Fixture, games_between};
use serde::{Deserialize, Serialize};
pub use standings::{Meeting, Rank, Standings};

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
    /// Those chosen for one game, in place of its pair's usual one.
    #[serde(default)]
    head_starts: Entries<Dated<(Fixture, [u8; 2])>>,
    /// The games conceded and, once it has been won, all the others. Deleting one of them from the
    /// history then changes nothing.
    #[serde(default)]
    wins: Entries<Win>,
    #[serde(default)]
    abandoned: Option<Timestamp>,
    /// An end that came without its wins. It stands until there are some.
    #[serde(default, rename = "end", skip_serializing_if = "Option::is_none")]
    declared: Option<End>,
    /// What all that comes to: see [`Self::work_out`].
    #[serde(skip)]
    end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct End {
    at: Timestamp,
    /// The champion first. Empty if there is none.
    ranks: Vec<Rank>,
}

impl End {
    /// Being won comes before being abandoned, then the earlier.
    fn precedence(&self) -> (bool, Timestamp, Vec<Rank>) {
        (self.ranks.is_empty(), self.at, self.ranks.clone())
    }
}

impl Cup {
    /// `None` unless the entrants can make a cup.
    fn new(id: Id, began: Timestamp, mode: Mode, entrants: Vec<Who>) -> Option<Self> {
        let cup = Self {
            id,
            began,
            rules: Rules(mode),
            entrants,
            withdrawn: Entries::default(),
            postponed: Entries::default(),
            head_starts: Entries::default(),
            wins: Entries::default(),
            abandoned: None,
            declared: None,
            end: None,
        };
        (cup.is_sound() && !cup.is_deserted()).then_some(cup)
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

    /// The fixture that a game of this cup is for.
    pub fn fixture_of(&self, sides: &Sides) -> Option<Fixture> {
        let [starter, other] = sides.0.each_ref().map(|who| self.entrant(who));
        Fixture::started_by(starter?, other?)
    }

    fn entrant(&self, who: &Who) -> Option<Entrant> {
        Entrant::first(self.entrants.len()).find(|&entrant| self.who(entrant) == who)
    }

    /// Those who haven't withdrawn. Someone who has been removed is still among them.
    pub fn field(&self) -> Vec<Entrant> {
        Entrant::first(self.entrants.len()).filter(|it| !self.withdrawn.contains(it)).collect()
    }

    /// A cup needs two entrants, and one of them must be a person.
    fn is_deserted(&self) -> bool {
        let field = self.field();
        field.len() < 2 || field.iter().all(|&entrant| self.who(entrant).person().is_none())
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

    /// `results` are the history's, of any cup.
    pub fn standings(&self, results: &[CupResult]) -> Standings {
        let standings = Standings::of(self, results);
        match &self.end {
            Some(end) => Standings { ranks: end.ranks.clone(), to_play: Vec::new(), ..standings },
            None => standings,
        }
    }

    /// Whether a game between `sides` could still count.
    pub fn needs(&self, sides: &Sides, results: &[CupResult]) -> bool {
        self.fixture_of(sides).is_some_and(|fixture| {
            self.is_under_way()
                && !fixture.entrants().iter().any(|entrant| self.withdrawn.contains(entrant))
                && self.all_wins(results).iter().all(|win| win.fixture != fixture)
        })
    }

    pub fn head_start(&self, fixture: Fixture) -> Option<ByPlayer<u8>> {
        let chosen = self.head_starts.iter().find(|it| it.value.0 == fixture)?;
        Some(ByPlayer(chosen.value.1))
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

    fn choose_head_start(&mut self, chosen: Dated<(Fixture, [u8; 2])>) {
        self.head_starts.put(chosen, |it| it.value.0, |known, new| *known = new.max(*known));
    }

    fn note(&mut self, win: Win) {
        self.wins.put(win, Win::key, |known, new| *known = new.min(*known));
    }

    fn work_out(&mut self) {
        let Standings { ranks, played, to_play } = Standings::of(self, &[]);
        let last_win = played.iter().map(|win| win.at).fold(self.began, Timestamp::max);
        self.end = match &self.declared {
            Some(declared) if self.wins.is_empty() => Some(declared.clone()),
            _ if to_play.is_empty() => Some(End { at: last_win, ranks }),
            _ => self.abandoned.map(|at| End { at, ranks: Vec::new() }),
        };
    }

    /// Takes in what has happened outside the cup: to its people, and in the history.
    fn settle(&mut self, people: &People, results: &[CupResult]) {
        if self.declared.is_some() && self.wins.is_empty() {
            return;
        }
        if self.is_under_way() {
            self.withdraw_lost(people);
        }
        let is_decided = || !self.is_deserted() && Standings::of(self, results).to_play.is_empty();
        if self.champion().is_some() || is_decided() {
            for win in self.all_wins(results) {
                self.wins.put(win, Win::key, |known, new| *known = new);
            }
        }
        self.work_out();
    }

    /// Someone erased, who reads as a visitor, leaves. Two who have been joined keep the first place.
    fn withdraw_lost(&mut self, people: &People) {
        let mut seen = Vec::new();
        for entrant in self.field() {
            let who = people.identities().who(self.who(entrant));
            if who.is_visitor() || seen.contains(&who) {
                self.withdraw(entrant);
            }
            seen.push(who);
        }
    }

    /// The latest time in it.
    fn latest(&self) -> Timestamp {
        let postponed = self.postponed.iter().map(|later| later.at);
        let chosen = self.head_starts.iter().map(|chosen| chosen.at);
        let won = self.wins.iter().map(|win| win.at);
        postponed.chain(chosen).chain(won).chain(self.ended()).fold(self.began, Timestamp::max)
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
            other.head_starts.iter().for_each(|&chosen| self.choose_head_start(chosen));
            other.wins.iter().for_each(|&win| self.note(win));
            self.abandoned = self.abandoned.max(other.abandoned);
            let declared = self.declared.take().into_iter().chain(other.declared);
            self.declared = declared.min_by_key(End::precedence);
        }
    }

    /// Whether it could have been written by the app.
    fn is_sound(&self) -> bool {
        let count = self.entrants.len();
        let is_entered = |entrant: &Entrant| usize::from(entrant.0) < count;
        let ranks = self.declared.as_ref().map_or(&[][..], |end| &end.ranks);
        let ranked: Vec<Entrant> = ranks.iter().map(|rank| rank.entrant).collect();
        let mut leads = self.head_starts.iter().flat_map(|chosen| chosen.value.1);
        ENTRANTS.contains(&count)
            && are_distinct(&self.entrants)
            && !self.entrants.iter().any(Who::is_visitor)
            && are_distinct(&ranked)
            && ranked.iter().all(is_entered)
            && ranks.iter().all(|rank| usize::from(rank.points) < count)
            && self.wins.iter().all(|win| win.fixture.seats(win.winner))
            && leads.all(|lead| lead <= self.mode().longest_head_start())
            && self.withdrawn.odd + self.postponed.odd + self.head_starts.odd + self.wins.odd == 0
            && self.withdrawn.is_sorted()
            && self.postponed.is_sorted_by_key(|later| later.value)
            && self.head_starts.is_sorted_by_key(|chosen| chosen.value.0)
            && self.wins.is_sorted_by_key(Win::key)
    }
}

fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}
