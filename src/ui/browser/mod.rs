//! The calls into the browser.

pub mod focus;
pub mod loader;
pub mod modal;
pub mod page;
pub mod share;
pub mod slices;
pub mod sound;
pub mod storage;
pub mod wake_lock;
