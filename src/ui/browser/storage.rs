//! One key of local storage, which other tabs may be writing too.

use std::sync::{Mutex, MutexGuard, PoisonError};

use leptos::prelude::window;
use web_sys::Storage;

use super::loader;

/// Storage is blocked or full.
pub struct NotSaved;

pub struct Slot {
    key: String,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// What this tab last read or wrote.
    seen: Option<String>,
    /// The key holds something that this tab must not overwrite.
    is_frozen: bool,
}

/// Even asking for it throws where storage is blocked.
fn storage() -> Result<Storage, NotSaved> {
    window().local_storage().ok().flatten().ok_or(NotSaved)
}

fn read(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}

impl Slot {
    /// The base path is in the key, so that two copies of the app on one origin keep apart.
    pub fn new(name: &str) -> Self {
        Self { key: ["face-a-face:", &loader::base(), ":", name].concat(), state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The stored text, unless this tab has already seen it.
    pub fn news(&self) -> Option<String> {
        let stored = read(&self.key)?;
        let before = self.state().seen.replace(stored.clone());
        (before.as_ref() != Some(&stored)).then_some(stored)
    }

    pub fn write(&self, text: String) -> Result<(), NotSaved> {
        let mut state = self.state();
        if !state.is_frozen {
            storage()?.set_item(&self.key, &text).map_err(|_| NotSaved)?;
            state.seen = Some(text);
        }
        Ok(())
    }

    pub fn freeze(&self) {
        self.state().is_frozen = true;
    }

    fn aside_key(&self, number: usize) -> String {
        format!("{}:aside:{number}", self.key)
    }

    /// The texts set aside, oldest first.
    pub fn asides(&self) -> Vec<String> {
        (1..).map_while(|number| read(&self.aside_key(number))).collect()
    }

    /// Moves `text`, which the key holds, to a key of its own. With no room for that, it stays
    /// where it is and the slot is frozen.
    pub fn set_aside(&self, text: &str) -> Result<(), NotSaved> {
        let storage = storage()?;
        let moved = storage.set_item(&self.aside_key(self.asides().len() + 1), text);
        moved.and_then(|()| storage.remove_item(&self.key)).map_err(|_| {
            self.freeze();
            NotSaved
        })
    }

    /// Makes the newest text set aside the slot's own again.
    pub fn bring_back(&self) -> Result<(), NotSaved> {
        let (storage, mut asides) = (storage()?, self.asides());
        let key = self.aside_key(asides.len());
        let text = asides.pop().ok_or(NotSaved)?;
        storage
            .set_item(&self.key, &text)
            .and_then(|()| storage.remove_item(&key))
            .map_err(|_| NotSaved)
    }
}
