//! The window, the document, and what they tell of the player.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::time::Duration;

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event};

pub use super::timers::{Timer, after, later};
use crate::scorebook::Language;

/// Listens to the window for the life of the app, ahead of the page's own handlers.
pub fn listen(event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn FnMut(Event)>::wrap(Box::new(handler)).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Once Leptos has brought the page up to date.
pub fn after_redraw(action: impl FnOnce() + 'static) {
    later(Duration::ZERO, action);
}

/// A plain JavaScript object.
pub(super) fn object(fields: &[(&str, &JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object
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

/// The first of the browser's languages that the app speaks.
pub fn preferred_language() -> Language {
    let spoken = |tag: JsValue| match tag.as_string()?.split('-').next()? {
        "fr" => Some(Language::French),
        "en" => Some(Language::English),
        _ => None,
    };
    window().navigator().languages().iter().find_map(spoken).unwrap_or(Language::English)
}

pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The result of a call that may throw at once or reject later.
pub(super) async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// When the browser is about to lay the page out anyway.
pub fn on_next_frame(action: impl FnOnce() + 'static) {
    leptos::prelude::request_animation_frame(Box::new(action) as Box<dyn FnOnce()>);
}

/// Once what has just changed is on screen. A hidden page paints nothing, so it doesn't wait long.
pub fn after_paint(action: impl FnOnce() + 'static) {
    const PATIENCE: Duration = Duration::from_millis(200);
    let action = Rc::new(Cell::new(Some(Box::new(action) as Box<dyn FnOnce()>)));
    let run_once = move || action.take().into_iter().for_each(|action| action());
    later(PATIENCE, run_once.clone());
    on_next_frame(|| after_redraw(run_once));
}
