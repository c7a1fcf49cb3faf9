//! The Leptos app. It runs in a browser only; the games themselves are in the library.

// Natively, all that knows no browser is built for its tests.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(any(target_arch = "wasm32", test))]
mod controller;
#[cfg(any(target_arch = "wasm32", test))]
mod route;
#[cfg(any(target_arch = "wasm32", test))]
mod scorebook;
#[cfg(any(target_arch = "wasm32", test))]
mod text;
#[cfg(target_arch = "wasm32")]
mod ui;
#[cfg(any(target_arch = "wasm32", test))]
mod view;

#[cfg(target_arch = "wasm32")]
fn main() {
    ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Face à Face runs in a browser: start it with scripts/run.");
}
