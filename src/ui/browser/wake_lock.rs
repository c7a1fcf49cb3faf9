//! Keeps the screen on during a game, where the browser allows it.

use std::cell::{Cell, RefCell};
use std::sync::Once;

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;

use super::page::{self, spawn};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<Sentinel>> = const { RefCell::new(None) };
}

pub fn keep_awake(wanted: bool) {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // The browser takes the lock back whenever the page is hidden.
        page::listen("visibilitychange", |_| keep_awake(WANTED.get()));
        // Safari grants a first lock only during a gesture.
        for gesture in ["click", "keydown"] {
            page::listen(gesture, |_| {
                if WANTED.get() && HELD.with_borrow(Option::is_none) {
                    keep_awake(true);
                }
            });
        }
    });
    WANTED.set(wanted);
    hold(None);
    if wanted && !document().hidden() {
        spawn(async {
            if let Ok(sentinel) = page::settled(request("screen")).await {
                hold(Some(sentinel.unchecked_into()));
            }
            if !WANTED.get() {
                hold(None);
            }
        });
    }
}

fn hold(sentinel: Option<Sentinel>) {
    if let Some(earlier) = HELD.replace(sentinel) {
        earlier.release();
    }
}
