//! The router, and what surrounds every page.

mod document;
mod shortcuts;

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route as Path, Router};
use leptos_router::hooks::use_params_map;
use leptos_router::path;

use super::browser::address::{self, Move};
use super::browser::{archive, calendar, focus, loader, lock, page, presses, sound};
use super::dialogs::Dialogs;
use super::home::HomePage;
use super::journey::JourneyPage;
use super::notices::Notices;
use super::pages::{CupPage, HistoryPage, NotFoundPage, TablePage};
use super::store::{GameStore, selector};
use crate::controller::{GuardInput, HistoryInput, Input, Route};

#[component]
pub fn App() -> impl IntoView {
    let store = GameStore::new();
    provide_context(store);
    // Before the router starts, so that it finds the address tidied and the page's game ready.
    follow_browser(store);
    document::mirror(store);
    shortcuts::listen(store);
    let base = loader::base().trim_end_matches('/').to_owned();
    view! {
        <div class="app">
            <Notices />
            <Router base>
                <FlatRoutes fallback=NotFoundPage>
                    <Path path=path!("") view=HomePage />
                    <Path path=path!(":page") view=Page />
                </FlatRoutes>
            </Router>
            <Dialogs />
        </div>
        <div class="unseen" id="announcer" aria-live="polite" aria-atomic="true" prop:textContent=store.announcement></div>
    }
}

/// The page that the address names. A new route doesn't compile until it has its arm here.
#[component]
fn Page() -> impl IntoView {
    let parameters = use_params_map();
    let route =
        selector(move || Route::of_path(parameters.read().get_str("page").unwrap_or_default()));
    move || match route.get() {
        Route::Home => HomePage().into_any(),
        Route::Dice | Route::Arena | Route::Puzzles => TablePage().into_any(),
        Route::History => HistoryPage().into_any(),
        Route::Journey => JourneyPage().into_any(),
        Route::Cup => CupPage().into_any(),
        Route::NotFound => NotFoundPage().into_any(),
    }
}

/// Turns the browser's own events into inputs.
fn follow_browser(store: GameStore) {
    let arrive = move |by_press| {
        let (route, query) = address::read();
        store.send(Input::Arrive { route, query, by_press });
    };
    arrive(false);
    address::follow(move |moved| match moved {
        Move::Arrival(by_press) => arrive(by_press),
        Move::Back(0) => store.send(Input::Refresh),
        Move::Back(layers) => (0..layers).for_each(|_| store.send(Input::Back)),
    });
    let tell_guard = move |input| {
        if matches!(input, GuardInput::Began(_)) {
            // Asked for now, the lock is there by the time of the click.
            lock::run(|| {});
        }
        store.send(input);
    };
    presses::follow(tell_guard, move |is_second_click| store.is_echo(is_second_click));
    page::listen("storage", move |_| store.send(Input::Refresh));
    archive::follow_other_tabs(move || store.send(HistoryInput::Changed));
    // A page that was hidden, frozen or kept for Back may have missed either kind of news.
    page::listen("visibilitychange", move |_| {
        if !document().hidden() {
            store.send(Input::Refresh);
            store.send(HistoryInput::Changed);
        }
    });
    page::listen("pagehide", |_| lock::let_go());
    calendar::follow(move || store.send(Input::Refresh));
    page::listen(loader::CHANGE_EVENT, move |_| {
        if loader::has_update() {
            store.send(Input::UpdateReady);
        }
    });
    focus::follow_clicks();
    focus::ignore_held_keys();
    sound::wait_for_gesture();
}
