//! The running score between two sides, for each game.

use face_a_face::{ByPlayer, Computer, GameKind, Level, Player, Seating, Series};
use serde::{Deserialize, Serialize};

use super::record::PlainRecord;
use super::{Id, Sides, Who};

/// More games than could finish between a failed save and the next reload.
const GAMES_REMEMBERED: usize = 16;

/// The wins counted on one device. A series is the sum of its tallies, which is how two devices'
/// backups add up while the same backup twice does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    id: Id,
    pub kind: GameKind,
    pub sides: Sides,
    pub wins: ByPlayer<u32>,
    /// The latest wins in a row. One of the two is 0.
    run: ByPlayer<u32>,
    /// It is another device's to add to.
    imported: bool,
}

impl Tally {
    /// Where the tally has the side that `sides` has in `player`'s seat.
    fn place_of(&self, kind: GameKind, sides: &Sides, player: Player) -> Option<Player> {
        let fits = |place: &Player| {
            self.sides[*place] == sides[player]
                && self.sides[place.other()] == sides[player.other()]
        };
        [player, player.other()].into_iter().find(fits).filter(|_| self.kind == kind)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesBook {
    tallies: Vec<Tally>,
    /// Wins from before there was a history. They count in the records, whatever is reset.
    pub carried: Vec<Tally>,
    /// The last games counted, in case one is finished again because its own save failed.
    counted: Vec<Id>,
}

impl PlainRecord for SeriesBook {
    const VERSION: u32 = 1;
}

impl SeriesBook {
    pub fn wins(&self, kind: GameKind, sides: &Sides) -> ByPlayer<u32> {
        ByPlayer::from_fn(|player| {
            let wins = |tally: &Tally| Some(tally.wins[tally.place_of(kind, sides, player)?]);
            self.tallies.iter().filter_map(wins).fold(0, u32::saturating_add)
        })
    }

    /// How many of the latest games `player` has won in a row.
    pub fn run(&self, kind: GameKind, sides: &Sides, player: Player) -> u32 {
        let mut own = self.tallies.iter().filter(|tally| !tally.imported);
        own.find_map(|tally| Some(tally.run[tally.place_of(kind, sides, player)?])).unwrap_or(0)
    }

    pub fn count(&mut self, game: Id, kind: GameKind, sides: &Sides, winner: Player) {
        if self.counted.contains(&game) {
            return;
        }
        self.counted.insert(0, game);
        self.counted.truncate(GAMES_REMEMBERED);
        let is_own =
            |tally: &Tally| !tally.imported && tally.place_of(kind, sides, winner).is_some();
        let index = self.tallies.iter().position(is_own).unwrap_or_else(|| {
            let (wins, run) = Default::default();
            self.tallies.push(Tally {
                id: game,
                kind,
                sides: sides.clone(),
                wins,
                run,
                imported: false,
            });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[index];
        let place = tally.place_of(kind, sides, winner).unwrap_or(winner);
        tally.wins[place] = tally.wins[place].saturating_add(1);
        (tally.run[place], tally.run[place.other()]) = (tally.run[place].saturating_add(1), 0);
    }

    pub fn reset(&mut self, kind: GameKind, sides: &Sides) {
        self.tallies.retain(|tally| tally.place_of(kind, sides, Player::One).is_none());
    }

    /// Takes in the series of a version 1 save: the two `founders`', and the first one's against the
    /// computer. Doing so twice adds nothing, and no win since is lost.
    pub fn carry_over(&mut self, kind: GameKind, series: Series, founders: ByPlayer<Id>) {
        let [first, second] = founders.0;
        let levels = [None].into_iter().chain(Level::ALL.map(Some));
        for (number, level) in (4 * kind as u64..).zip(levels) {
            let computer = level.map(|level| Computer { level, seat: Player::Two });
            let seating = Seating { first: Player::One, computer };
            let tally = Tally {
                id: Id(first.0.wrapping_add(number)),
                kind,
                sides: ByPlayer([
                    Who::Person(first),
                    level.map_or(Who::Person(second), Who::Computer),
                ]),
                wins: ByPlayer::from_fn(|player| series.wins(seating, player)),
                run: ByPlayer::default(),
                imported: false,
            };
            if tally.wins != ByPlayer::default() {
                keep_highest(&mut self.tallies, tally.clone());
                keep_highest(&mut self.carried, tally);
            }
        }
    }

    /// `translate` turns the other book's people into this one's.
    pub(super) fn merge(&mut self, other: &Self, translate: &dyn Fn(&Sides) -> Sides) {
        for (own, others) in
            [(&mut self.tallies, &other.tallies), (&mut self.carried, &other.carried)]
        {
            for tally in others {
                keep_highest(
                    own,
                    Tally { sides: translate(&tally.sides), imported: true, ..*tally },
                );
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty() && self.carried.is_empty()
    }
}

fn keep_highest(tallies: &mut Vec<Tally>, new: Tally) {
    match tallies.iter_mut().find(|known| known.id == new.id) {
        Some(known) => {
            known.wins = ByPlayer::from_fn(|player| known.wins[player].max(new.wins[player]))
        }
        None => tallies.push(new),
    }
}
