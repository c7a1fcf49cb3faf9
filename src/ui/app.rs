//! The router and the shell around the pages.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::components::Router;
use leptos_router::hooks::{use_location, use_navigate};

use super::browser::{focus, page, wake_lock};
use super::components::{Notices, TopBar, listen_for_shortcuts};
use super::dialogs::Dialogs;
use super::live::{flag, memo, quietly, redrawn, text, watch};
use super::pages::{GamePage, HomePage, NotFoundPage};
use super::route::Route;
use super::store::{GameStore, use_store};
use crate::text::{Phrase, language_code, theme_code};

#[component]
pub fn App() -> impl IntoView {
    provide_context(GameStore::open());
    view! {
        <Router>
            <Shell />
        </Router>
    }
}

#[component]
fn Shell() -> AnyView {
    let store = use_store();
    follow_address();
    mirror_on_document();
    focus::ignore_held_keys();
    listen_for_shortcuts(store);
    page::listen("resize", |_| page::scroll_to_end("[role=log]"));
    let route = memo(move || store.route.get());
    let current_page = redrawn(move || match route.get() {
        Route::Home => untrack(|| view! { <HomePage /> }.into_any()),
        Route::Game(kind) => untrack(|| view! { <GamePage table=store.table(kind) /> }.into_any()),
        Route::NotFound => untrack(|| view! { <NotFoundPage /> }.into_any()),
    });
    view! {
        <div class="app">
            <TopBar />
            <Notices />
            {current_page}
            <Dialogs />
        </div>
        <div
            class="unseen"
            id="announcer"
            aria-live="polite"
            aria-atomic="true"
            prop:textContent=text(move || store.announcement.get())
        ></div>
    }
    .into_any()
}

/// Tells the store of every address, and lets it set one.
fn follow_address() {
    let (store, location, navigate) = (use_store(), use_location(), use_navigate());
    store.set_navigator(Box::new(move |route, replace| {
        navigate(&route.path(), NavigateOptions { resolve: false, replace, ..Default::default() });
    }));
    // The first address is read before anything is drawn, so the first paint is the right page.
    let address = move || (location.pathname.get(), location.search.get());
    let (path, query) = untrack(address);
    store.arrive(Route::of_path(&path), &query);
    let is_first = std::cell::Cell::new(true);
    watch(move || {
        let (path, query) = address();
        if !is_first.replace(false) {
            quietly(&|| store.arrive(Route::of_path(&path), &query));
        }
    });
}

/// Keeps what lies outside the app's own elements in step: language, title, theme and wake lock.
fn mirror_on_document() {
    let store = use_store();
    watch(move || {
        let words = store.words();
        let titled = |page| words.fill(Phrase::PageTitle, &[&words.say(page)]);
        document().set_title(&match store.route.get() {
            Route::Home => words.say(Phrase::HomeTitle),
            Route::Game(kind) => titled(Phrase::of_game(kind)),
            Route::NotFound => titled(Phrase::NotFound),
        });
        page::set_root_attribute("lang", language_code(words.language));
        page::set_root_attribute("data-theme", theme_code(store.settings().theme));
    });
    let in_play =
        flag(move || store.current_table().is_some_and(|table| table.scene().outcome.is_none()));
    watch(move || wake_lock::keep_awake(in_play.get()));
}
