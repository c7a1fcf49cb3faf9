//! A legal starting board, and its notation: ten rows of ten letters joined by `-`.

use std::fmt::{self, Write};

use super::board::Pad;
use super::grid::{CellSet, SIDE};
use super::{Board, Cell, Tide, Weapon};
use crate::{ByPlayer, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map(pub(super) Board);

/// Why a text is no legal map. Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapError {
    RowCount(usize),
    RowLength { row: usize, cells: usize },
    UnknownLetter { row: usize, letter: char },
    Repeated { row: usize, letter: char },
    MissingPlayer(Player),
    PlayersTouch,
    WalledOff(Cell),
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RowCount(rows) => write!(f, "the map has {rows} rows"),
            Self::RowLength { row, cells } => write!(f, "row {row} has {cells} cells"),
            Self::UnknownLetter { row, letter } => write!(f, "row {row} has an unknown {letter}"),
            Self::Repeated { row, letter } => write!(f, "row {row} has a second {letter}"),
            Self::MissingPlayer(player) => write!(f, "player {} is missing", player.code()),
            Self::PlayersTouch => f.write_str("the players touch"),
            Self::WalledOff(cell) => write!(f, "rocks wall off {cell}"),
        }
    }
}

impl std::error::Error for MapError {}

impl Map {
    /// `weapons` gives the cell of each of [`Weapon::ON_MAP`].
    pub(crate) fn new(
        rocks: CellSet,
        weapons: [Option<Cell>; 4],
        cells: ByPlayer<Cell>,
    ) -> Result<Self, MapError> {
        let pads = std::array::from_fn(|kind| {
            weapons[kind].map(|cell| Pad { cell, weapon: Weapon::ON_MAP[kind] })
        });
        let (held, tide) = (ByPlayer::default(), Tide::default());
        let board = Board { floor: !rocks, pads, cells, held, tide };
        if cells[Player::One].touches(cells[Player::Two]) {
            return Err(MapError::PlayersTouch);
        }
        let rings = board.rings(cells[Player::One]);
        let mut walled_off = rings.fold(board.floor, |rest, ring| rest & !ring);
        walled_off.pop().map_or(Ok(Self(board)), |cell| Err(MapError::WalledOff(cell)))
    }

    pub const fn board(&self) -> &Board {
        &self.0
    }

    pub fn parse(text: &str) -> Result<Self, MapError> {
        let rows = text.split('-').count();
        if rows != usize::from(SIDE) {
            return Err(MapError::RowCount(rows));
        }
        let mut rocks = CellSet::EMPTY;
        let mut weapons = [None; 4];
        let mut players = ByPlayer([None; 2]);
        let mut grid = Cell::all();
        for (row, letters) in (1..).zip(text.split('-')) {
            let cells = letters.chars().count();
            if cells != usize::from(SIDE) {
                return Err(MapError::RowLength { row, cells });
            }
            for (letter, cell) in letters.chars().zip(&mut grid) {
                let place = match letter {
                    'o' => continue,
                    'x' => {
                        rocks |= CellSet::of(cell);
                        continue;
                    }
                    '1' => &mut players[Player::One],
                    '2' => &mut players[Player::Two],
                    'a'..='d' => &mut weapons[letter as usize - 'a' as usize],
                    _ => return Err(MapError::UnknownLetter { row, letter }),
                };
                if place.replace(cell).is_some() {
                    return Err(MapError::Repeated { row, letter });
                }
            }
        }
        let cell_of = |player| players[player].ok_or(MapError::MissingPlayer(player));
        Self::new(rocks, weapons, ByPlayer([cell_of(Player::One)?, cell_of(Player::Two)?]))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in Cell::all() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('-')?;
            }
            f.write_str(match (self.0.occupant(cell), self.0.weapon_on(cell)) {
                (Some(player), _) => player.code(),
                (_, Some(Weapon::Spear)) => "a",
                (_, Some(Weapon::Sword)) => "b",
                (_, Some(Weapon::Axe)) => "c",
                (_, Some(Weapon::Hammer)) => "d",
                _ if self.0.is_rock(cell) => "x",
                _ => "o",
            })?;
        }
        Ok(())
    }
}
