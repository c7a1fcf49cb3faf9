//! The page. See docs/architecture.md.

mod arena;
mod browser;
mod dialogs;
mod dice;
mod history;
mod pages;
mod people;
mod puzzles;
mod review;
mod shell;
mod store;
mod table;
mod widgets;

/// Names the build in crash reports. Setting the label also makes a distinct release of the same source.
const BUILD: &str = match option_env!("FACE_A_FACE_BUILD_LABEL") {
    Some(label) => label,
    None => env!("CARGO_PKG_VERSION"),
};

pub fn start() {
    std::panic::set_hook(Box::new(|panic| browser::loader::crash(&format!("{BUILD} {panic}"))));
    leptos::mount::mount_to_body(shell::App);
}
