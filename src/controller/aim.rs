//! From presses to intentions: which cell the player is considering, and which presses count.

use face_a_face::Action;
use face_a_face::arena::{Cell, Walk};

use super::{Announcement, Command, Controller, Input, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Hovered, focused or tapped.
    pub pointed: Option<Cell>,
    /// It was tapped once, so a second tap plays it.
    pub is_armed: bool,
    /// Chosen, but out of reach.
    pub refused: Option<Cell>,
}

/// The latest press.
#[derive(Default)]
pub(super) struct Press {
    by_touch: bool,
    /// It began while input was held, so it was meant for something else.
    pub is_spoiled: bool,
}

impl Table {
    /// The move to preview.
    pub fn aimed_walk(&self) -> Option<Walk> {
        self.arena().filter(|_| self.takes_steps())?.walk_to(self.aim.pointed?)
    }
}

impl Controller {
    /// Whether `input` is sure to change nothing on show, so that no view need look. Each click
    /// comes with several such.
    pub fn is_unseen(&self, input: &Input) -> bool {
        let on_table = |test: &dyn Fn(&Table) -> bool| self.table.as_ref().is_none_or(test);
        match *input {
            Input::PressEnded => true,
            Input::Point(cell) => on_table(&|table| table.aim.pointed == cell),
            Input::PressBegan { on_board, .. } => {
                on_table(&|table| !table.fights_it_out && (on_board || table.aim == Aim::default()))
            }
            _ => false,
        }
    }

    pub(super) fn begin_press(&mut self, by_touch: bool, on_board: bool) {
        self.press =
            Press { by_touch, is_spoiled: self.table.as_ref().is_some_and(Table::is_busy) };
        self.stop_fighting_it_out();
        if let Some(table) = self.table.as_mut().filter(|_| !on_board) {
            table.aim = Aim::default();
        }
    }

    /// Whether the press that is being handled may play a step. It is asked once for each.
    pub(super) fn press_counts(&mut self) -> bool {
        !std::mem::take(&mut self.press.is_spoiled) && self.dialog.is_none()
    }

    pub(super) fn point(&mut self, pointed: Option<Cell>) {
        if let Some(table) = self.table.as_mut().filter(|table| table.aim.pointed != pointed) {
            table.aim = Aim { pointed, ..Aim::default() };
        }
    }

    pub(super) fn tap(&mut self, cell: Cell) {
        let previews_first = self.press.by_touch && self.shelf.settings.tap_to_preview;
        let counts = self.press_counts();
        let is_moving = |table: &&mut Table| table.arena().is_some_and(|arena| arena.is_moving());
        let Some(table) =
            self.table.as_mut().filter(is_moving).filter(|table| counts && table.takes_steps())
        else {
            return;
        };
        let armed = Aim { pointed: Some(cell), is_armed: true, refused: None };
        if !table.allows(Action::Move(cell)) {
            table.aim = Aim { is_armed: false, refused: Some(cell), ..armed };
        } else if previews_first && table.aim != armed {
            table.aim = armed;
        } else {
            return self.commit(Action::Move(cell));
        }
        self.command(Command::Announce(Announcement::Detail));
    }
}
