//! Classic, solved backwards from contact, one ply at a time.

use super::first_striker_wins;
use super::graph::{Arrangement, Graph};
use super::plane::{EMPTY_PLANE, Plane};
use crate::Player;
use crate::arena::grid::{CELLS, CellSet};
use crate::arena::{Board, Cell};
use crate::work::pause;

/// What best play brings the player to move. The number is the ply on which the fight starts, with
/// the winner hurrying and the loser delaying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(u16),
    Loss(u16),
    /// Neither side can force a win.
    Open,
}

/// The verdict on every position of one map.
pub struct ClassicSolution {
    graph: Graph,
    /// By arrangement, mover's cell and other's cell: +n for `Win(n)`, −n for `Loss(n)`.
    plies: Vec<i16>,
}

impl ClassicSolution {
    pub async fn solve(board: &Board) -> Self {
        let graph = Graph::new(board);
        pause().await;
        let mut search = ClassicSearch::new(&graph);
        let mut plies = vec![0; graph.arrangements() * CELLS * CELLS];
        for ply in 1..i16::MAX {
            let mut found = Vec::new();
            for arrangement in 0..graph.arrangements() {
                search.examine(arrangement, &mut found);
                if arrangement % 64 == 0 {
                    pause().await;
                }
            }
            if found.is_empty() {
                break;
            }
            // Only now: a state decided on this ply must not count toward another on the same ply.
            search.changed.fill(CellSet::EMPTY);
            for rows in found.chunks(2048) {
                search.record(rows, ply, &mut plies);
                pause().await;
            }
        }
        Self { graph, plies }
    }

    /// The verdict with `mover` to move and no fight yet, or `None` for another map's board.
    pub fn verdict(&self, board: &Board, mover: Player) -> Option<Verdict> {
        let state = self.graph.locate(board, mover)?;
        let plies = self.plies[row_start(state.arrangement, state.mover) + state.other.index()];
        Some(match plies {
            0 => Verdict::Open,
            1.. => Verdict::Win(plies.unsigned_abs()),
            _ => Verdict::Loss(plies.unsigned_abs()),
        })
    }
}

#[inline(always)]
const fn row_start(arrangement: Arrangement, mover: Cell) -> usize {
    (arrangement * CELLS + mover.index()) * CELLS
}

/// The other's cells for which one mover's cell has just been decided.
struct Decided {
    arrangement: Arrangement,
    mover: Cell,
    wins: CellSet,
    losses: CellSet,
}

struct ClassicSearch<'a> {
    graph: &'a Graph,
    undecided: Box<[Plane]>,
    /// Where ending a move is known to win.
    winning_ends: Box<[Plane]>,
    /// Where ending a move is not known to lose.
    safe_ends: Box<[Plane]>,
    /// For each arrangement, the end cells that the last ply told something new about.
    changed: Box<[CellSet]>,
    /// For each route, and each cell where a move by that route ends, the cells it may come from.
    origins: Box<[Plane]>,
}

impl<'a> ClassicSearch<'a> {
    fn new(graph: &'a Graph) -> Self {
        let count = graph.arrangements();
        let mut winning_ends = vec![EMPTY_PLANE; count];
        let mut safe_ends = vec![graph.apart; count];
        for arrangement in 0..count {
            let (mover, other) = graph.held(arrangement);
            if first_striker_wins(mover, other) {
                winning_ends[arrangement] = graph.touching;
                safe_ends[arrangement] = [CellSet::ALL; CELLS];
            }
        }
        let mut origins = vec![EMPTY_PLANE; graph.after_routes(0).len()];
        for from in Cell::all() {
            for edge in graph.edges_from(from) {
                origins[usize::from(edge.route)][edge.to.index()] |= CellSet::of(from);
            }
        }
        Self {
            graph,
            undecided: vec![graph.apart; count].into(),
            winning_ends: winning_ends.into(),
            safe_ends: safe_ends.into(),
            changed: vec![graph.floor(); count].into(),
            origins: origins.into(),
        }
    }

    /// Looks again at the mover's cells from which some move's outcome has changed.
    #[inline(never)]
    fn examine(&mut self, arrangement: Arrangement, found: &mut Vec<Decided>) {
        let after_routes = self.graph.after_routes(arrangement);
        let mut movers = CellSet::EMPTY;
        let mut route = 0;
        while route < after_routes.len() {
            let (origins, mut ends) = (&self.origins[route], self.changed[after_routes[route]]);
            route += 1;
            while let Some(end) = ends.pop() {
                movers |= origins[end.index()];
            }
        }
        let undecided = &mut self.undecided[arrangement];
        while let Some(mover) = movers.pop() {
            let undecided = &mut undecided[mover.index()];
            if undecided.is_empty() {
                continue;
            }
            let wins = *undecided & self.graph.can_reach(&self.winning_ends, after_routes, mover);
            let losses = *undecided & !self.graph.can_reach(&self.safe_ends, after_routes, mover);
            if !(wins | losses).is_empty() {
                *undecided = *undecided & !(wins | losses);
                found.push(Decided { arrangement, mover, wins, losses });
            }
        }
    }

    /// Writes the verdicts, and what they mean for the player who moved just before.
    #[inline(never)]
    fn record(&mut self, rows: &[Decided], ply: i16, plies: &mut [i16]) {
        for &Decided { arrangement, mover, mut wins, mut losses } in rows {
            let flipped = self.graph.flipped(arrangement);
            self.changed[flipped] |= wins | losses;
            let row = &mut plies[row_start(arrangement, mover)..][..CELLS];
            let mover = CellSet::of(mover);
            let safe_ends = &mut self.safe_ends[flipped];
            while let Some(other) = wins.pop() {
                row[other.index()] = ply;
                safe_ends[other.index()] = safe_ends[other.index()] & !mover;
            }
            let winning_ends = &mut self.winning_ends[flipped];
            while let Some(other) = losses.pop() {
                row[other.index()] = -ply;
                winning_ends[other.index()] |= mover;
            }
        }
    }
}
