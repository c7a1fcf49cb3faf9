//! How a cup's games ended.

use face_a_face::{ByPlayer, Player};
use serde::{Deserialize, Serialize};

use super::{Cup, Entrant, Fixture};
use crate::scorebook::{Id, PastGame, Sides, Timestamp};

/// All that a cup needs of a finished game. Its sides tell which fixture it was for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupResult {
    pub cup: Id,
    pub game: Id,
    pub finished: Timestamp,
    pub sides: Sides,
    pub won: ByPlayer<bool>,
}

impl CupResult {
    /// `None` for a game outside any cup.
    pub fn of(game: &PastGame) -> Option<Self> {
        let (played, won) = (&game.played, ByPlayer::from_fn(|seat| game.winner() == Some(seat)));
        let ((finished, game), sides) = (game.order(), played.sides.clone());
        Some(Self { cup: played.cup?, game, finished, sides, won })
    }
}

/// A game that was won. Where a fixture has two, the earlier counts, and so is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    pub at: Timestamp,
    pub game: Id,
    pub fixture: Fixture,
    pub winner: Entrant,
    /// The loser gave it up unfinished, so the history doesn't have it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub conceded: bool,
}

impl Win {
    /// One game may be conceded on one device and finished on another.
    pub(super) const fn key(&self) -> (Id, bool) {
        (self.game, self.conceded)
    }

    pub fn loser(&self) -> Entrant {
        let Fixture { starter, other, .. } = self.fixture;
        if self.winner == starter { other } else { starter }
    }
}

impl Cup {
    /// The history's and its own, the earliest first. Of one game, the history has the last word.
    pub(super) fn all_wins(&self, results: &[CupResult]) -> Vec<Win> {
        let won = self.own(results).filter_map(|(fixture, result)| {
            let seat = Player::BOTH.into_iter().find(|&seat| result.won[seat])?;
            let winner = ByPlayer(fixture.entrants())[seat];
            Some(Win { at: result.finished, game: result.game, fixture, winner, conceded: false })
        });
        let mut wins: Vec<Win> = won.chain(self.wins.iter().copied()).collect();
        wins.sort_by_key(Win::key);
        wins.dedup_by_key(|win| win.key());
        wins.sort();
        wins
    }

    pub(super) fn was_drawn(&self, fixture: Fixture, results: &[CupResult]) -> bool {
        self.own(results).any(|(its, result)| its == fixture && result.won == ByPlayer::default())
    }

    fn own<'a>(&self, results: &'a [CupResult]) -> impl Iterator<Item = (Fixture, &'a CupResult)> {
        let own = results.iter().filter(|result| result.cup == self.id);
        own.filter_map(|result| Some((self.fixture_of(&result.sides)?, result)))
    }
}
