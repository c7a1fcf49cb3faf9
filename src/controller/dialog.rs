//! The one dialog that may be open, and what confirming it does.

use std::sync::Arc;

use face_a_face::{Action, Game, Name};

use super::{Aim, Aside, Controller, Draft, Import, PeopleChange, Request, Table};
use crate::scorebook::{Id, Sides};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    NewGame(Box<Draft>),
    /// Asks before `game` takes the place of one under way.
    Replace {
        game: Arc<Game>,
        sides: Sides,
        is_linked: bool,
    },
    Resign,
    /// Asks the other person.
    Draw,
    Share {
        game: Arc<Game>,
        sides: Sides,
    },
    HowToPlay,
    Puzzles,
    Settings,
    InstallByHand,
    RemovePerson(Id),
    Discard(Aside),
    DeleteGame(Id),
    Import(Import),
}

impl Dialog {
    pub(super) const fn plays_a_step(&self) -> bool {
        matches!(self, Self::Resign | Self::Draw)
    }
}

impl Controller {
    pub(super) fn open(&mut self, dialog: Dialog) {
        self.stop_fighting_it_out();
        if let Some(table) = &mut self.table {
            table.aim = Aim::default();
        }
        self.dialog = Some(dialog);
    }

    pub(super) fn cancel(&mut self, by_press: bool) {
        match self.dialog.take() {
            Some(Dialog::Replace { is_linked: true, .. }) => self.drop_link(),
            Some(Dialog::RemovePerson(_)) => self.open(Dialog::Settings),
            _ => {}
        }
        if by_press {
            self.hold();
        }
    }

    /// A dialog that ends the game is held like any other step.
    pub fn can_confirm(&self) -> bool {
        !self.dialog.as_ref().is_some_and(Dialog::plays_a_step)
            || self.table.as_ref().is_some_and(Table::takes_steps)
    }

    pub(super) fn confirm(&mut self) {
        let is_spoiled = std::mem::take(&mut self.press.is_spoiled);
        if !self.can_confirm()
            || (is_spoiled && self.dialog.as_ref().is_some_and(Dialog::plays_a_step))
        {
            return;
        }
        match self.dialog.take() {
            Some(Dialog::NewGame(draft)) => self.start_draft(*draft),
            Some(Dialog::Replace { game, sides, .. }) => {
                self.start_by_press(Arc::unwrap_or_clone(game), sides)
            }
            Some(Dialog::Resign) => self.commit(Action::Resign),
            Some(Dialog::Draw) => self.commit(Action::CallDraw),
            Some(Dialog::RemovePerson(id)) => {
                self.shelf.roster.change().remove(id, self.world.new_id());
                self.open(Dialog::Settings);
            }
            Some(Dialog::Discard(aside)) => self.discard_aside(aside),
            Some(Dialog::DeleteGame(id)) => self.ask(Request::Delete(id)),
            Some(Dialog::Import(import)) => self.import(&import),
            _ => {}
        }
        self.hold();
    }

    pub(super) fn change_people(&mut self, change: PeopleChange) {
        match change {
            PeopleChange::Add if self.shelf.roster.is_full() => {}
            PeopleChange::Add => {
                let id = self.world.new_id();
                self.shelf.roster.change().add(id, &Name::default());
                self.choose(super::Choice::Who(crate::scorebook::Who::Person(id)));
            }
            PeopleChange::Rename(id, typed) => {
                self.name_faults.retain(|&(whose, _)| whose != id);
                self.name_faults.extend(
                    self.shelf.roster.change().rename(id, &typed).err().map(|fault| (id, fault)),
                );
            }
            PeopleChange::Avatar(id, avatar) => self.shelf.roster.change().set_avatar(id, avatar),
        }
    }
}
