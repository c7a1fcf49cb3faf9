//! The calls into the browser.

pub mod address;
pub mod archive;
pub mod calendar;
pub mod files;
pub mod focus;
pub mod loader;
pub mod lock;
pub mod page;
pub mod place;
pub mod presses;
pub mod share;
pub mod slices;
pub mod sound;
mod timers;
pub mod wake_lock;
pub mod world;
