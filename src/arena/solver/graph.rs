//! The move graph of one map, at one height of the tide, which all rule sets share.
//!
//! A state is seen from the player to move: their cell, the other's cell, and the arrangement of
//! the weapons. A move leaves the other's cell alone, so one operation on a [`CellSet`] plays it
//! for every place where the other could stand.

use super::plane::Plane;
use crate::Player;
use crate::arena::grid::{CELLS, CellSet};
use crate::arena::{Board, Cell, Direction, Tide, Weapon};

/// The mover's weapon, the other's, then the one on each pad.
type Weapons = [Weapon; 6];
const MOVER: usize = 0;
const OTHER: usize = 1;
const FIRST_PAD: usize = 2;
/// In the slot of a pad that isn't there. No route crosses it, so any weapon would do.
const NO_WEAPON: Weapon = Weapon::Dagger;

/// An index into the graph's arrangements of weapons: 360 with four pads.
pub(super) type Arrangement = usize;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub arrangement: Arrangement,
    pub mover: Cell,
    pub other: Cell,
}

pub(super) struct Edge {
    /// The other's cells that leave this move legal.
    pub open: CellSet,
    pub to: Cell,
    /// Which sequence of pads it crosses.
    pub route: u8,
}

pub(super) struct Graph {
    floor: CellSet,
    tide: Tide,
    pads: [Option<Cell>; 4],
    arrangements: Vec<Weapons>,
    /// From [`key`] to the arrangement plus one, or 0.
    by_key: Vec<u16>,
    /// Each arrangement as the other player sees it.
    flipped: Vec<Arrangement>,
    /// For each arrangement, what each route makes of it.
    after_routes: Vec<Arrangement>,
    /// For each route, the slots that the mover swaps with, in order.
    routes: Vec<Vec<usize>>,
    edges_from: Box<[Box<[Edge]>]>,
    /// For each cell, the cells that touch it.
    pub touching: Plane,
    /// For each floor cell, where the other can stand with no fight.
    pub apart: Plane,
}

fn key(weapons: &Weapons) -> usize {
    weapons.iter().fold(0, |key, &weapon| key * Weapon::ALL.len() + weapon as usize)
}

fn weapons_of(board: &Board, mover: Player) -> Weapons {
    let [a, b, c, d] = board.pads.map(|pad| pad.map_or(NO_WEAPON, |pad| pad.weapon));
    [board.held[mover], board.held[mover.other()], a, b, c, d]
}

fn pads_of(board: &Board) -> [Option<Cell>; 4] {
    board.pads.map(|pad| pad.map(|pad| pad.cell))
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        let mut graph = Self::without_arrangements(board);
        graph.admit(board);
        graph
    }

    /// Adds another state of the same map. It may have other weapons left, if some have sunk.
    pub fn admit(&mut self, board: &Board) {
        self.intern(weapons_of(board, Player::One));
        self.discover();
    }

    /// The graph of `flooded`, which is this one's board with more water and fewer weapons. With it,
    /// what becomes of each of this graph's arrangements.
    pub fn after_flood(&self, flooded: &Board) -> (Self, Vec<Arrangement>) {
        let mut graph = Self::without_arrangements(flooded);
        let sunk = self.arrangements.iter().map(|&(mut weapons)| {
            for (pad, weapon) in flooded.pads.iter().zip(&mut weapons[FIRST_PAD..]) {
                if pad.is_none() {
                    *weapon = NO_WEAPON;
                }
            }
            graph.intern(weapons)
        });
        let sunk = sunk.collect();
        graph.discover();
        (graph, sunk)
    }

    fn without_arrangements(board: &Board) -> Self {
        let mut graph = Self {
            floor: board.floor,
            tide: board.tide,
            pads: pads_of(board),
            arrangements: Vec::new(),
            by_key: vec![0; key(&[Weapon::Hammer; 6]) + 1],
            flipped: Vec::new(),
            after_routes: Vec::new(),
            routes: Vec::new(),
            edges_from: Cell::all().map(|_| Box::default()).collect(),
            touching: [CellSet::EMPTY; CELLS],
            apart: [CellSet::EMPTY; CELLS],
        };
        graph.routes = graph.add_edges(board);
        graph
    }

    /// Visits each arrangement, which brings to light those that follow from it.
    fn discover(&mut self) {
        let routes = self.routes.clone();
        while let Some(&weapons) = self.arrangements.get(self.flipped.len()) {
            let flipped = self.after_swaps(weapons, &[OTHER]);
            self.flipped.push(flipped);
            for route in &routes {
                let after = self.after_swaps(weapons, route);
                self.after_routes.push(after);
            }
        }
    }

    /// Returns the routes.
    fn add_edges(&mut self, board: &Board) -> Vec<Vec<usize>> {
        let mut routes = vec![Vec::new()];
        for from in Cell::all() {
            let mut edges = Vec::new();
            if self.floor.contains(from) {
                self.touching[from.index()] = CellSet::around(from) & self.floor;
                self.apart[from.index()] =
                    self.floor & !(CellSet::around(from) | CellSet::of(from));
                for direction in Direction::ALL {
                    self.add_line(
                        board.line(from, direction),
                        self.apart[from.index()],
                        &mut routes,
                        &mut edges,
                    );
                }
            }
            self.edges_from[from.index()] = edges.into();
        }
        routes
    }

    fn add_line(
        &self,
        line: impl Iterator<Item = Cell>,
        mut open: CellSet,
        routes: &mut Vec<Vec<usize>>,
        edges: &mut Vec<Edge>,
    ) {
        let mut swaps = Vec::new();
        for to in line {
            if let Some(pad) = self.pads.iter().position(|&pad| pad == Some(to)) {
                swaps.push(FIRST_PAD + pad);
            }
            let route = routes.iter().position(|route| *route == swaps).unwrap_or_else(|| {
                routes.push(swaps.clone());
                routes.len() - 1
            });
            if !self.tide.covers(to) {
                edges.push(Edge { open, to, route: route as u8 });
            }
            // A move stops on the first cell that touches the other.
            open = open & !CellSet::around(to);
        }
    }

    fn after_swaps(&mut self, mut weapons: Weapons, slots: &[usize]) -> Arrangement {
        for &slot in slots {
            weapons.swap(MOVER, slot);
        }
        self.intern(weapons)
    }

    fn intern(&mut self, weapons: Weapons) -> Arrangement {
        let known = &mut self.by_key[key(&weapons)];
        if *known == 0 {
            self.arrangements.push(weapons);
            *known = self.arrangements.len() as u16;
        }
        usize::from(*known) - 1
    }

    pub const fn floor(&self) -> CellSet {
        self.floor
    }

    pub fn arrangements(&self) -> usize {
        self.arrangements.len()
    }

    /// The mover's weapon and the other's.
    pub fn held(&self, arrangement: Arrangement) -> (Weapon, Weapon) {
        let weapons = &self.arrangements[arrangement];
        (weapons[MOVER], weapons[OTHER])
    }

    #[inline(always)]
    pub fn flipped(&self, arrangement: Arrangement) -> Arrangement {
        self.flipped.as_slice()[arrangement]
    }

    /// What each route makes of `arrangement`, still as the mover sees it.
    #[inline(always)]
    pub fn after_routes(&self, arrangement: Arrangement) -> &[Arrangement] {
        let routes = self.routes.len();
        &self.after_routes.as_slice()[arrangement * routes..][..routes]
    }

    #[inline(always)]
    pub fn edges_from(&self, cell: Cell) -> &[Edge] {
        &self.edges_from[cell.index()]
    }

    /// The state of `board`, if it belongs to this graph's map.
    pub fn locate(&self, board: &Board, mover: Player) -> Option<State> {
        if board.floor != self.floor || pads_of(board) != self.pads {
            return None;
        }
        let arrangement =
            usize::from(self.by_key[key(&weapons_of(board, mover))]).checked_sub(1)?;
        Some(State { arrangement, mover: board.cells[mover], other: board.cells[mover.other()] })
    }

    /// The other's cells for which the mover, on `from`, has a move to one of `ends`. Those are
    /// indexed by the arrangement after the move, then by the cell where it stops.
    #[inline(always)]
    pub fn can_reach(&self, ends: &[Plane], after_routes: &[Arrangement], from: Cell) -> CellSet {
        let mut reached = CellSet::EMPTY;
        let mut edges = self.edges_from(from);
        while let [edge, rest @ ..] = edges {
            reached |= ends[after_routes[edge.route as usize]][edge.to.index()] & edge.open;
            edges = rest;
        }
        reached
    }
}
