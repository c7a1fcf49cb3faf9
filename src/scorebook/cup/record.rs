//! Every cup that a device knows of.

use std::cmp::Reverse;

use face_a_face::{ByPlayer, Mode, Player};
use serde::{Deserialize, Serialize};

use super::{Cup, CupResult, Fixture, Win};
use crate::scorebook::record::{Entries, Record, SaveError, read_up_to, versioned};
use crate::scorebook::stamps::Dated;
use crate::scorebook::{Id, Identities, People, SavedGame, Timestamp, Who};

const VERSION: u32 = 2;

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
        let mut won: Vec<&Cup> = self.cups.iter().filter(|cup| cup.champion().is_some()).collect();
        won.sort_by_key(|cup| Reverse(cup.ended()));
        won
    }

    /// Each champion with their number of cups, the most first, then the latest.
    pub fn titles(&self, identities: &Identities) -> Vec<(Who, usize)> {
        let mut titles: Vec<(Who, usize)> = Vec::new();
        for who in self.won().into_iter().filter_map(Cup::champion).map(|it| identities.who(it)) {
            match titles.iter_mut().find(|(holder, _)| *holder == who) {
                Some((_, count)) => *count += 1,
                None => titles.push((who, 1)),
            }
        }
        titles.sort_by_key(|&(_, count)| Reverse(count));
        titles
    }

    /// The cup that a game is for, and its fixture there.
    pub fn place_of(&self, saved: &SavedGame) -> Option<(&Cup, Fixture)> {
        let cup = self.get(saved.cup?)?;
        Some((cup, cup.fixture_of(&saved.sides)?))
    }

    /// Whether it is an unfinished game that can no longer count for its cup.
    pub fn has_no_use_for(&self, saved: &SavedGame, results: &[CupResult]) -> bool {
        let cup = saved.cup.and_then(|id| self.get(id));
        saved.game.ending().is_none() && cup.is_some_and(|cup| !cup.needs(&saved.sides, results))
    }

    /// It does nothing unless the entrants can make a cup.
    pub fn begin(&mut self, id: Id, mode: Mode, entrants: Vec<Who>, now: Timestamp) {
        if let Some(cup) = Cup::new(id, self.stamp(now), mode, entrants) {
            self.put(cup);
        }
    }

    pub fn withdraw(&mut self, id: Id, who: &Who) {
        self.change(id, |cup| cup.entrant(who).into_iter().for_each(|it| cup.withdraw(it)));
    }

    pub fn postpone(&mut self, id: Id, fixture: Fixture, now: Timestamp) {
        let at = self.stamp(now);
        self.change(id, |cup| cup.postpone(Dated { at, value: fixture }));
    }

    pub fn set_head_start(
        &mut self,
        id: Id,
        fixture: Fixture,
        leads: ByPlayer<u8>,
        now: Timestamp,
    ) {
        let at = self.stamp(now);
        self.change(id, |cup| cup.choose_head_start(Dated { at, value: (fixture, leads.0) }));
    }

    /// Gives a game under way to the other side.
    pub fn concede(&mut self, saved: &SavedGame, loser: Player, now: Timestamp) {
        let Some((cup, fixture)) = self.place_of(saved) else { return };
        let winner = ByPlayer(fixture.entrants())[loser.other()];
        let win = Win { at: self.stamp(now), game: saved.id, fixture, winner, conceded: true };
        self.change(cup.id, |cup| cup.note(win));
    }

    pub fn abandon(&mut self, id: Id, now: Timestamp) {
        let at = self.stamp(now);
        self.change(id, |cup| cup.abandoned = Some(at));
    }

    /// Crowns, uncrowns and withdraws as the people and the history's `results` now require.
    pub fn settle(&mut self, people: &People, results: &[CupResult]) {
        self.cups.iter_mut().for_each(|cup| cup.settle(people, results));
    }

    pub(in crate::scorebook) fn merge(&mut self, other: &Self) {
        other.cups.iter().for_each(|cup| self.put(cup.clone()));
        self.cups.iter_mut().for_each(Cup::work_out);
    }

    /// Leaves out the cups of people whom nobody knows, and returns how many there were.
    pub(in crate::scorebook) fn drop_strangers(&mut self, people: &People) -> usize {
        let count = self.cups.len();
        let is_known = |who: &Who| who.person().is_none_or(|id| people.knows(id));
        self.cups.retain(|cup| cup.entrants.iter().all(is_known));
        count - self.cups.len()
    }

    fn put(&mut self, cup: Cup) {
        self.cups.put(cup, |cup| cup.id, Cup::absorb);
    }

    pub(super) fn change(&mut self, id: Id, change: impl FnOnce(&mut Cup)) {
        if let Some(cup) = self.cups.iter_mut().find(|cup| cup.id == id && cup.is_under_way()) {
            change(cup);
            cup.work_out();
        }
    }

    fn stamp(&self, now: Timestamp) -> Timestamp {
        now.after(self.cups.iter().map(Cup::latest).max().unwrap_or_default())
    }
}

impl Record for Cups {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        let (mut written, mut cups): (Self, _) = (read_up_to(text, VERSION)?, Self::default());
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
