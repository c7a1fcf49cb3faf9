//! The one store. It passes inputs on, runs the commands that come back, and sets the panels' signals.

mod commands;
mod panel;
mod selector;

use std::sync::Arc;

use leptos::prelude::*;
pub use panel::Panel;
use panel::{Panels, set_if_changed};
pub use selector::{Parts, selector};

use super::browser::world::Browser;
use super::browser::{address, lock, page};
use crate::controller::Input;
use crate::text::{Phrase, Words};
use crate::view::{Model, Redraw};

#[derive(Clone, Copy)]
pub struct GameStore {
    model: StoredValue<Model>,
    panels: StoredValue<Panels>,
    /// Set only when the language or the names change.
    words: RwSignal<Arc<Words>>,
    /// How many inputs are waiting for this tab's turn to write.
    waiting: StoredValue<usize>,
    is_busy: RwSignal<bool>,
    is_guarded: RwSignal<bool>,
    pub announcement: RwSignal<String>,
}

pub fn use_store() -> GameStore {
    expect_context()
}

impl GameStore {
    pub fn new() -> Self {
        let model = Model::new(Box::new(Browser), page::preferred_language());
        Self {
            words: RwSignal::new(Arc::clone(model.words())),
            model: StoredValue::new(model),
            panels: StoredValue::default(),
            waiting: StoredValue::new(0),
            is_busy: RwSignal::new(false),
            is_guarded: RwSignal::new(false),
            announcement: RwSignal::default(),
        }
    }

    /// Inputs are handled in the order sent: at once, unless one has to wait for the other tabs.
    pub fn send(self, input: impl Into<Input>) {
        self.queue(input.into());
    }

    pub fn sender(self, input: impl Into<Input>) -> Callback<()> {
        let input = input.into();
        Callback::new(move |()| self.queue(input.clone()))
    }

    fn queue(self, input: Input) {
        if !self.has_inputs_waiting() && !self.model.read_value().may_write(&input) {
            return self.handle(input);
        }
        *self.waiting.write_value() += 1;
        set_if_changed(&self.is_busy, true);
        lock::run(move || {
            *self.waiting.write_value() -= 1;
            self.handle(input);
        });
    }

    fn has_inputs_waiting(self) -> bool {
        self.waiting.get_value() > 0
    }

    fn handle(self, input: Input) {
        let (commands, redraw) = self.model.write_value().update(input);
        self.show(redraw);
        for command in commands {
            self.obey(command);
        }
        // An arrival that is still waiting is about to close them all.
        if !self.has_inputs_waiting() {
            let (layers, asks_about_link) =
                self.model.with_value(|model| (model.layers(), model.asks_about_link()));
            address::keep_layers(layers, asks_about_link);
        }
    }

    fn show(self, redraw: Redraw) {
        let model = self.model.read_value();
        set_if_changed(&self.is_busy, model.is_busy() || self.has_inputs_waiting());
        set_if_changed(&self.is_guarded, model.is_guarded());
        match redraw {
            Redraw::Nothing => {}
            Redraw::MotionFirst => {
                self.panels.read_value().refresh_leaders(&model.screen());
                page::after_paint(move || self.show(Redraw::All));
            }
            Redraw::All => {
                set_if_changed(&self.words, Arc::clone(model.words()));
                self.panels.read_value().refresh(&model.screen());
            }
        }
    }

    /// Whether a press may be dropped: the `data-busy` hook.
    pub fn is_busy(self) -> bool {
        self.is_busy.get()
    }

    pub fn is_guarded(self) -> bool {
        self.is_guarded.get()
    }

    /// Whether a click is the second half of a double tap. If its press is still waiting behind the
    /// first, the guard hasn't seen it, and the browser's own count has to do.
    pub fn is_echo(self, is_second_click: bool) -> bool {
        let model = self.model.read_value();
        model.is_echo() || (model.is_guarded() && is_second_click && self.has_inputs_waiting())
    }

    /// A fixed label, in the page's language.
    pub fn say(self, phrase: Phrase) -> Memo<String> {
        selector(move || self.words.read().say(phrase))
    }

    pub fn words(self) -> Arc<Words> {
        self.words.get()
    }
}
