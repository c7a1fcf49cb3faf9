//! The device, as the controller sees it.

use leptos::prelude::window;
use rand::Rng;
use rand::rand_core::UnwrapErr;
use web_sys::Storage;

use super::{calendar, loader};
use crate::controller::{NotSaved, World};
use crate::scorebook::{Day, Id, Timestamp};

pub struct Browser;

/// The base path is in it, so that two copies of the app on one origin keep apart.
pub(super) fn key(name: &str) -> String {
    format!("face-a-face:{}:{name}", loader::base())
}

/// Even asking for it throws where storage is blocked.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl World for Browser {
    fn now(&self) -> Timestamp {
        Timestamp(js_sys::Date::now() as u64)
    }

    fn today(&self) -> Day {
        calendar::today()
    }

    /// The system's, with no generator in between.
    fn entropy(&self) -> Box<dyn Rng> {
        Box::new(UnwrapErr(getrandom::SysRng))
    }

    /// Small enough for a JavaScript number.
    fn new_id(&self) -> Id {
        Id((js_sys::Math::random() * 1e15) as u64)
    }

    fn prefers_reduced_motion(&self) -> bool {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        query.ok().flatten().is_some_and(|query| query.matches())
    }

    fn may_lose_storage(&self) -> bool {
        loader::may_lose_storage()
    }

    fn read(&self, name: &str) -> Option<String> {
        storage()?.get_item(&key(name)).ok()?
    }

    fn write(&self, name: &str, text: &str) -> Result<(), NotSaved> {
        storage().and_then(|storage| storage.set_item(&key(name), text).ok()).ok_or(NotSaved)
    }

    fn remove(&self, name: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(&key(name));
        }
    }
}
