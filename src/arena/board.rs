//! What stands and lies where.

use super::grid::CellSet;
use super::{Cell, Tide, Weapon};
use crate::{ByPlayer, Player};

/// A cell with a weapon on it. A swap leaves one behind, so only the water takes it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pad {
    pub cell: Cell,
    pub weapon: Weapon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) floor: CellSet,
    pub(crate) pads: [Option<Pad>; 4],
    pub(crate) cells: ByPlayer<Cell>,
    pub(crate) held: ByPlayer<Weapon>,
    pub(crate) tide: Tide,
}

impl Board {
    pub fn is_rock(&self, cell: Cell) -> bool {
        !self.floor.contains(cell)
    }

    pub const fn tide(&self) -> Tide {
        self.tide
    }

    pub fn is_water(&self, cell: Cell) -> bool {
        self.tide.covers(cell)
    }

    /// Raises the water, which takes the weapons that lie in it.
    pub(crate) fn flood(&mut self, tide: Tide) {
        self.tide = tide;
        for pad in &mut self.pads {
            pad.take_if(|pad| tide.covers(pad.cell));
        }
    }

    pub fn weapon_on(&self, cell: Cell) -> Option<Weapon> {
        self.pads.iter().flatten().find(|pad| pad.cell == cell).map(|pad| pad.weapon)
    }

    pub fn occupant(&self, cell: Cell) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.cells[player] == cell)
    }

    pub fn cell_of(&self, player: Player) -> Cell {
        self.cells[player]
    }

    pub fn weapon_of(&self, player: Player) -> Weapon {
        self.held[player]
    }

    /// The same map in another state, so that the tests can visit a solver's whole table.
    /// `lying` follows the reading order of the cells.
    #[doc(hidden)]
    pub fn rearranged(mut self, cells: [Cell; 2], held: [Weapon; 2], lying: &[Weapon]) -> Self {
        let pads = self.pads;
        for pad in self.pads.iter_mut().flatten() {
            let earlier =
                pads.iter().flatten().filter(|other| other.cell.index() < pad.cell.index());
            pad.weapon = lying[earlier.count()];
        }
        Self { cells: ByPlayer(cells), held: ByPlayer(held), ..self }
    }

    /// The floor in rings around `from`: the cell itself, then those one step away, and so on.
    pub(crate) fn rings(&self, from: Cell) -> impl Iterator<Item = CellSet> {
        let mut unseen = self.floor;
        std::iter::successors(Some(CellSet::of(from)), move |&ring| {
            unseen = unseen & !ring;
            Some(ring.border(unseen)).filter(|next| !next.is_empty())
        })
    }
}
