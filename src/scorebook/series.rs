//! What the series need besides the finished games: wins that are known only as a count, and the
//! games that are gone.
//!
//! A tally never grows. It stands for every game marked `tallied`, and may be more or less than
//! their sum.

use face_a_face::{ByPlayer, GameKind, Player};
use serde::{Deserialize, Serialize};

use super::deletions::Deletions;
use super::record::{Entries, Record, SaveError, from_json, version_of, versioned};
use super::{Id, Identities, PastGame, Sides, Timestamp, Who, migrate};

const VERSION: u32 = 3;

/// Wins between two sides, in one kind of game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub id: Id,
    pub kind: GameKind,
    pub sides: Sides,
    pub wins: ByPlayer<u32>,
}

impl Tally {
    pub fn absorb(&mut self, other: Self) {
        self.wins = ByPlayer::from_fn(|player| self.wins[player].max(other.wins[player]));
        // Two copies may know the same people by different ids.
        if Who::parties(&other.sides) < Who::parties(&self.sides) {
            self.sides = other.sides;
        }
    }
}

/// The sum of the `tallies` that are between `sides`, seat by seat.
fn total<'a>(
    tallies: impl Iterator<Item = &'a Tally>,
    kind: GameKind,
    sides: &Sides,
    identities: &Identities,
) -> ByPlayer<u32> {
    let sides = identities.sides(sides);
    let mut total = ByPlayer([0_u32; 2]);
    for tally in tallies.filter(|tally| tally.kind == kind) {
        let [one, two] = identities.sides(&tally.sides).0;
        for seat in
            Player::BOTH.into_iter().filter(|&it| sides[it] == one && sides[it.other()] == two)
        {
            total[seat] = total[seat].saturating_add(tally.wins[Player::One]);
            total[seat.other()] = total[seat.other()].saturating_add(tally.wins[Player::Two]);
        }
    }
    total
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tallies {
    /// One for each device and pair, so that two devices add up and one backup twice does not.
    pub(super) tallies: Entries<Tally>,
    /// Those of them whose games are in no history. They count in the records too.
    pub(super) carried: Entries<Tally>,
    /// Finished games.
    pub(super) deleted: Deletions,
    /// Games under way. Someone may yet finish a copy of one, and that result stands.
    pub(super) given_up: Deletions,
}

impl Tallies {
    /// What the tallies add to a series.
    pub fn wins(&self, kind: GameKind, sides: &Sides, identities: &Identities) -> ByPlayer<u32> {
        let counted = total(self.tallies.iter(), kind, sides, identities);
        let deleted = total(self.deleted.wins(), kind, sides, identities);
        ByPlayer::from_fn(|player| counted[player].saturating_sub(deleted[player]))
    }

    pub fn note_deletion(&mut self, game: &PastGame, now: Timestamp) {
        let played = &game.played;
        let win = game.winner().filter(|_| played.tallied).map(|winner| Tally {
            id: played.id,
            kind: played.kind,
            sides: played.sides.clone(),
            wins: ByPlayer::from_fn(|seat| u32::from(seat == winner)),
        });
        self.deleted.add(played.id, win, now);
    }

    pub fn was_deleted(&self, game: Id) -> bool {
        self.deleted.has(game)
    }

    pub fn give_up(&mut self, game: Id, now: Timestamp) {
        self.given_up.add(game, None, now);
    }

    pub fn was_given_up(&self, game: Id) -> bool {
        self.given_up.has(game)
    }

    /// A game that was given up is being played again.
    pub fn take_up(&mut self, game: Id, now: Timestamp) {
        self.given_up.lift(game, now);
    }

    pub(super) fn carry(&mut self, tally: Tally) {
        keep_highest(&mut self.tallies, std::slice::from_ref(&tally));
        keep_highest(&mut self.carried, &[tally]);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        keep_highest(&mut self.tallies, &other.tallies);
        keep_highest(&mut self.carried, &other.carried);
        self.deleted.merge(&other.deleted);
        self.given_up.merge(&other.given_up);
    }

    pub(super) fn tallied_wins(&self) -> u64 {
        self.tallies.iter().flat_map(|tally| tally.wins.0).map(u64::from).sum()
    }

    /// Whether it tells of no finished game.
    pub(super) fn is_empty(&self) -> bool {
        self.tallies.is_empty() && self.deleted.0.is_empty()
    }
}

fn keep_highest(tallies: &mut Entries<Tally>, more: &[Tally]) {
    more.iter().for_each(|new| tallies.put(new.clone(), |tally| tally.id, Tally::absorb));
}

impl Record for Tallies {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        let Self { tallies, carried, deleted, given_up } = match version_of(text, VERSION)? {
            VERSION => from_json(text)?,
            _ => migrate::series(text)?,
        };
        let [tallies, carried] = [tallies, carried].map(|written| {
            let mut sorted = Entries::default();
            keep_highest(&mut sorted, &written);
            sorted.odd = written.odd;
            sorted
        });
        Ok(Self { tallies, carried, deleted: deleted.in_order(), given_up: given_up.in_order() })
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.tallies.odd + self.carried.odd + self.deleted.0.odd + self.given_up.0.odd
    }
}
