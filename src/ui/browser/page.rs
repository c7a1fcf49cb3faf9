//! The window, the document, and what they tell of the player.

use face_a_face::Language;
use js_sys::Promise;
use leptos::prelude::{document, window};
use rand::Rng;
use rand::rand_core::UnwrapErr;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event};

/// Listens to the window for the life of the app, ahead of the page's own handlers.
pub fn listen(event: &str, handler: impl Fn(Event) + 'static) {
    #[inline(never)]
    fn erased(event: &str, handler: Box<dyn FnMut(Event)>) {
        let handler = Closure::wrap(handler).into_js_value();
        let _ = window().add_event_listener_with_callback_and_bool(
            event,
            handler.unchecked_ref(),
            true,
        );
    }
    erased(event, Box::new(handler));
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// The event's target or its nearest ancestor that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// The first of the browser's languages that the app speaks.
pub fn preferred_language() -> Language {
    let spoken = |tag: JsValue| match tag.as_string()?.split('-').next()? {
        "fr" => Some(Language::French),
        "en" => Some(Language::English),
        _ => None,
    };
    window().navigator().languages().iter().find_map(spoken).unwrap_or(Language::English)
}

/// The system's entropy, with no generator in between.
pub fn entropy() -> impl Rng {
    UnwrapErr(getrandom::SysRng)
}

pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The result of a call that may throw at once or reject later.
pub(super) async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// On the next frame, when the browser is about to lay the page out anyway.
pub fn scroll_to_end(selector: &'static str) {
    let scroll = Closure::once_into_js(move || {
        if let Some(element) = find(selector) {
            element.set_scroll_top(element.scroll_height());
        }
    });
    let _ = window().request_animation_frame(scroll.unchecked_ref());
}
