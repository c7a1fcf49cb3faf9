//! The address bar and the Back button.
//!
//! The app writes the history itself and lets the router follow, because leptos_router skips a
//! `pushState` whose target tops its own stack, which Back and Forward don't keep true.
//!
//! Whatever Back should close (a dialog, the review, a retry) is a layer, and has an entry of its
//! own, whose state is its depth. Closing a layer any other way takes its entry away.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::{loader, page};
use crate::controller::Route;

/// Going back is asynchronous, and a browser that can't says nothing.
const PATIENCE: Duration = Duration::from_secs(1);

/// What waits for the app's own step back to end, since a write would race with it.
struct Return {
    writes: Vec<Box<dyn FnOnce()>>,
    _patience: page::Timer,
}

thread_local! {
    /// The path and the depth of the entry that the app last saw.
    static SEEN: RefCell<(String, usize)> = RefCell::default();
    static LAYERS: Cell<usize> = const { Cell::new(0) };
    static RETURN: RefCell<Option<Return>> = const { RefCell::new(None) };
}

/// From the site's root.
pub fn href(route: Route, query: &str) -> String {
    let separator = if query.is_empty() { "" } else { "?" };
    format!("{}{}{separator}{query}", loader::base(), route.path())
}

/// For sharing. Without the slash a static host redirects, and some drop the query as they do.
pub fn url(route: Route, query: &str) -> String {
    let origin = window().location().origin().unwrap_or_default();
    format!("{origin}{}/?{query}", href(route, ""))
}

fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// With the fragment.
fn query() -> String {
    let location = window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

fn depth() -> usize {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}

fn write(depth: usize, address: &str, is_new_entry: bool) {
    let (Ok(history), state) = (window().history(), JsValue::from(depth)) else { return };
    let _ = match is_new_entry {
        true => history.push_state_with_url(&state, "", Some(address)),
        false => history.replace_state_with_url(&state, "", Some(address)),
    };
    SEEN.set((path(), depth));
}

fn in_turn(write: impl FnOnce() + 'static) {
    if RETURN.with_borrow(Option::is_none) {
        return write();
    }
    RETURN.with_borrow_mut(|going| going.as_mut().map(|going| going.writes.push(Box::new(write))));
}

/// The page that the address names, and its query. A path with stray capitals or punctuation is
/// put right, so that the router knows it too.
pub fn read() -> (Route, String) {
    let base = loader::base();
    let route =
        path().strip_prefix(base.trim_end_matches('/')).map_or(Route::NotFound, Route::of_path);
    if route != Route::NotFound && href(route, "") != path() {
        write(depth(), &(href(route, "") + &query()), false);
    }
    SEEN.set((path(), depth()));
    (route, query())
}

pub fn go(route: Route, query: &str) {
    let address = href(route, query);
    in_turn(move || {
        // The new page takes the place of a layer's entry.
        write(0, &address, depth() == 0);
        LAYERS.set(0);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Ok(event) = Event::new("popstate") {
            let _ = window().dispatch_event(&event);
        }
    });
}

pub fn set_query(new: String) {
    let new = if new.is_empty() { new } else { format!("?{new}") };
    in_turn(move || {
        if query() != new {
            write(depth(), &(path() + &new), false);
        }
    });
}

/// Gives the history an entry for each of so many layers. While a link is being asked about, the
/// entry below them loses it, or it would open again on Back.
pub fn keep_layers(layers: usize, asks_about_link: bool) {
    LAYERS.set(layers);
    if SEEN.with_borrow(|seen| seen.1) == layers {
        return;
    }
    in_turn(move || {
        let (depth, layers, address) = (depth(), LAYERS.get(), path() + &query());
        if depth > layers {
            RETURN.set(Some(Return {
                writes: Vec::new(),
                _patience: page::after(PATIENCE, end_return),
            }));
            let _ =
                window().history().and_then(|it| it.go_with_delta(layers as i32 - depth as i32));
        } else if depth == 0 && layers > 0 && asks_about_link {
            write(0, &path(), false);
        }
        (depth..layers).for_each(|below| write(below + 1, &address, true));
    });
}

fn end_return() {
    SEEN.set((path(), depth()));
    RETURN.take().into_iter().flat_map(|going| going.writes).for_each(in_turn);
}

pub enum Move {
    /// To another page, and whether the app itself went there.
    Arrival(bool),
    /// Within a page, out of so many layers. Forward into a closed one counts none.
    Back(usize),
}

pub fn follow(on_move: impl Fn(Move) + 'static) {
    page::listen("popstate", move |event| {
        let (seen_path, seen_depth) = SEEN.replace((path(), depth()));
        if !event.is_trusted() || seen_path != path() || seen_depth == depth() {
            RETURN.take();
            on_move(Move::Arrival(!event.is_trusted()));
        } else if RETURN.with_borrow(Option::is_some) {
            end_return();
        } else {
            on_move(Move::Back(seen_depth.saturating_sub(depth())));
        }
    });
}
