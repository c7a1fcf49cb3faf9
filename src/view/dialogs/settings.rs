//! The switches.

use crate::controller::{Aside, Switch};
use crate::scorebook::{Language, Theme};
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsView {
    pub language: Language,
    pub theme: Option<Theme>,
    pub switched_on: Vec<Switch>,
    /// The saves that won't open, each with what it held.
    pub asides: Vec<(Aside, String)>,
}

impl SettingsView {
    pub fn of(Screen { app, words }: &Screen) -> Self {
        let settings = &app.shelf.settings;
        let named = |&aside: &Aside| (aside, words.say(Phrase::of_part(aside.part)));
        Self {
            language: words.language,
            theme: settings.theme,
            switched_on: Switch::ALL.into_iter().filter(|switch| switch.is_on(settings)).collect(),
            asides: app.shelf.asides.iter().map(named).collect(),
        }
    }
}
