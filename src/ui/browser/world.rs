//! The device, as the controller sees it.

use js_sys::Reflect;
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

/// This tab's own, which outlives a reload.
fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

const OWN_GAME: &str = "game";

fn was_reloaded() -> bool {
    let navigation = window().performance().map(|it| it.get_entries_by_type("navigation").get(0));
    navigation
        .is_some_and(|entry| Reflect::get(&entry, &"type".into()).is_ok_and(|it| it == "reload"))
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

    fn new_id(&self) -> Id {
        Id::from_random(self.entropy().next_u64())
    }

    fn prefers_reduced_motion(&self) -> bool {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        query.ok().flatten().is_some_and(|query| query.matches())
    }

    fn may_lose_storage(&self) -> bool {
        loader::may_lose_storage()
    }

    fn game_before_reload(&self) -> Option<Id> {
        let noted = tab_storage()?.get_item(&key(OWN_GAME)).ok()??;
        was_reloaded().then_some(Id(noted.parse().ok()?))
    }

    fn note_game(&self, id: Id) {
        tab_storage().map(|storage| storage.set_item(&key(OWN_GAME), &id.0.to_string()));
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
