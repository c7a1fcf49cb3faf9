//! The share sheet, or else the clipboard.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::page::settled;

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

pub async fn share(url: &str) -> Shared {
    let data = Object::new();
    let _ = Reflect::set(&data, &"url".into(), &url.into());
    let was_dismissed = |error: &JsValue| {
        Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
    };
    match settled(open_share_sheet(&data)).await {
        Ok(_) => Shared::BySheet,
        Err(error) if was_dismissed(&error) => Shared::BySheet,
        Err(_) => settled(copy(url)).await.map_or(Shared::Refused, |_| Shared::Copied),
    }
}
