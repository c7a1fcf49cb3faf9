//! The controller as the store holds it: inputs go in, and only commands and view models come out.

use std::sync::Arc;

use face_a_face::Language;

use super::Screen;
use crate::controller::{Announcement, Command, Controller, Dialog, Input, Job, World};
use crate::text::Words;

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

    pub fn update(&mut self, input: Input) -> Vec<Command> {
        let commands = self.app.update(input);
        self.words = Arc::new(words_for(&self.app, self.browsers_language));
        commands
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

    pub fn is_unseen(&self, input: &Input) -> bool {
        self.app.is_unseen(input)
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
