//! The controller as the store holds it: inputs go in, and only commands and view models come out.

use std::sync::Arc;

use super::Screen;
use crate::controller::{Announcement, Command, Controller, Dialog, Input, Job, Table, World};
use crate::scorebook::Language;
use crate::text::Words;

/// Which view models an input has outdated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    Nothing,
    /// A person's step has set something moving. New words and marks take a slow phone several
    /// frames to lay out, and the motion doesn't wait for them.
    MotionFirst,
    All,
}

pub struct Model {
    app: Controller,
    words: Arc<Words>,
    /// For a player who has chosen none.
    browsers_language: Language,
}

impl Model {
    pub fn new(world: Box<dyn World>, browsers_language: Language) -> Self {
        let app = Controller::new(world);
        Self { words: Arc::new(words_for(&app, browsers_language)), app, browsers_language }
    }

    pub fn update(&mut self, input: Input) -> (Vec<Command>, Redraw) {
        let is_unseen = self.app.is_unseen(&input);
        let was_waiting = self.app.table.as_ref().is_some_and(Table::takes_steps);
        let commands = self.app.update(input);
        if is_unseen {
            return (commands, Redraw::Nothing);
        }
        self.words = Arc::new(words_for(&self.app, self.browsers_language));
        let sets_off = was_waiting && self.app.table.as_ref().is_some_and(Table::is_animating);
        (commands, if sets_off { Redraw::MotionFirst } else { Redraw::All })
    }

    pub fn screen(&self) -> Screen<'_> {
        Screen::new(&self.app, &self.words)
    }

    pub const fn words(&self) -> &Arc<Words> {
        &self.words
    }

    pub fn may_write(&self, input: &Input) -> bool {
        self.app.may_write(input)
    }

    pub fn wants(&self, job: &Job) -> bool {
        self.app.wants(job)
    }

    /// Whether a press may be dropped.
    pub fn is_busy(&self) -> bool {
        self.app.is_busy() || self.is_guarded()
    }

    pub const fn is_guarded(&self) -> bool {
        self.app.guard.is_up()
    }

    pub const fn is_echo(&self) -> bool {
        self.app.guard.is_echo()
    }

    /// How many things Back would close before it left the page.
    pub fn layers(&self) -> usize {
        self.app.layers()
    }

    pub fn asks_about_link(&self) -> bool {
        matches!(self.app.dialogs.top(), Some(Dialog::Replace { new, .. }) if new.linked.is_some())
    }

    pub fn announcement(&self, announcement: Announcement) -> Option<String> {
        Some(self.words.announcement(self.app.table.as_ref()?, announcement))
    }
}

fn words_for(Controller { shelf, table, .. }: &Controller, fallback: Language) -> Words {
    let language = shelf.settings.language.unwrap_or(fallback);
    Words::new(language, &shelf.roster, table.as_ref().map(|table| &table.sides))
}

#[cfg(test)]
mod tests {
    use face_a_face::Action;

    use super::*;
    use crate::controller::tests::Device;
    use crate::controller::{GuardInput, Route, TableInput};

    #[test]
    fn only_a_persons_step_puts_its_motion_first() {
        let device = Device::new(0);
        device.state().reduced_motion = false;
        let mut model = Model::new(Box::new(device), Language::English);
        let arrival = Input::Arrive { route: Route::Dice, query: String::new(), by_press: false };
        assert_eq!(model.update(arrival).1, Redraw::All);
        assert_eq!(model.update(GuardInput::Ended.into()).1, Redraw::Nothing);
        assert_eq!(model.update(TableInput::Play(Action::Hold).into()).1, Redraw::All);

        let (commands, redraw) = model.update(TableInput::Play(Action::Roll).into());
        assert_eq!(redraw, Redraw::MotionFirst);
        let landing = commands.into_iter().find_map(|command| match command {
            Command::Wait(_, ticket) => Some(TableInput::Timer(ticket)),
            _ => None,
        });
        assert_eq!(model.update(landing.unwrap().into()).1, Redraw::All);
    }
}
