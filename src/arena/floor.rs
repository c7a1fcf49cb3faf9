//! What a map is drawn on. It changes no rule.

use super::{Cell, Map};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Floor {
    #[default]
    Stone,
    Forest,
    Shore,
}

impl Floor {
    pub const ALL: [Self; 3] = [Self::Stone, Self::Forest, Self::Shore];

    /// It follows from where the rocks lie, so a link looks the same on every device. Moving any one
    /// rock by one cell gives another floor.
    pub fn of(map: &Map) -> Self {
        let rocks = Cell::all().filter(|&cell| map.board().is_rock(cell));
        Self::ALL[rocks.map(Cell::index).sum::<usize>() % Self::ALL.len()]
    }

    /// Its name in the style sheets and the art.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Stone => "stone",
            Self::Forest => "forest",
            Self::Shore => "shore",
        }
    }
}
