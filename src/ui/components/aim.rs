//! Which cell the player is considering. The map writes it, and the status line reads it too.

use face_a_face::arena::{Cell, Walk};

use crate::ui::store::{Activity, Scene};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aim {
    /// Where the arrow keys have taken the grid's one tab stop. It starts on the active fighter.
    pub cursor: Option<Cell>,
    /// Hovered, focused or tapped.
    pub pointed: Option<Cell>,
    /// The last press was a finger's.
    pub by_touch: bool,
    /// Tapped once, so that a second tap plays it.
    pub tapped: Option<Cell>,
    /// Chosen, but out of reach.
    pub refused: Option<Cell>,
}

impl Aim {
    /// The move to preview.
    pub fn walk(&self, scene: &Scene) -> Option<Walk> {
        scene.arena().filter(|_| scene.activity == Activity::Waiting)?.walk_to(self.pointed?)
    }

    pub fn awaits_second_tap(&self) -> bool {
        self.tapped.is_some() && self.tapped == self.pointed
    }

    pub fn tab_stop(&self, scene: &Scene) -> Cell {
        let fighter = scene.arena().map(|position| position.board().cell_of(scene.turn()));
        self.cursor.or(fighter).unwrap_or_default()
    }
}
