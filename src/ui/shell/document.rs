//! What lies outside the app's own elements: language, title, theme and wake lock.

use leptos::prelude::*;

use crate::text::language_code;
use crate::ui::browser::{page, wake_lock};
use crate::ui::store::{GameStore, Parts};
use crate::view::home::{DocumentView, theme_code};

pub fn mirror(store: GameStore) {
    let view = store.watch(DocumentView::of);
    // Setting an attribute of the root restyles the whole page, so the wake lock is kept apart.
    let looks = view.part(|it| (it.title.clone(), it.language, it.theme));
    Effect::new(move || {
        let (title, language, theme) = looks.get();
        document().set_title(&title);
        page::set_root_attribute("lang", language_code(language));
        page::set_root_attribute("data-theme", theme_code(theme));
    });
    let stays_awake = view.part(|it| it.stays_awake);
    Effect::new(move || wake_lock::keep_awake(stays_awake.get()));
}
