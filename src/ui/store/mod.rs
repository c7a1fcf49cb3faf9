//! The one store. It holds the controller, runs its commands, and feeds the views' selectors.

mod commands;
mod selector;

use std::sync::Arc;

use face_a_face::Language;
use leptos::prelude::*;
pub use selector::{Selected, selector};

use super::browser::world::Browser;
use super::browser::{address, lock, page};
use crate::controller::{Controller, Input};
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
    /// Whether the guard against double taps is up. Only `data-busy` need wake for that.
    is_guarded: RwSignal<bool>,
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
            is_guarded: RwSignal::new(false),
            announcement: RwSignal::default(),
        }
    }

    /// Inputs are handled in the order sent: at once, unless one has to wait for the other tabs.
    pub fn send(self, input: impl Into<Input>) {
        self.queue(input.into());
    }

    fn queue(self, input: Input) {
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
        let is_guarded = controller.guard.is_up();
        drop(controller);
        if is_guarded != self.is_guarded.get_untracked() {
            self.is_guarded.set(is_guarded);
        }
        if words != **self.words.read_untracked() {
            self.words.set(Arc::new(words));
        }
        for command in commands {
            self.obey(command);
        }
        // An arrival that is still waiting is about to close them all.
        if self.waiting.get_untracked() == 0 {
            let (layers, route) =
                self.peek(|controller, _| (controller.layers(), controller.route));
            address::keep_layers(layers, route);
        }
    }

    pub fn sender(self, input: impl Into<Input>) -> Callback<()> {
        let input = input.into();
        Callback::new(move |()| self.queue(input.clone()))
    }

    pub fn is_busy(self) -> bool {
        self.waiting.get() > 0 || self.is_guarded() || self.controller.read().is_busy()
    }

    pub fn is_guarded(self) -> bool {
        self.is_guarded.get()
    }

    /// Whether a click is the second half of a double tap. If its press is still waiting behind the
    /// first, the guard hasn't seen it, and the browser's own count has to do.
    pub fn is_echo(self, is_second_click: bool) -> bool {
        let guard = &self.controller.read_untracked().guard;
        guard.is_echo() || (guard.is_up() && is_second_click && self.waiting.get_untracked() > 0)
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
