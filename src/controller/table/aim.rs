//! From presses to intentions: which cell the player is considering, and when they are in a hurry.

use face_a_face::Action;
use face_a_face::arena::{Cell, Walk};

use super::Table;
use crate::controller::{Announcement, Command, Context, Press, Spot, Surface};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Hovered, focused or tapped.
    pub pointed: Option<Cell>,
    /// It was tapped once, so a second tap plays it.
    pub is_armed: bool,
    /// Chosen, but out of reach.
    pub refused: Option<Cell>,
}

impl Table {
    /// The move to preview.
    pub fn aimed_walk(&self) -> Option<Walk> {
        self.arena().filter(|_| self.takes_steps())?.walk_to(self.aim.pointed?)
    }

    pub(super) fn feel(&mut self, press: Press, cx: &mut Context) {
        self.is_touched = press.by_touch;
        if press.target != Surface::Board {
            self.aim = Aim::default();
        }
        if self.fights_it_out {
            self.stop_fighting_it_out(cx);
        } else if press.target != Surface::Tool
            && matches!(press.spot, Spot::Point(..) | Spot::Focus)
        {
            self.hurry(cx);
        }
    }

    pub(super) fn point(&mut self, pointed: Option<Cell>) {
        if self.aim.pointed != pointed {
            self.aim = Aim { pointed, ..Aim::default() };
        }
    }

    pub(super) fn tap(&mut self, cell: Cell, cx: &mut Context) {
        if !self.takes_steps() || !self.arena().is_some_and(|arena| arena.is_moving()) {
            return;
        }
        let armed = Aim { pointed: Some(cell), is_armed: true, refused: None };
        if !self.allows(Action::Move(cell)) {
            self.aim = Aim { is_armed: false, refused: Some(cell), ..armed };
        } else if self.is_touched && cx.shelf.settings.tap_to_preview && self.aim != armed {
            self.aim = armed;
        } else {
            return self.commit(Action::Move(cell), cx);
        }
        cx.command(Command::Announce(Announcement::Detail));
    }
}
