//! The address bar and the Back button.
//!
//! The app writes the history itself and lets the router follow, because leptos_router skips a
//! `pushState` whose target tops its own stack, which Back and Forward don't keep true.
//!
//! A dialog gets an extra entry, so that Back closes it. Closing it any other way leaves that entry
//! in place, since going back would race with whatever comes next. It is reused or stepped over.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Event;

use super::{loader, page};
use crate::controller::Route;

const EXTRA: &str = "dialog";
const BELOW_EXTRA: &str = "page";

thread_local! {
    /// While the extra entry is the current one, its address.
    static EXTRA_ADDRESS: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// From the site's root.
pub fn href(route: Route, query: &str) -> String {
    let separator = if query.is_empty() { "" } else { "?" };
    format!("{}{}{separator}{query}", loader::base(), route.path())
}

pub fn url(route: Route, query: &str) -> String {
    window().location().origin().unwrap_or_default() + &href(route, query)
}

fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

fn query() -> String {
    window().location().search().unwrap_or_default()
}

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn write(state: Option<&str>, address: &str, is_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let value = state.map_or(JsValue::NULL, JsValue::from_str);
    let _ = match is_new_entry {
        true => history.push_state_with_url(&value, "", Some(address)),
        false => history.replace_state_with_url(&value, "", Some(address)),
    };
    EXTRA_ADDRESS.set((state == Some(EXTRA)).then(|| address.to_owned()));
}

/// The page that the address names, and its query. A path with stray capitals or punctuation is
/// put right, so that the router knows it too.
pub fn read() -> (Route, String) {
    let (base, state) = (loader::base(), state());
    let route =
        path().strip_prefix(base.trim_end_matches('/')).map_or(Route::NotFound, Route::of_path);
    let tidy_path = if route == Route::NotFound { path() } else { href(route, "") };
    if tidy_path != path() {
        write(state.as_deref(), &(tidy_path.clone() + &query()), false);
    }
    EXTRA_ADDRESS.set((state.as_deref() == Some(EXTRA)).then(|| tidy_path + &query()));
    (route, query())
}

pub fn go(route: Route, query: &str) {
    write(None, &href(route, query), state().as_deref() != Some(EXTRA));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if let Ok(event) = Event::new("popstate") {
        let _ = window().dispatch_event(&event);
    }
}

pub fn drop_query() {
    if !query().is_empty() {
        write(state().as_deref(), &path(), false);
    }
}

/// `is_link` keeps a link that is being asked about from opening again on Back.
pub fn add_entry_for_dialog(is_link: bool) {
    if state().as_deref() != Some(EXTRA) {
        let address = path() + &query();
        write(Some(BELOW_EXTRA), &if is_link { path() } else { address.clone() }, false);
        write(Some(EXTRA), &address, true);
    }
}

/// `arrive` is told whether the app itself went there. `close_dialog` says whether one was open.
pub fn follow(arrive: impl Fn(bool) + 'static, close_dialog: impl Fn() -> bool + 'static) {
    page::listen("popstate", move |event| {
        let is_below = |extra: &String| {
            state().as_deref() == Some(BELOW_EXTRA) && extra.split('?').next() == Some(&path())
        };
        match EXTRA_ADDRESS.take().filter(is_below) {
            Some(address) => {
                write(None, &address, false);
                if !close_dialog() {
                    let _ = window().history().and_then(|history| history.back());
                }
            }
            None => arrive(!event.is_trusted()),
        }
    });
}
