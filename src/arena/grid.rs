//! The geometry of the 10×10 grid.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

pub(crate) const SIDE: u8 = 10;
pub(crate) const CELLS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
}

/// A cell, written as its column (a to j from the left) and row (1 to 10 from the top).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const PER_SIDE: u8 = SIDE;

    /// Column and row count from 0.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < SIDE && row < SIDE).then(|| Self(row * SIDE + column))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (column, row) = match *name.as_bytes() {
            [column, digit @ b'1'..=b'9'] => (column, digit - b'1'),
            [column, b'1', b'0'] => (column, 9),
            _ => return None,
        };
        Self::new(column.checked_sub(b'a')?, row)
    }

    pub const fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub const fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let (column, row) = (self.column(), self.row());
        match direction {
            Direction::Up => Self::new(column, row.checked_sub(1)?),
            Direction::Right => Self::new(column + 1, row),
            Direction::Down => Self::new(column, row + 1),
            Direction::Left => Self::new(column.checked_sub(1)?, row),
        }
    }

    /// Columns plus rows, whatever lies between.
    pub const fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    pub const fn touches(self, other: Self) -> bool {
        self.distance(other) == 1
    }

    /// Its place in reading order, from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

/// A set of cells, one bit each. Two words rather than a `u128`, whose shifts are calls in wasm.
///
/// The solvers' inner loops run on these operations. They are inlined by force because the app is
/// built for size, which would otherwise leave them as calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(pub(crate) [u64; 2]);

impl CellSet {
    pub const EMPTY: Self = Self([0, 0]);
    pub const ALL: Self = Self([u64::MAX, (1 << (CELLS - 64)) - 1]);

    #[inline(always)]
    pub const fn of(cell: Cell) -> Self {
        let bit = 1 << (cell.0 % 64);
        if cell.0 < 64 { Self([bit, 0]) } else { Self([0, bit]) }
    }

    pub fn around(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        for direction in Direction::ALL {
            set |= cell.neighbour(direction).map_or(Self::EMPTY, Self::of);
        }
        set
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        !(self & Self::of(cell)).is_empty()
    }

    /// Removes and returns the first cell in reading order.
    #[inline(always)]
    pub const fn pop(&mut self) -> Option<Cell> {
        let [low, high] = self.0;
        if low != 0 {
            self.0[0] = low & (low - 1);
            Some(Cell(low.trailing_zeros() as u8))
        } else if high != 0 {
            self.0[1] = high & (high - 1);
            Some(Cell(64 + high.trailing_zeros() as u8))
        } else {
            None
        }
    }

    /// The cells of `floor` that touch this set.
    pub fn border(mut self, floor: Self) -> Self {
        let mut border = Self::EMPTY;
        while let Some(cell) = self.pop() {
            border |= Self::around(cell);
        }
        border & floor
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for CellSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for CellSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], self.0[1] ^ Self::ALL.0[1]])
    }
}
