//! What public/loader.js provides. It looks after installing and updating, because both must work
//! before the wasm has loaded, and even if it never does.

use wasm_bindgen::prelude::*;

/// Sent to the window when the answer of one of the functions below may have changed.
pub const CHANGE_EVENT: &str = "face-a-face:change";

#[wasm_bindgen(js_namespace = faceAFace)]
extern "C" {
    /// The path that the site is served under, with its trailing slash.
    pub fn base() -> String;
    /// `"prompt"`, `"ios"` or `"none"`.
    #[wasm_bindgen(js_name = installation)]
    fn installation_code() -> String;
    pub fn install();
    /// Safari, outside the Home Screen.
    #[wasm_bindgen(js_name = mayLoseStorage)]
    pub fn may_lose_storage() -> bool;
    pub fn persist();
    #[wasm_bindgen(js_name = hasUpdate)]
    pub fn has_update() -> bool;
    /// Reloads the page, into the new release if one is waiting.
    pub fn reload();
    /// Takes the splash away.
    pub fn started();
    pub fn crash(message: &str);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Installation {
    Prompt,
    /// iOS has no prompt: the player has to be shown the way.
    ByHand,
    Unavailable,
}

pub fn installation() -> Installation {
    match installation_code().as_str() {
        "prompt" => Installation::Prompt,
        "ios" => Installation::ByHand,
        _ => Installation::Unavailable,
    }
}
