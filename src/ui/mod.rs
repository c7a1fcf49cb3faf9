//! The page. See docs/architecture.md.

mod app;
mod browser;
mod components;
mod dialogs;
mod live;
mod pages;
mod route;
mod store;
mod widgets;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| browser::loader::crash(&panic.to_string())));
    leptos::mount::mount_to_body(app::App);
}
