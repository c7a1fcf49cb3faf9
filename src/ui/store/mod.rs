//! The one store. It holds the controller, runs its commands, and feeds the views' selectors.

mod commands;
mod selector;

use std::sync::Arc;

use face_a_face::Language;
use leptos::prelude::*;
pub use selector::{Selected, selector};

use super::browser::world::Browser;
use super::browser::{lock, page};
use crate::controller::{Controller, Input, Table};
use crate::text::Words;

#[derive(Clone, Copy)]
pub struct GameStore {
    controller: RwSignal<Controller>,
    /// Set only when the language or the names change. As a memo of the controller, it would wake
    /// every fixed text at every step, to ask whether it had changed.
    words: RwSignal<Arc<Words>>,
    browsers_language: Language,
    /// How many inputs are waiting for this tab's turn to write.
    waiting: RwSignal<usize>,
    pub announcement: RwSignal<String>,
}

pub fn use_store() -> GameStore {
    expect_context()
}

impl GameStore {
    pub fn new() -> Self {
        let controller = Controller::new(Box::new(Browser));
        let browsers_language = page::preferred_language();
        Self {
            words: RwSignal::new(Arc::new(words_for(&controller, browsers_language))),
            controller: RwSignal::new(controller),
            browsers_language,
            waiting: RwSignal::new(0),
            announcement: RwSignal::default(),
        }
    }

    /// Inputs are handled in the order sent: at once, unless one has to wait for the other tabs.
    pub fn send(self, input: Input) {
        if self.waiting.get_untracked() == 0 && !self.controller.read_untracked().may_write(&input)
        {
            return self.handle(input);
        }
        self.waiting.update(|waiting| *waiting += 1);
        lock::run(move || {
            self.waiting.update(|waiting| *waiting -= 1);
            self.handle(input);
        });
    }

    fn handle(self, input: Input) {
        let mut controller = self.controller.write();
        if controller.is_unseen(&input) {
            controller.untrack();
        }
        let commands = controller.update(input);
        let words = words_for(&controller, self.browsers_language);
        drop(controller);
        if words != **self.words.read_untracked() {
            self.words.set(Arc::new(words));
        }
        for command in commands {
            self.obey(command);
        }
    }

    pub fn sender(self, input: Input) -> Callback<()> {
        Callback::new(move |()| self.send(input.clone()))
    }

    pub fn is_busy(self) -> bool {
        let controller = self.controller.read();
        self.waiting.get() > 0
            || controller.is_reading_backup()
            || controller.table.as_ref().is_some_and(Table::is_busy)
    }

    /// The state as it is now, for a handler or for what is drawn once.
    pub fn peek<T>(self, read: impl FnOnce(&Controller, &Words) -> T) -> T {
        let words = self.words.get_untracked();
        read(&self.controller.read_untracked(), &words)
    }

    pub fn words(self) -> Arc<Words> {
        self.words.get()
    }
}

fn words_for(Controller { shelf, table, .. }: &Controller, fallback: Language) -> Words {
    let language = shelf.settings.language.unwrap_or(fallback);
    Words::new(language, &shelf.roster, table.as_ref().map(|table| &table.sides))
}
