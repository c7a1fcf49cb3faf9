//! The move graph of each ply up to the bell. It changes whenever a ring floods.

use std::ops::RangeInclusive;

use super::graph::{Arrangement, Graph, State};
use crate::arena::Position;
use crate::arena::grid::CellSet;
use crate::work::pause;

/// The cells where the two players may stand, for one arrangement on one ply.
#[derive(Clone, Copy, Default)]
pub(super) struct Whereabouts {
    pub movers: CellSet,
    pub others: CellSet,
}

/// The plies between two floods.
struct Stage {
    first_ply: usize,
    graph: Graph,
    /// What the flood made of each arrangement of the stage before.
    sunk: Option<Vec<Arrangement>>,
}

pub(super) struct Timeline {
    stages: Vec<Stage>,
    bell: usize,
}

impl Timeline {
    /// From the earliest of `positions` on, or `None` if their rules have no bell.
    pub async fn new(positions: &[Position]) -> Option<Self> {
        let start = positions.iter().min_by_key(|position| position.plies())?;
        let (variant, mut board, mut ply) = (start.variant(), *start.board(), start.plies());
        let (mut stages, mut graph, mut sunk) = (Vec::new(), Graph::new(&board), None);
        loop {
            for position in
                positions.iter().filter(|position| position.board().tide() == board.tide())
            {
                graph.admit(position.board());
            }
            let Some(flood) = variant.next_flood_after(ply) else { break };
            pause().await;
            board.flood(variant.tide_after(flood));
            let (next_graph, next_sunk) = graph.after_flood(&board);
            stages.push(Stage { first_ply: ply as usize, graph, sunk });
            (ply, graph, sunk) = (flood, next_graph, Some(next_sunk));
        }
        stages.push(Stage { first_ply: ply as usize, graph, sunk });
        Some(Self { stages, bell: variant.bell()? as usize })
    }

    pub fn plies(&self) -> RangeInclusive<usize> {
        self.stages[0].first_ply..=self.bell
    }

    fn stage(&self, ply: usize) -> &Stage {
        self.stages.iter().rfind(|stage| stage.first_ply <= ply).unwrap_or(&self.stages[0])
    }

    pub fn graph(&self, ply: usize) -> &Graph {
        &self.stage(ply).graph
    }

    /// If a ring floods just before `ply`, what becomes of each arrangement.
    pub fn flood_before(&self, ply: usize) -> Option<&[Arrangement]> {
        let stage = self.stage(ply);
        stage.sunk.as_deref().filter(|_| stage.first_ply == ply)
    }

    /// By ply, then arrangement: where the players may be, having started from one of `states`.
    pub async fn spread(&self, states: &[(usize, State)]) -> Vec<Box<[Whereabouts]>> {
        let nowhere = |ply| vec![Whereabouts::default(); self.graph(ply).arrangements()].into();
        let mut live: Vec<Box<[Whereabouts]>> = (0..=self.bell).map(nowhere).collect();
        for &(ply, state) in states {
            live[ply][state.arrangement].movers |= CellSet::of(state.mover);
            live[ply][state.arrangement].others |= CellSet::of(state.other);
        }
        for ply in *self.plies().start()..self.bell {
            let (before, after) = live.split_at_mut(ply + 1);
            advance(self.graph(ply), self.flood_before(ply + 1), &before[ply], &mut after[0]);
            pause().await;
        }
        live
    }
}

/// Adds to `next` wherever one move can lead from `now`.
#[inline(never)]
fn advance(
    graph: &Graph,
    sunk: Option<&[Arrangement]>,
    now: &[Whereabouts],
    next: &mut [Whereabouts],
) {
    for (arrangement, &Whereabouts { mut movers, others }) in now.iter().enumerate() {
        let after_routes = graph.after_routes(arrangement);
        while let Some(mover) = movers.pop() {
            for edge in graph.edges_from(mover) {
                let flipped = graph.flipped(after_routes[usize::from(edge.route)]);
                let after = &mut next[sunk.map_or(flipped, |sunk| sunk[flipped])];
                after.movers |= others;
                after.others |= CellSet::of(edge.to);
            }
        }
    }
}
