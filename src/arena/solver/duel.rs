//! Dice duel before the bell.
//!
//! The moves hold no chance, and end in one of at most 50 fights. "Can the player who moved first
//! get a fight with a chance of at least x?" is therefore a win-or-lose game, which one pass of
//! bit sets settles for every state at once. A binary search on x gives the chances.

use super::DuelFights;
use super::graph::{Graph, State};
use super::plane::{EMPTY_PLANE, Plane, transpose};
use crate::arena::grid::CellSet;
use crate::arena::rules::{PLIES_TO_BELL, second_mover_opens_at_bell};
use crate::arena::{Position, Weapon};
use crate::work::pause;

const BELL: usize = PLIES_TO_BELL as usize;
/// A start is fair when the first player's chance lies between these.
const FAIR: (f64, f64) = (0.38, 0.62);

/// For each position, the chance of the player to move. All are on one map, with no fight yet.
pub(crate) async fn chances_before_bell(fights: &DuelFights, positions: &[Position]) -> Vec<f64> {
    let Some(mut search) = Search::new(fights, positions).await else { return Vec::new() };
    let outcomes = search.outcomes();
    // For each position, the lowest and highest outcome that it may still have.
    let mut bounds = vec![(0, outcomes.len() - 1); positions.len()];
    while let Some(&(low, high)) = bounds.iter().find(|(low, high)| low < high) {
        let tried = (low + high).div_ceil(2);
        for ((low, high), reached) in bounds.iter_mut().zip(search.reaches(outcomes[tried]).await) {
            if reached {
                *low = tried.max(*low);
            } else {
                *high = (tried - 1).min(*high);
            }
        }
    }
    let chances = search.asked.iter().zip(bounds);
    chances.map(|(&(ply, _), (found, _))| for_ply(ply, outcomes[found])).collect()
}

pub(crate) async fn is_fair_duel(fights: &DuelFights, start: Position) -> bool {
    let Some(mut search) = Search::new(fights, &[start]).await else { return false };
    // The first player is more often too strong than too weak, so that is asked first.
    search.reaches(FAIR.1).await == [false] && search.reaches(FAIR.0).await == [true]
}

/// Converts between the first player's chance and that of the player who moves on `ply`.
fn for_ply(ply: usize, chance: f64) -> f64 {
    if ply.is_multiple_of(2) { chance } else { 1.0 - chance }
}

/// The cells where the two players may stand, for one arrangement on one ply.
#[derive(Clone, Copy, Default)]
struct Whereabouts {
    movers: CellSet,
    others: CellSet,
}

struct Search<'a> {
    fights: &'a DuelFights,
    graph: Graph,
    asked: Vec<(usize, State)>,
    /// By ply, then arrangement: a superset of the states that can follow from those asked about.
    /// The passes skip the rest.
    live: Box<[Box<[Whereabouts]>]>,
    /// Where ending a move gives the mover what they want, on this ply and on the one before it.
    good_ends: Box<[Plane]>,
    earlier_ends: Box<[Plane]>,
}

impl<'a> Search<'a> {
    async fn new(fights: &'a DuelFights, positions: &[Position]) -> Option<Self> {
        let graph = Graph::new(positions.first()?.board());
        let count = graph.arrangements();
        let mut live: Box<[Box<[Whereabouts]>]> =
            vec![vec![Whereabouts::default(); count].into(); BELL + 1].into();
        let mut asked = Vec::new();
        for position in positions {
            let (ply, state) =
                (position.plies() as usize, graph.locate(position.board(), position.turn())?);
            live[ply][state.arrangement].movers |= CellSet::of(state.mover);
            live[ply][state.arrangement].others |= CellSet::of(state.other);
            asked.push((ply, state));
        }
        for ply in 0..BELL {
            let (before, after) = live.split_at_mut(ply + 1);
            spread(&graph, &before[ply], &mut after[0]);
            pause().await;
        }
        let [good_ends, earlier_ends] = [(); 2].map(|()| vec![EMPTY_PLANE; count].into());
        Some(Self { fights, graph, asked, live, good_ends, earlier_ends })
    }

    /// The first player's chance in each possible fight, in rising order.
    fn outcomes(&self) -> Vec<f64> {
        let mut outcomes = Vec::new();
        for striker in Weapon::ALL {
            for target in Weapon::ALL {
                for ply in 0..2 {
                    let chance = for_ply(ply, self.fights.first_striker_chance(striker, target));
                    outcomes.insert(outcomes.partition_point(|&lower| lower < chance), chance);
                }
            }
        }
        outcomes
    }

    /// For each state asked about, whether the first player can get a chance of `wanted` or more.
    async fn reaches(&mut self, wanted: f64) -> Vec<bool> {
        let mut answers = vec![false; self.asked.len()];
        let earliest = self.asked.iter().map(|&(ply, _)| ply).min().unwrap_or(BELL);
        for ply in (earliest..=BELL).rev() {
            for arrangement in 0..self.graph.arrangements() {
                if !self.live[ply][arrangement].movers.is_empty() {
                    self.settle(ply, arrangement, wanted);
                }
                if arrangement % 128 == 0 {
                    pause().await;
                }
            }
            for (answer, &(_, state)) in
                answers.iter_mut().zip(&self.asked).filter(|(_, asked)| asked.0 == ply)
            {
                let after_routes = self.graph.after_routes(state.arrangement);
                let satisfied = self.graph.can_reach(&self.good_ends, after_routes, state.mover);
                *answer = satisfied.contains(state.other) == (ply % 2 == 0);
            }
            std::mem::swap(&mut self.good_ends, &mut self.earlier_ends);
        }
        answers
    }

    /// Works out which moves into `arrangement` on `ply` were good for the player who made them.
    #[inline(never)]
    fn settle(&mut self, ply: usize, arrangement: usize, wanted: f64) {
        let graph = &self.graph;
        // The ply on which the previous player moved has the parity of the next one.
        let suits_previous =
            |first_players_chance| (first_players_chance >= wanted) == (ply % 2 == 1);
        let (movers_weapon, previous_weapon) = graph.held(arrangement);
        let previous_strikes =
            for_ply(ply + 1, self.fights.first_striker_chance(previous_weapon, movers_weapon));
        let ends = &mut self.earlier_ends[graph.flipped(arrangement)];

        // First, where the player to move gets their way, seen from the previous player's cell.
        if ply == BELL {
            let chance = if second_mover_opens_at_bell(previous_weapon, movers_weapon) {
                previous_strikes
            } else {
                self.fights.first_striker_chance(movers_weapon, previous_weapon)
            };
            ends.fill(if suits_previous(chance) { CellSet::EMPTY } else { CellSet::ALL });
        } else {
            let after_routes = graph.after_routes(arrangement);
            let mut satisfied = EMPTY_PLANE;
            let mut movers = self.live[ply][arrangement].movers;
            while let Some(mover) = movers.pop() {
                satisfied[mover.index()] = graph.can_reach(&self.good_ends, after_routes, mover);
            }
            transpose(&satisfied, ends);
        }

        let good_contact =
            if suits_previous(previous_strikes) { CellSet::ALL } else { CellSet::EMPTY };
        let mut cells = self.live[ply][arrangement].others;
        while let Some(cell) = cells.pop() {
            let cell = cell.index();
            ends[cell] = (graph.apart[cell] & !ends[cell]) | (graph.touching[cell] & good_contact);
        }
    }
}

/// Adds to `next` wherever one move can lead from `now`.
#[inline(never)]
fn spread(graph: &Graph, now: &[Whereabouts], next: &mut [Whereabouts]) {
    for (arrangement, &Whereabouts { mut movers, others }) in now.iter().enumerate() {
        let after_routes = graph.after_routes(arrangement);
        while let Some(mover) = movers.pop() {
            for edge in graph.edges_from(mover) {
                let after = &mut next[graph.flipped(after_routes[usize::from(edge.route)])];
                after.movers |= others;
                after.others |= CellSet::of(edge.to);
            }
        }
    }
}
