//! The page. See docs/architecture.md.

mod arena;
mod browser;
mod coach;
mod cup;
mod dialogs;
mod dice;
mod hats;
mod history;
mod home;
mod journey;
mod notices;
mod pages;
mod people;
mod portrait;
mod puzzles;
mod review;
mod setup;
mod shell;
mod store;
mod table;
mod top_bar;
mod widgets;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| browser::loader::crash(&panic.to_string())));
    // Arriving may write. With the lock in hand, the first page is drawn once, with its game.
    browser::lock::run(|| {
        leptos::mount::mount_to_body(shell::App);
        browser::loader::started();
    });
}
