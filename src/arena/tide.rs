//! The water, which takes the map ring by ring.

use super::Cell;

/// How far the water has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tide(u8);

impl Tide {
    pub(crate) const fn rings(flooded: u8) -> Self {
        Self(flooded)
    }

    pub const fn rings_flooded(self) -> u8 {
        self.0
    }

    pub fn covers(self, cell: Cell) -> bool {
        let dry = self.0..Cell::PER_SIDE - self.0;
        !(dry.contains(&cell.column()) && dry.contains(&cell.row()))
    }

    /// One ring further in.
    #[must_use]
    pub const fn risen(self) -> Self {
        Self(self.0 + 1)
    }
}
