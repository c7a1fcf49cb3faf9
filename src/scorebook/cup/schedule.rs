//! Who meets whom, who starts, and in what order.

use serde::{Deserialize, Serialize};

use super::MOST_ENTRANTS;

/// Nobody should play more games than this in a row.
const LONGEST_RUN: usize = 2;

/// A place in a cup's list of entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entrant(pub u8);

impl Entrant {
    pub(super) fn first(count: usize) -> impl Iterator<Item = Self> {
        (0..).map(Self).take(count)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fixture {
    pub starter: Entrant,
    pub other: Entrant,
    pub is_play_off: bool,
}

impl Fixture {
    /// Each entrant starts against every second one down the list, which evens the starts out.
    pub(super) fn between(one: Entrant, another: Entrant) -> Self {
        let (earlier, later) = (one.min(another), one.max(another));
        let (starter, other) =
            if (later.0 - earlier.0) % 2 == 1 { (earlier, later) } else { (later, earlier) };
        Self { starter, other, is_play_off: false }
    }

    /// Whoever didn't start their first game starts this one.
    pub(super) fn play_off(one: Entrant, another: Entrant) -> Self {
        let first = Self::between(one, another);
        Self { starter: first.other, other: first.starter, is_play_off: true }
    }

    /// So who starts tells a play-off from their first game. Nobody meets themselves.
    pub(super) fn started_by(starter: Entrant, other: Entrant) -> Option<Self> {
        let is_play_off = Self::between(starter, other).starter != starter;
        (starter != other).then_some(Self { starter, other, is_play_off })
    }

    pub const fn entrants(self) -> [Entrant; 2] {
        [self.starter, self.other]
    }

    pub fn seats(self, entrant: Entrant) -> bool {
        self.entrants().contains(&entrant)
    }
}

/// Draws and play-offs aside.
pub const fn games_between(entrants: usize) -> usize {
    entrants * entrants.saturating_sub(1) / 2
}

/// By the circle method. Nobody plays twice in one round, and so never three times in a row.
pub(super) fn round_robin(entrants: usize) -> Vec<Fixture> {
    // With an odd number, whoever would meet the one in the middle sits the round out.
    let circle = (entrants as u8 - 1) | 1;
    let mut fixtures = Vec::new();
    for round in 0..circle {
        let around = |step: u8| Entrant((round + step) % circle);
        if usize::from(circle) < entrants {
            fixtures.push(Fixture::between(around(0), Entrant(circle)));
        }
        let across = |step| Fixture::between(around(step), around(circle - step));
        fixtures.extend((1..=circle / 2).map(across));
    }
    fixtures
}

/// Moves games of the `queue` forward where a withdrawal or a game put off would have someone play
/// three in a row. Only its first `free` games may move: the rest were put off to the end.
pub(super) fn spread_out(played: &[Fixture], mut queue: Vec<Fixture>, free: usize) -> Vec<Fixture> {
    let mut order = played.to_vec();
    for free in (1..=free).rev() {
        let is_restful = |&index: &usize| !tires_someone(&order, queue[index]);
        let lasts = |&index: &usize| leaves_enough_rests(&order, &queue, index);
        let mut restful = (0..free).filter(is_restful);
        let index = restful.clone().find(lasts).or_else(|| restful.next()).unwrap_or(0);
        order.push(queue.remove(index));
    }
    [&order[played.len()..], &queue].concat()
}

/// How many of the last games `entrant` has played in a row.
fn run(order: &[Fixture], entrant: Entrant) -> usize {
    order.iter().rev().take_while(|fixture| fixture.seats(entrant)).count()
}

fn tires_someone(order: &[Fixture], next: Fixture) -> bool {
    next.entrants().into_iter().any(|entrant| run(order, entrant) >= LONGEST_RUN)
}

/// Whether, once that game of the queue is played, the others' games can still break up everyone's.
fn leaves_enough_rests(order: &[Fixture], queue: &[Fixture], index: usize) -> bool {
    Entrant::first(MOST_ENTRANTS).all(|entrant| {
        let plays = queue[index].seats(entrant);
        let left = queue.iter().filter(|it| it.seats(entrant)).count() - usize::from(plays);
        let run = if plays { run(order, entrant) + 1 } else { 0 };
        let rests = queue.len() - 1 - left;
        run + left <= LONGEST_RUN * (rests + 1)
    })
}
