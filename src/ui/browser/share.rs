//! The share sheet, or else the clipboard.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::page::{object, settled};

// Each call throws where the browser lacks it.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &Object) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub enum Shared {
    BySheet,
    Copied,
    /// It went nowhere, so the player needs the link itself.
    Refused,
}

#[derive(PartialEq)]
pub(super) enum Sheet {
    Sent,
    /// Dismissed, or with nothing to share to: the browser doesn't say which.
    Aborted,
    Unavailable,
}

/// `text` may be empty.
pub async fn share(text: &str, url: &str) -> Shared {
    let fields = [("url", &JsValue::from_str(url)), ("text", &JsValue::from_str(text))];
    match offer(&object(if text.is_empty() { &fields[..1] } else { &fields })).await {
        Sheet::Sent => Shared::BySheet,
        // Someone who has changed their mind keeps what their clipboard held.
        Sheet::Aborted => Shared::Refused,
        Sheet::Unavailable => copy(format!("{text} {url}").trim()).await,
    }
}

pub async fn copy(text: &str) -> Shared {
    settled(write_to_clipboard(text)).await.map_or(Shared::Refused, |_| Shared::Copied)
}

pub(super) fn takes(data: &Object) -> bool {
    can_share(data).unwrap_or(false)
}

pub(super) async fn offer(data: &Object) -> Sheet {
    let is_abort = |error: &JsValue| {
        Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
    };
    match settled(open_share_sheet(data)).await {
        Ok(_) => Sheet::Sent,
        Err(error) if is_abort(&error) => Sheet::Aborted,
        Err(_) => Sheet::Unavailable,
    }
}
