//! What the history adds up to. It is kept beside the games, so that showing it reads none of them.

use face_a_face::{GameKind, Player};
use serde::{Deserialize, Serialize};

use super::record::PlainRecord;
use super::{PastGame, SeriesBook, Timestamp, Who};

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces(pub [u32; 6]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    TooFewRolls,
    NormalLuck,
    /// A fair die strays this far less than once in a hundred.
    Unusual,
}

impl Faces {
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    /// By Pearson's chi-squared test, which needs about five rolls a face.
    pub fn fairness(self) -> Fairness {
        /// The 99th percentile, with five degrees of freedom.
        const LIMIT: f64 = 15.086;
        let expected = f64::from(self.total()) / 6.0;
        let strays = self.0.map(|count| (f64::from(count) - expected).powi(2) / expected);
        match strays.iter().sum::<f64>() {
            _ if expected < 5.0 => Fairness::TooFewRolls,
            ..LIMIT => Fairness::NormalLuck,
            _ => Fairness::Unusual,
        }
    }

    fn add(&mut self, other: Self) {
        self.0 = std::array::from_fn(|face| self.0[face] + other.0[face]);
    }
}

/// How one person, or one level of the computer, has fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// In Pig, then in the arena.
    wins: [u32; 2],
    losses: [u32; 2],
    pub draws: u32,
    /// Wins in a row. A draw ends it too.
    pub streak: u32,
    pub best_streak: u32,
    pub best_turn: u32,
    pub faces: Faces,
}

impl Standing {
    /// Wins, then losses, in one game or in both.
    pub fn score(&self, kind: Option<GameKind>) -> [u32; 2] {
        [self.wins, self.losses].map(|counts| match kind {
            Some(kind) => counts[kind as usize],
            None => counts[0].saturating_add(counts[1]),
        })
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn add(&mut self, game: &PastGame, seat: Player) {
        let kind = game.played.kind as usize;
        match game.winner() {
            Some(winner) if winner == seat => self.wins[kind] += 1,
            Some(_) => self.losses[kind] += 1,
            None => self.draws += 1,
        }
        self.streak = if game.winner() == Some(seat) { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.best_turn = self.best_turn.max(game.best_turn[seat]);
        self.faces.add(game.faces[seat]);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Line {
    who: Who,
    /// `None` for all their games.
    against: Option<Who>,
    standing: Standing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub games: usize,
    /// Everyone's, the computer's included.
    pub faces: Faces,
    latest: Timestamp,
    lines: Vec<Line>,
}

impl PlainRecord for Records {
    const VERSION: u32 = 1;
}

impl Records {
    /// `games` are oldest first.
    pub fn of<'a>(games: impl Iterator<Item = &'a PastGame>) -> Self {
        let mut records = Self::default();
        games.for_each(|game| records.add(game));
        records
    }

    /// Streaks need the games in order, so an earlier one means adding them all up again.
    pub fn can_add(&self, game: &PastGame) -> bool {
        game.played.finished >= self.latest
    }

    pub fn add(&mut self, game: &PastGame) {
        self.games += 1;
        self.latest = self.latest.max(game.played.finished);
        for seat in Player::BOTH {
            self.faces.add(game.faces[seat]);
            let sides = &game.played.sides;
            self.credit(&sides[seat], &sides[seat.other()], &|standing| standing.add(game, seat));
        }
    }

    /// With the wins from before there was a history.
    #[must_use]
    pub fn with_carried(mut self, series: &SeriesBook) -> Self {
        for (tally, seat) in
            series.carried.iter().flat_map(|tally| Player::BOTH.map(|seat| (tally, seat)))
        {
            self.credit(&tally.sides[seat], &tally.sides[seat.other()], &|standing| {
                let kind = tally.kind as usize;
                standing.wins[kind] = standing.wins[kind].saturating_add(tally.wins[seat]);
                standing.losses[kind] =
                    standing.losses[kind].saturating_add(tally.wins[seat.other()]);
            });
        }
        self
    }

    pub fn standing(&self, who: &Who, against: Option<&Who>) -> Standing {
        self.find(who, against).map(|index| self.lines[index].standing).unwrap_or_default()
    }

    fn find(&self, who: &Who, against: Option<&Who>) -> Option<usize> {
        self.lines.iter().position(|line| line.who == *who && line.against.as_ref() == against)
    }

    fn credit(&mut self, who: &Who, opponent: &Who, change: &dyn Fn(&mut Standing)) {
        // A name from a link has no records of its own.
        let is_known = |who: &Who| !matches!(who, Who::Visitor(_));
        let lines = [None, Some(opponent)]
            .into_iter()
            .filter(|against| is_known(who) && against.is_none_or(is_known));
        for against in lines {
            let index = self.find(who, against).unwrap_or_else(|| {
                self.lines.push(Line {
                    who: who.clone(),
                    against: against.cloned(),
                    standing: Standing::default(),
                });
                self.lines.len() - 1
            });
            change(&mut self.lines[index].standing);
        }
    }
}
