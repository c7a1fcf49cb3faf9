//! Keyboard focus.

use js_sys::Object;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent};

use super::page;

#[wasm_bindgen]
extern "C" {
    type Focusable;
    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: &Object);
}

pub const MAP_TAB_STOP: &str = "[data-cell][tabindex='0']";

/// Where focus belongs, best first. The winner's title rather than Rematch: one Enter too many
/// must not wipe the result away.
const HOMES: [&str; 11] = [
    ".winner h2",
    ".podium h2",
    ".cup [data-action=next-game]",
    ".review input",
    ".review h2",
    "[data-puzzle=solved] [data-action=next-puzzle]",
    "[data-puzzle=missed] [data-action=retry]",
    "[data-phase=fight] [data-action=attack]",
    MAP_TAB_STOP,
    "[data-action=roll]",
    "h1",
];

pub fn move_to(selector: &str) -> bool {
    page::find(selector)
        .is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub fn is_within(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|active| matches!(active.closest(selector), Ok(Some(_))))
}

/// Once the page has been redrawn, finds focus a home if its element is gone.
pub fn rescue() {
    settle(false);
}

/// Likewise, but wherever focus is, unless in a dialog.
pub fn send_home() {
    settle(true);
}

fn settle(from_anywhere: bool) {
    page::after_redraw(move || {
        if !is_within(if from_anywhere { "dialog" } else { ".app" }) {
            HOMES.into_iter().any(move_to);
        }
    });
}

/// Safari doesn't focus a button that is clicked. A dialog would then have no opener to give the
/// focus back to, and closing it would send the page to its top.
pub fn follow_clicks() {
    page::listen("click", |click| {
        if let Some(control) = page::target_within(&click, "button, a[href]") {
            let options = page::object(&[("preventScroll", &JsValue::TRUE)]);
            control.unchecked_into::<Focusable>().focus(&options);
        }
    });
}

/// Browsers click a focused button over and over while Enter is held down.
pub fn ignore_held_keys() {
    page::listen("keydown", |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter")
        {
            event.prevent_default();
        }
    });
}
