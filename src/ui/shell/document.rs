//! What lies outside the app's own elements: language, title, theme and wake lock.

use leptos::prelude::*;

use crate::controller::{Attempt, Route};
use crate::text::{Phrase, language_code};
use crate::ui::browser::{page, wake_lock};
use crate::ui::dialogs::theme_code;
use crate::ui::store::GameStore;

pub fn mirror(store: GameStore) {
    let title = store.text(|words, controller| {
        let page = match controller.route {
            Route::Home => return words.say(Phrase::HomeTitle),
            Route::Dice => Phrase::DiceGame,
            Route::Arena => Phrase::ArenaGame,
            Route::Puzzles => Phrase::Puzzles,
            Route::Cup => Phrase::FamilyCup,
            Route::History => Phrase::History,
            Route::NotFound => Phrase::NotFound,
        };
        words.fill(Phrase::PageTitle, &[&words.say(page)])
    });
    let theme = store.select(|controller| theme_code(controller.shelf.settings.theme));
    Effect::new(move || {
        document().set_title(&title.read());
        page::set_root_attribute("lang", language_code(store.words().language));
        page::set_root_attribute("data-theme", theme.get());
    });
    let is_in_play = store.on_table(|table| {
        table.outcome().is_none() && table.attempt().is_none_or(Attempt::is_open)
    });
    Effect::new(move || wake_lock::keep_awake(is_in_play.get()));
}
