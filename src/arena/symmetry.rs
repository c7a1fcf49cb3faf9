//! Turning and mirroring a map, which changes how it looks but not how it plays.

use super::grid::CellSet;
use super::{Cell, Map};
use crate::Player;

/// One of the square's eight symmetries.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    pub const COUNT: u32 = 8;

    /// Counts round, starting with the one that changes nothing.
    pub const fn nth(number: u32) -> Self {
        Self((number % Self::COUNT) as u8)
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let mirrored =
            |at: u8, bit: u8| if self.0 & bit == 0 { at } else { Cell::PER_SIDE - 1 - at };
        let (column, row) = (mirrored(cell.column(), 1), mirrored(cell.row(), 2));
        let image = if self.0 & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) };
        image.expect("a symmetry keeps to the grid")
    }

    pub fn map(self, Map(mut board): Map) -> Map {
        let floor = Cell::all().filter(|&cell| !board.is_rock(cell));
        board.floor =
            floor.fold(CellSet::EMPTY, |floor, cell| floor | CellSet::of(self.cell(cell)));
        board.cells.0 = board.cells.0.map(|cell| self.cell(cell));
        for pad in board.pads.iter_mut().flatten() {
            pad.cell = self.cell(pad.cell);
        }
        Map(board)
    }
}

impl Map {
    /// With `first` on player 1's cell. A map that is fair when player 1 starts is then fair for them.
    #[must_use]
    pub fn opened_by(mut self, first: Player) -> Self {
        self.0.cells.0.swap(0, first as usize);
        self
    }
}
