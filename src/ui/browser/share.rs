//! The share sheet, or else the clipboard.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::page::{object, settled};

// Each call throws where the browser lacks it.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn copy(text: &str) -> Result<Promise, JsValue>;
}

pub enum Shared {
    /// The sheet opened, whatever the player then did with it.
    BySheet,
    Copied,
    Refused,
}

/// `text` may be empty.
pub async fn share(text: &str, url: &str) -> Shared {
    let fields = [("url", &JsValue::from_str(url)), ("text", &JsValue::from_str(text))];
    if offer(&object(if text.is_empty() { &fields[..1] } else { &fields })).await {
        return Shared::BySheet;
    }
    settled(copy(format!("{text} {url}").trim())).await.map_or(Shared::Refused, |_| Shared::Copied)
}

pub fn has_sheet() -> bool {
    Reflect::has(&window().navigator(), &"canShare".into()).unwrap_or(false)
}

/// Whether the share sheet opened.
pub(super) async fn offer(data: &Object) -> bool {
    let was_dismissed = |error: &JsValue| {
        Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
    };
    settled(open_share_sheet(data)).await.err().is_none_or(|error| was_dismissed(&error))
}
