//! The arena's board, and all on it that a move leaves alone: the floor, the rocks and the water.

use face_a_face::arena::{Cell, Floor};

use super::{is_first_steps, is_staged};
use crate::view::Screen;

/// One cell in so many has a crack, a tuft or a shell.
const DECORATED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub floor: Floor,
    pub rocks: Vec<Sprite>,
    pub decor: Vec<Sprite>,
    pub rings_flooded: u8,
    /// The next ring floods within a round.
    pub is_flood_due: bool,
    /// The map has made way for the fight.
    pub is_away: bool,
    /// First steps' floors are small, so only the middle of the map is shown.
    pub is_close_up: bool,
}

/// A symbol of art/, on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub cell: Cell,
    pub art: &'static str,
}

impl BoardView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let (map, arena, board) = (table.game.map()?, table.arena()?, table.board()?);
        let (floor, start) = (Floor::of(&map), map.board());
        let decor = match floor {
            Floor::Stone => ["crack", "cobbles", "moss"],
            Floor::Forest => ["tuft", "daisies", "leaves"],
            Floor::Shore => ["ripples", "shell", "starfish"],
        };
        let rock = |cell| Sprite { cell, art: ["rock-1", "rock-2", "rock-3"][scatter(cell) % 3] };
        let is_bare = |&cell: &Cell| !start.is_rock(cell) && start.weapon_on(cell).is_none();
        let decorate = |cell| {
            let art = decor.get(scatter(cell) % (decor.len() * DECORATED))?;
            Some(Sprite { cell, art })
        };
        Some(Self {
            floor,
            rocks: Cell::all().filter(|&cell| start.is_rock(cell)).map(rock).collect(),
            decor: Cell::all().filter(is_bare).filter_map(decorate).collect(),
            rings_flooded: board.tide().rings_flooded(),
            is_flood_due: board.tide() == arena.board().tide()
                && Cell::all().any(|cell| arena.floods_soon(cell)),
            is_away: is_staged(table),
            is_close_up: is_first_steps(table),
        })
    }
}

/// A number for each cell, which makes no pattern that the eye can see.
const fn scatter(cell: Cell) -> usize {
    (cell.index() + 3).pow(3) % 101
}
