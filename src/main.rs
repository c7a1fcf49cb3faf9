//! The Leptos app. It runs in a browser only; the games themselves are in the library.

// Natively, all that knows no browser is built for its tests.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(any(target_arch = "wasm32", test))]
mod controller;
mod route;
#[cfg(any(target_arch = "wasm32", test))]
mod scorebook;
#[cfg(any(target_arch = "wasm32", test))]
mod text;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
fn main() {
    ui::start();
}

/// `routes` lists the pages' paths, for the bundler to give each a deep link.
#[cfg(not(target_arch = "wasm32"))]
fn main() {
    if std::env::args().nth(1).as_deref() == Some("routes") {
        route::Route::pages().for_each(|page| println!("{}", page.path()));
    } else {
        eprintln!("Face à Face runs in a browser: start it with scripts/run.");
    }
}
