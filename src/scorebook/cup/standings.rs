//! What a cup's finished games add up to, and which are left to play.

use std::cmp::Reverse;

use face_a_face::ByPlayer;
use face_a_face::Player;
use serde::{Deserialize, Serialize};

use super::schedule::{round_robin, spread_out};
use super::{Cup, Entrant, Fixture};
use crate::scorebook::{Id, PastGame};

/// All that the standings need of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupResult {
    pub cup: Id,
    pub game: Id,
    pub won: ByPlayer<bool>,
}

impl CupResult {
    /// `None` for a game outside any cup.
    pub fn of(game: &PastGame) -> Option<Self> {
        let won = ByPlayer::from_fn(|seat| game.winner() == Some(seat));
        Some(Self { cup: game.played.cup?, game: game.played.id, won })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank {
    pub entrant: Entrant,
    /// A play-off gives none.
    pub points: u8,
}

/// A fixture, with the game that has decided it or is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub fixture: Fixture,
    pub game: Id,
    pub winner: Option<Entrant>,
    pub follows_a_draw: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// The leader first. Empty if too few are left for a cup.
    pub ranks: Vec<Rank>,
    /// In the order of play.
    pub played: Vec<Meeting>,
    /// Likewise. With none, the cup is over.
    pub to_play: Vec<Meeting>,
}

impl Standings {
    /// Among the `field`. `results` are oldest first, and may be any cup's.
    pub fn of(
        cup: &Cup,
        field: &[Entrant],
        results: &[CupResult],
        was_deleted: &dyn Fn(Id) -> bool,
    ) -> Self {
        if field.len() < 2 {
            return Self::default();
        }
        let results: Vec<CupResult> =
            results.iter().filter(|it| it.cup == cup.id).copied().collect();
        let meet = |fixture| meeting(cup, fixture, &results, was_deleted);
        let mut fixtures = round_robin(cup.entrants.len());
        fixtures.retain(|fixture| fixture.entrants().iter().all(|entrant| field.contains(entrant)));
        let meetings: Vec<Meeting> = fixtures.into_iter().map(meet).collect();

        let decided_by = |result: &CupResult| meetings.iter().find(|it| it.game == result.game);
        let played: Vec<Meeting> = results.iter().filter_map(decided_by).copied().collect();
        let to_play = order_of_play(cup, &played, &meetings).into_iter().map(meet).collect();
        let mut standings = Self { ranks: rank(field, &played), played, to_play };
        if standings.to_play.is_empty() {
            standings.play_off(&meet);
        }
        standings
    }

    /// Whether they are first, or level with whoever is while there are games to come.
    pub fn leads(&self, rank: Rank) -> bool {
        let is_level = |first: &Rank| first.points == rank.points && !self.to_play.is_empty();
        rank.points > 0 && self.ranks.first().is_some_and(|first| *first == rank || is_level(first))
    }

    /// How many games `entrant` has yet to play for points.
    pub fn games_left(&self, entrant: Entrant) -> usize {
        let fixtures = self.to_play.iter().map(|meeting| meeting.fixture);
        fixtures.filter(|fixture| fixture.seats(entrant) && !fixture.is_play_off).count()
    }

    /// Two who are level at the top need none: their own game has ranked them.
    fn play_off(&mut self, meet: &dyn Fn(Fixture) -> Meeting) {
        let level = self.ranks.iter().take_while(|it| it.points == self.ranks[0].points).count();
        if level < 3 {
            return;
        }
        for place in 1..level {
            let challenger = self.ranks[place].entrant;
            let meeting = meet(Fixture::play_off(self.ranks[0].entrant, challenger));
            let Some(winner) = meeting.winner else { return self.to_play.push(meeting) };
            self.played.push(meeting);
            // The winner is first, and the loser is above those who lost before.
            self.ranks[usize::from(winner != challenger)..=place].rotate_right(1);
        }
    }
}

/// A game that was drawn or deleted is played again, under the next id.
fn meeting(
    cup: &Cup,
    fixture: Fixture,
    results: &[CupResult],
    was_deleted: &dyn Fn(Id) -> bool,
) -> Meeting {
    let (mut replays, mut follows_a_draw) = (0, false);
    loop {
        let game = cup.game_id(fixture, replays);
        let result = results.iter().find(|result| result.game == game);
        let seat = result.and_then(|it| Player::BOTH.into_iter().find(|&seat| it.won[seat]));
        let winner = seat.map(|seat| ByPlayer(fixture.entrants())[seat]);
        if winner.is_some() || (result.is_none() && !was_deleted(game)) {
            return Meeting { fixture, game, winner, follows_a_draw };
        }
        (replays, follows_a_draw) = (replays + 1, result.is_some());
    }
}

fn order_of_play(cup: &Cup, played: &[Meeting], all: &[Meeting]) -> Vec<Fixture> {
    let mut queue: Vec<Fixture> = Vec::new();
    for fixture in all.iter().filter(|it| it.winner.is_none()).map(|it| it.fixture) {
        let is_before = |&other: &Fixture| cup.postponed_at(other) <= cup.postponed_at(fixture);
        queue.insert(queue.partition_point(is_before), fixture);
    }
    let free = queue.partition_point(|&fixture| cup.postponed_at(fixture).is_none());
    spread_out(&played.iter().map(|it| it.fixture).collect::<Vec<_>>(), queue, free)
}

/// By points, then by the games between those who are level, then in the order of entry.
fn rank(field: &[Entrant], played: &[Meeting]) -> Vec<Rank> {
    let wins = |entrant| played.iter().filter(move |meeting| meeting.winner == Some(entrant));
    let points = |entrant| wins(entrant).count() as u8;
    let is_between_equals = |it: &&Meeting| points(it.fixture.starter) == points(it.fixture.other);
    let merit =
        |entrant| Reverse((points(entrant), wins(entrant).filter(is_between_equals).count()));
    let mut ranks: Vec<Rank> = Vec::new();
    for &entrant in field {
        let place = ranks.partition_point(|other| merit(other.entrant) <= merit(entrant));
        ranks.insert(place, Rank { entrant, points: points(entrant) });
    }
    ranks
}
