//! The Leptos app. It runs in a browser only; the games themselves are in the library.

// Natively, the texts are built only for their tests.
#[cfg(any(target_arch = "wasm32", test))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod text;
#[cfg(target_arch = "wasm32")]
mod ui;

fn main() {
    #[cfg(target_arch = "wasm32")]
    ui::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Face à Face runs in a browser: start it with scripts/run.");
}
