//! The router, and what surrounds every page.

mod document;
mod shortcuts;

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;

use super::browser::{address, calendar, focus, loader, lock, page, presses, sound};
use super::dialogs::Dialogs;
use super::pages::{HistoryPage, HomePage, NotFoundPage, Notices, TablePage};
use super::store::GameStore;
use crate::controller::Input;

#[component]
pub fn App() -> impl IntoView {
    let store = GameStore::new();
    provide_context(store);
    // Before the router starts, so that it finds the address tidied and the page's game ready.
    follow_browser(store);
    document::mirror(store);
    shortcuts::listen(store);
    let base = loader::base().trim_end_matches('/').to_owned();
    // No route is nested, and `<Routes>` would add 10 kB for that alone.
    view! {
        <div class="app">
            <Notices />
            <Router base>
                <FlatRoutes fallback=NotFoundPage>
                    <Route path=path!("") view=HomePage />
                    <Route path=path!("dice") view=TablePage />
                    <Route path=path!("arena") view=TablePage />
                    <Route path=path!("puzzles") view=TablePage />
                    <Route path=path!("history") view=HistoryPage />
                </FlatRoutes>
            </Router>
            <Dialogs />
        </div>
        <div class="unseen" id="announcer" aria-live="polite" aria-atomic="true" prop:textContent=store.announcement></div>
    }
}

/// Turns the browser's own events into inputs.
fn follow_browser(store: GameStore) {
    let arrive = move |by_press| {
        let (route, query) = address::read();
        store.send(Input::Arrive { route, query, by_press });
    };
    arrive(false);
    address::follow(arrive, move || {
        let was_open = store.peek(|controller, _| controller.dialog.is_some());
        store.send(Input::Cancel { by_press: false });
        was_open
    });
    presses::follow(move |input| {
        if matches!(input, Input::PressBegan { .. }) {
            // Asked for now, the lock is there by the time of the click.
            lock::run(|| {});
        }
        store.send(input);
    });
    // A page that was frozen or kept for Back gets no storage events.
    for event in ["storage", "pageshow", "visibilitychange"] {
        page::listen(event, move |_| store.send(Input::Refresh));
    }
    page::listen("pagehide", |_| lock::let_go());
    calendar::follow(move || store.send(Input::Refresh));
    page::listen(loader::CHANGE_EVENT, move |_| {
        if loader::has_update() {
            store.send(Input::UpdateReady);
        }
    });
    focus::ignore_held_keys();
    sound::wait_for_gesture();
}
