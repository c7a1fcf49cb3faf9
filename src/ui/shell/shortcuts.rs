//! Keys that work wherever the focus is on the table.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::controller::{Table, TableInput};
use crate::ui::browser::{focus, page};
use crate::ui::store::GameStore;
use crate::ui::table::action_of_key;

pub fn listen(store: GameStore) {
    page::listen("keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let on_table = |test: fn(&Table) -> bool| {
            store.peek(|controller, _| {
                controller.dialogs.top().is_none() && controller.table.as_ref().is_some_and(test)
            })
        };
        if key.key() == "Escape" {
            let is_reviewing = on_table(Table::is_reviewing);
            return store.send(if is_reviewing {
                TableInput::Leave
            } else {
                TableInput::Point(None)
            });
        }
        let is_combined = key.ctrl_key() || key.meta_key() || key.alt_key();
        if key.repeat()
            || is_combined
            || !on_table(|_| true)
            || page::target_within(&event, "input").is_some()
        {
            return;
        }
        let is_moving = on_table(|table| table.arena().is_some_and(|arena| arena.is_moving()));
        if key.key().starts_with("Arrow")
            && is_moving
            && !focus::is_within("[role=grid], [role=log], .review")
        {
            focus::move_to(focus::MAP_TAB_STOP);
        }
        // `key` is the printed letter, where `code` would be its place on a QWERTY keyboard.
        let are_on = store.peek(|controller, _| controller.shelf.settings.shortcuts);
        if let Some(action) = action_of_key(&key.key()).filter(|_| are_on) {
            event.prevent_default();
            store.send(TableInput::Play(action));
        }
    });
}
