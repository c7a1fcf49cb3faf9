//! What a cup's finished games add up to, and which are left to play.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::schedule::{round_robin, spread_out};
use super::{Cup, CupResult, Entrant, Fixture, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank {
    pub entrant: Entrant,
    /// A play-off gives none.
    pub points: u8,
}

/// A fixture that has yet to be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub fixture: Fixture,
    pub follows_a_draw: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// The leader first. Empty if those who are left make no cup.
    pub ranks: Vec<Rank>,
    /// The games that count, in the order of play.
    pub played: Vec<Win>,
    /// Likewise. With none, the cup is over.
    pub to_play: Vec<Meeting>,
}

impl Standings {
    /// By the games alone. One that was drawn or deleted leaves its fixture to be played again.
    pub(super) fn of(cup: &Cup, results: &[CupResult]) -> Self {
        if cup.is_deserted() {
            return Self::default();
        }
        let (field, wins) = (cup.field(), cup.all_wins(results));
        let decider = |fixture| wins.iter().find(|win| win.fixture == fixture).copied();
        let mut fixtures = round_robin(cup.entrants.len());
        fixtures.retain(|fixture| fixture.entrants().iter().all(|entrant| field.contains(entrant)));

        let mut played: Vec<Win> = fixtures.iter().copied().filter_map(decider).collect();
        played.sort();
        fixtures.retain(|&fixture| decider(fixture).is_none());
        let (mut ranks, mut left) = (rank(&field, &played), order_of_play(cup, &played, fixtures));
        if left.is_empty() {
            left.extend(play_off(&mut ranks, &mut played, decider));
        }
        let meeting =
            |fixture| Meeting { fixture, follows_a_draw: cup.was_drawn(fixture, results) };
        Self { ranks, played, to_play: left.into_iter().map(meeting).collect() }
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
}

/// Goes as far as it has been played, and gives its next game. Two who are level at the top need
/// none: their own game has ranked them.
fn play_off(
    ranks: &mut [Rank],
    played: &mut Vec<Win>,
    decider: impl Fn(Fixture) -> Option<Win>,
) -> Option<Fixture> {
    let level = ranks.iter().take_while(|it| it.points == ranks[0].points).count();
    if level < 3 {
        return None;
    }
    for place in 1..level {
        let challenger = ranks[place].entrant;
        let fixture = Fixture::play_off(ranks[0].entrant, challenger);
        let Some(win) = decider(fixture) else { return Some(fixture) };
        played.push(win);
        // The winner is first, and the loser is above those who lost before.
        ranks[usize::from(win.winner != challenger)..=place].rotate_right(1);
    }
    None
}

fn order_of_play(cup: &Cup, played: &[Win], mut queue: Vec<Fixture>) -> Vec<Fixture> {
    queue.sort_by_key(|&fixture| cup.postponed_at(fixture));
    let free = queue.iter().filter(|&&fixture| cup.postponed_at(fixture).is_none()).count();
    spread_out(&played.iter().map(|win| win.fixture).collect::<Vec<_>>(), queue, free)
}

/// By points, then by the games between those who are level, then in the order of entry.
fn rank(field: &[Entrant], played: &[Win]) -> Vec<Rank> {
    let wins = |entrant| played.iter().filter(move |win| win.winner == entrant);
    let points = |entrant| wins(entrant).count() as u8;
    let is_between_equals = |win: &&Win| points(win.winner) == points(win.loser());
    let mut ranks: Vec<Rank> =
        field.iter().map(|&entrant| Rank { entrant, points: points(entrant) }).collect();
    ranks
        .sort_by_key(|it| Reverse((it.points, wins(it.entrant).filter(is_between_equals).count())));
    ranks
}
