//! What the series need besides the finished games: the wins that older releases counted.
//!
//! Those kept a series apart from the history, so it may be more than the history shows, or less
//! after a reset. Their tallies no longer grow, and stand for all the games that they finished.

use face_a_face::save::{self, SaveError};
use face_a_face::{ByPlayer, Computer, GameKind, Level, Player, Seating, Series};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::record::{Entries, Record, from_json, versioned};
use super::{Id, Identities, PastGame, Sides, Who};

const VERSION: u32 = 2;

/// Wins between two sides, in one kind of game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    id: Id,
    pub kind: GameKind,
    pub sides: Sides,
    pub wins: ByPlayer<u32>,
}

/// The sum of the `tallies` that are between `sides`, seat by seat.
fn total(
    tallies: &[Tally],
    kind: GameKind,
    sides: &Sides,
    identities: &Identities,
) -> ByPlayer<u32> {
    let sides = identities.sides(sides);
    let mut total = ByPlayer([0_u32; 2]);
    for tally in tallies.iter().filter(|tally| tally.kind == kind) {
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
    tallies: Entries<Tally>,
    /// Those of them from before there was a history. They count in the records too.
    pub(super) carried: Entries<Tally>,
    /// The games that were finished, and are no longer in the history. Each has the win that it
    /// takes off the tallies, if they counted it.
    #[serde(default)]
    deleted: Entries<Tally>,
}

impl Tallies {
    /// What the tallies add to a series.
    pub fn wins(&self, kind: GameKind, sides: &Sides, identities: &Identities) -> ByPlayer<u32> {
        let [counted, deleted] =
            [&self.tallies, &self.deleted].map(|list| total(list, kind, sides, identities));
        ByPlayer::from_fn(|player| counted[player].saturating_sub(deleted[player]))
    }

    pub fn note_deletion(&mut self, game: &PastGame) {
        let played = &game.played;
        let wins =
            ByPlayer::from_fn(|seat| u32::from(played.tallied && game.winner() == Some(seat)));
        let tally = Tally { id: played.id, kind: played.kind, sides: played.sides.clone(), wins };
        keep_highest(&mut self.deleted, tally);
    }

    pub fn was_deleted(&self, game: Id) -> bool {
        self.deleted.binary_search_by_key(&game, |tally| tally.id).is_ok()
    }

    pub(super) fn forget_deletions(&mut self, is_back: impl Fn(Id) -> bool) {
        self.deleted.retain(|tally| !is_back(tally.id));
    }

    /// Takes in the series that the first release kept in a saved game: the two `founders`', and
    /// the first one's against the computer. Doing so twice adds nothing.
    pub fn carry_over(&mut self, kind: GameKind, series: Series, founders: ByPlayer<Id>) {
        let [first, second] = founders.0;
        let levels = [None].into_iter().chain(Level::ALL.map(Some));
        for (number, level) in (4 * kind as u64..).zip(levels) {
            let computer = level.map(|level| Computer { level, seat: Player::Two });
            let seating = Seating { first: Player::One, computer };
            let rival = level.map_or(Who::Person(second), Who::Computer);
            let tally = Tally {
                id: Id(first.0.wrapping_add(number)),
                kind,
                sides: ByPlayer([Who::Person(first), rival]),
                wins: ByPlayer::from_fn(|player| series.wins(seating, player)),
            };
            if tally.wins != ByPlayer::default() {
                keep_highest(&mut self.tallies, tally.clone());
                keep_highest(&mut self.carried, tally);
            }
        }
    }

    /// The series in a saved game of the first release, even if the game itself won't open.
    pub fn in_saved_game(text: &str) -> Option<Series> {
        #[derive(Deserialize)]
        struct Save {
            series: Series,
        }
        from_json(text).ok().map(|Save { series }| series)
    }

    /// Whether a series of version 1 has ever counted a game, even if it was reset since.
    pub(super) fn has_counted(text: &str) -> bool {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Version1 {
            tallies: Vec<IgnoredAny>,
            counted: Vec<IgnoredAny>,
        }
        from_json(text).is_ok_and(|it: Version1| it.tallies.len() + it.counted.len() > 0)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (ours, theirs) in [
            (&mut self.tallies, &other.tallies),
            (&mut self.carried, &other.carried),
            (&mut self.deleted, &other.deleted),
        ] {
            theirs.iter().for_each(|tally| keep_highest(ours, tally.clone()));
        }
    }

    pub(super) fn tallied_wins(&self) -> u64 {
        self.tallies.iter().flat_map(|tally| tally.wins.0).map(u64::from).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn keep_highest(tallies: &mut Entries<Tally>, new: Tally) {
    tallies.put(
        new,
        |tally| tally.id,
        |known, new| {
            known.wins = ByPlayer::from_fn(|player| known.wins[player].max(new.wins[player]));
            // An older release gave a copy its own device's ids.
            if Who::parties(&new.sides) < Who::parties(&known.sides) {
                known.sides = new.sides;
            }
        },
    );
}

impl Record for Tallies {
    /// Version 1 has the same tallies, in no order.
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        let (written, mut series): (Self, _) = (save::read(text, VERSION)?, Self::default());
        series.merge(&written);
        series.tallies.odd = written.tallies.odd + written.carried.odd + written.deleted.odd;
        Ok(series)
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.tallies.odd
    }
}
