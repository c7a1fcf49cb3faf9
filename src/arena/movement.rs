//! Moves: one straight line of 1 to 3 cells, swapping weapons on the way.

use super::{Board, Cell, Direction, Weapon};
use crate::Player;

const MAX_STRIDES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub taken: Weapon,
    pub left: Weapon,
}

/// One cell of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stride {
    pub cell: Cell,
    pub swap: Option<Swap>,
}

/// A legal move, cell by cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walk {
    strides: [Stride; MAX_STRIDES],
    length: u8,
    weapon: Weapon,
    makes_contact: bool,
}

impl Walk {
    pub fn strides(&self) -> &[Stride] {
        &self.strides[..usize::from(self.length)]
    }

    pub fn destination(&self) -> Cell {
        self.strides[usize::from(self.length) - 1].cell
    }

    /// The weapon in hand at the end.
    pub const fn weapon(&self) -> Weapon {
        self.weapon
    }

    pub fn swaps(&self) -> bool {
        self.strides().iter().any(|stride| stride.swap.is_some())
    }

    /// Whether it ends next to the opponent.
    pub const fn makes_contact(&self) -> bool {
        self.makes_contact
    }
}

impl Board {
    /// The floor cells that a move could cross from `from`, were the opponent not in the way.
    pub(crate) fn line(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        let floor = self.floor;
        let next =
            move |cell: &Cell| cell.neighbour(direction).filter(|&cell| floor.contains(cell));
        std::iter::successors(next(&from), next).take(MAX_STRIDES)
    }

    pub(crate) fn walks(&self, player: Player) -> Vec<Walk> {
        let mut walks = Vec::with_capacity(Direction::ALL.len() * MAX_STRIDES);
        for direction in Direction::ALL {
            let mut board = *self;
            let mut walk = Walk::default();
            for cell in self.line(self.cells[player], direction) {
                walk.strides[usize::from(walk.length)] = board.stride(player, cell);
                walk.length += 1;
                walk.weapon = board.held[player];
                walk.makes_contact = cell.touches(self.cells[player.other()]);
                if !self.tide.covers(cell) {
                    walks.push(walk);
                }
                if walk.makes_contact {
                    break;
                }
            }
        }
        walks
    }

    pub(crate) fn stride(&mut self, player: Player, cell: Cell) -> Stride {
        self.cells[player] = cell;
        let pad = self.pads.iter_mut().flatten().find(|pad| pad.cell == cell);
        let swap = pad.map(|pad| {
            std::mem::swap(&mut pad.weapon, &mut self.held[player]);
            Swap { taken: self.held[player], left: pad.weapon }
        });
        Stride { cell, swap }
    }
}
