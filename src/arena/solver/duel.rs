//! The rule sets with a bell, before it rings.
//!
//! The moves hold no chance, and end in one of at most 50 fights or with a player stranded. "Can the
//! player who moved first get a chance of at least x?" is therefore a win-or-lose game, which one
//! pass of bit sets settles for every state at once. A binary search on x gives the chances.

use super::DuelFights;
use super::graph::State;
use super::plane::{EMPTY_PLANE, Plane, transpose};
use super::timeline::{Timeline, Whereabouts};
use crate::ByPlayer;
use crate::arena::grid::CellSet;
use crate::arena::{Position, Variant, Weapon};
use crate::work::pause;

const KINDS: usize = Weapon::ALL.len();

/// For each position, the chance of the player to move. All are of one game, with no fight yet.
pub(crate) async fn chances_before_bell(fights: &DuelFights, positions: &[Position]) -> Vec<f64> {
    let Some(mut search) = DuelSearch::new(fights, positions).await else { return Vec::new() };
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
    let Some(mut search) = DuelSearch::new(fights, &[start]).await else { return false };
    let fair = start.variant().fair_chances();
    // The first player is more often too strong than too weak, so that is asked first.
    search.reaches(*fair.end()).await == [false] && search.reaches(*fair.start()).await == [true]
}

/// Recognises the moves of best play from one position on, with two passes in all.
pub(crate) struct BestPlay {
    timeline: Timeline,
    /// By ply: where ending a move would give its player more than best play allows them.
    too_good: Vec<Box<[Plane]>>,
}

impl BestPlay {
    /// Closer than this, two chances are one.
    pub const TIE: f64 = 1e-9;

    /// `chance` is that of the player to move in `start`, which has no fight yet.
    pub async fn from(fights: &DuelFights, start: &Position, chance: f64) -> Option<Self> {
        let mut search = DuelSearch::new(fights, &[*start]).await?;
        let first_players = for_ply(start.plies() as usize, chance);
        let mut too_good = vec![Box::default(); search.live.len()];
        for (parity, wanted) in [(0, first_players + Self::TIE), (1, first_players - Self::TIE)] {
            let mut keep = |ply: usize, ends: &[Plane]| {
                if ply % 2 == parity {
                    too_good[ply] = ends.into();
                }
            };
            search.pass(wanted, &mut keep).await;
        }
        Some(Self { timeline: search.timeline, too_good })
    }

    /// Whether the move that led to `after`, where play goes on, gave nothing away.
    pub fn allows(&self, after: &Position) -> bool {
        let ply = after.plies() as usize;
        let graph = self.timeline.graph(ply);
        graph.locate(after.board(), after.turn()).is_some_and(|state| {
            let after_routes = graph.after_routes(state.arrangement);
            !graph.can_reach(&self.too_good[ply], after_routes, state.mover).contains(state.other)
        })
    }
}

/// Converts between the first player's chance and that of the player who moves on `ply`.
fn for_ply(ply: usize, chance: f64) -> f64 {
    if ply.is_multiple_of(2) { chance } else { 1.0 - chance }
}

struct DuelSearch {
    variant: Variant,
    /// The first player's chance in each fight: by the parity of the plies on which the striker
    /// moves, the striker's weapon and the target's.
    fights: [[[f64; KINDS]; KINDS]; 2],
    timeline: Timeline,
    asked: Vec<(usize, State)>,
    /// By ply, then arrangement: a superset of the states that can follow from those asked about.
    /// The passes skip the rest.
    live: Vec<Box<[Whereabouts]>>,
    /// Where ending a move gives the mover what they want, on this ply and on the one before it.
    good_ends: Box<[Plane]>,
    earlier_ends: Box<[Plane]>,
}

impl DuelSearch {
    async fn new(known: &DuelFights, positions: &[Position]) -> Option<Self> {
        let (any, timeline) = (positions.first()?, Timeline::new(positions).await?);
        let mut asked = Vec::new();
        for position in positions {
            let ply = position.plies() as usize;
            asked.push((ply, timeline.graph(ply).locate(position.board(), position.turn())?));
        }
        let live = timeline.spread(&asked).await;
        let fights = [any.first(), any.first().other()].map(|striker| {
            Weapon::ALL.map(|strikers| {
                Weapon::ALL.map(|targets| {
                    let mut held = ByPlayer([targets; 2]);
                    held[striker] = strikers;
                    let chance = known.opening(any, striker, held);
                    if striker == any.first() { chance } else { 1.0 - chance }
                })
            })
        });
        let count = live.iter().map(|ply| ply.len()).max()?;
        let [good_ends, earlier_ends] = [(); 2].map(|()| vec![EMPTY_PLANE; count].into());
        let variant = any.variant();
        Some(Self { variant, fights, timeline, asked, live, good_ends, earlier_ends })
    }

    /// The first player's chance in each possible ending, in rising order.
    fn outcomes(&self) -> Vec<f64> {
        let mut outcomes = vec![0.0, 1.0];
        for &chance in self.fights.as_flattened().as_flattened() {
            outcomes.insert(outcomes.partition_point(|&lower| lower < chance), chance);
        }
        outcomes.dedup();
        outcomes
    }

    /// For each state asked about, whether the first player can get a chance of `wanted` or more.
    async fn reaches(&mut self, wanted: f64) -> Vec<bool> {
        self.pass(wanted, &mut |_, _| {}).await
    }

    /// Likewise, showing `watch` the good ends of each ply on the way.
    async fn pass(&mut self, wanted: f64, watch: &mut dyn FnMut(usize, &[Plane])) -> Vec<bool> {
        let mut answers = vec![false; self.asked.len()];
        for ply in self.timeline.plies().rev() {
            for arrangement in 0..self.live[ply].len() {
                if !self.live[ply][arrangement].movers.is_empty() {
                    self.settle(ply, arrangement, wanted);
                }
                if arrangement % 128 == 0 {
                    pause().await;
                }
            }
            let graph = self.timeline.graph(ply);
            watch(ply, &self.good_ends[..graph.arrangements()]);
            for (answer, &(_, state)) in
                answers.iter_mut().zip(&self.asked).filter(|(_, asked)| asked.0 == ply)
            {
                let after_routes = graph.after_routes(state.arrangement);
                let satisfied = graph.can_reach(&self.good_ends, after_routes, state.mover);
                *answer = satisfied.contains(state.other) == (ply % 2 == 0);
            }
            match self.timeline.flood_before(ply) {
                Some(sunk) => {
                    for (ends, &after) in self.good_ends.iter_mut().zip(sunk) {
                        *ends = self.earlier_ends[after];
                    }
                }
                None => std::mem::swap(&mut self.good_ends, &mut self.earlier_ends),
            }
        }
        answers
    }

    /// Works out which moves into `arrangement` on `ply` were good for the player who made them.
    #[inline(never)]
    fn settle(&mut self, ply: usize, arrangement: usize, wanted: f64) {
        let graph = self.timeline.graph(ply);
        let (mover, previous) = (ply % 2, 1 - ply % 2);
        let suits_previous =
            |first_players_chance| (first_players_chance >= wanted) == (previous == 0);
        let (movers_weapon, previous_weapon) = graph.held(arrangement);
        let previous_strikes =
            self.fights[previous][previous_weapon as usize][movers_weapon as usize];
        let ends = &mut self.earlier_ends[graph.flipped(arrangement)];

        // First, where the player to move gets their way, seen from the previous player's cell.
        if ply == *self.timeline.plies().end() {
            let previous_opens = match previous {
                0 => !self.variant.second_mover_opens(movers_weapon, previous_weapon),
                _ => self.variant.second_mover_opens(previous_weapon, movers_weapon),
            };
            let mover_strikes =
                self.fights[mover][movers_weapon as usize][previous_weapon as usize];
            let chance = if previous_opens { previous_strikes } else { mover_strikes };
            ends.fill(if suits_previous(chance) { CellSet::EMPTY } else { CellSet::ALL });
        } else {
            // A stranded player reaches nothing, and so never gets their way.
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
