//! Keys that work wherever the focus is on the table.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::controller::TableInput;
use crate::ui::browser::{focus, page};
use crate::ui::store::GameStore;
use crate::view::home::Keys;
use crate::view::table::action_of_key;

pub fn listen(store: GameStore) {
    page::listen("keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let keys = store.look(Keys::of);
        if key.key() == "Escape" {
            return store.send(match keys.escape_leaves_review {
                true => TableInput::Leave,
                false => TableInput::Point(None),
            });
        }
        let is_combined = key.ctrl_key() || key.meta_key() || key.alt_key();
        if key.repeat() || is_combined || page::target_within(&event, "input").is_some() {
            return;
        }
        if key.key().starts_with("Arrow")
            && keys.arrows_enter_map
            && !focus::is_within("[role=grid], [role=log], .review")
        {
            focus::move_to(focus::MAP_TAB_STOP);
        }
        // `key` is the printed letter, where `code` would be its place on a QWERTY keyboard.
        if let Some(action) = action_of_key(&key.key()).filter(|_| keys.letters_play) {
            event.prevent_default();
            store.send(TableInput::Play(action));
        }
    });
}
