//! What lies outside the app's own elements, and what the keys do.

use crate::controller::{Attempt, Route, Table};
use crate::scorebook::{Language, Theme};
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DocumentView {
    pub title: String,
    pub language: Language,
    pub theme: Option<Theme>,
    /// The screen stays on while there is a move to think about.
    pub stays_awake: bool,
}

impl DocumentView {
    pub fn of(Screen { app, words }: &Screen) -> Self {
        let titled = |page| words.fill(Phrase::PageTitle, &[&words.say(page)]);
        let title = match app.route {
            Route::Home => words.say(Phrase::HomeTitle),
            Route::Dice => titled(Phrase::DiceGame),
            Route::Arena => titled(Phrase::ArenaGame),
            Route::Puzzles => titled(Phrase::Puzzles),
            Route::Journey => titled(Phrase::Journey),
            Route::Cup => titled(Phrase::FamilyCup),
            Route::History => titled(Phrase::History),
            Route::NotFound => titled(Phrase::NotFound),
        };
        let stays_awake = app.table.as_ref().is_some_and(|table| {
            table.outcome().is_none() && table.attempt().is_none_or(Attempt::is_open)
        });
        Self { title, language: words.language, theme: app.shelf.settings.theme, stays_awake }
    }
}

/// As `html[data-theme]` has it.
pub const fn theme_code(theme: Option<Theme>) -> &'static str {
    match theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "system",
    }
}

/// The keys that work wherever the focus is. None does unless a table is uncovered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub escape_leaves_review: bool,
    pub arrows_enter_map: bool,
    pub letters_play: bool,
}

impl Keys {
    pub fn of(Screen { app, .. }: &Screen) -> Self {
        let keys = |table: &Table| Self {
            escape_leaves_review: table.is_reviewing(),
            arrows_enter_map: table.arena().is_some_and(|arena| arena.is_moving()),
            letters_play: app.shelf.settings.shortcuts,
        };
        app.table.as_ref().filter(|_| app.dialogs.top().is_none()).map(keys).unwrap_or_default()
    }
}
