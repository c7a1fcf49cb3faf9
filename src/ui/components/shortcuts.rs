//! Keys that work wherever the focus is on the table.

use face_a_face::{Action, Language};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::ui::browser::{focus, page};
use crate::ui::store::{Activity, Store};

/// Each action's initial in English, then in French. Both work in either language.
const LETTERS: [(Action, [&str; 2]); 4] = [
    (Action::Roll, ["R", "L"]),
    (Action::Hold, ["H", "G"]),
    (Action::Attack, ["A", "A"]),
    (Action::Defend, ["D", "P"]),
];

/// The letter to show for `action`, unless shortcuts are off.
pub fn letter(store: Store, action: Action) -> Option<&'static str> {
    let (_, letters) =
        LETTERS.iter().find(|(known, _)| *known == action && store.settings().shortcuts)?;
    Some(letters[usize::from(store.words().language == Language::French)])
}

pub fn listen_for_shortcuts(store: Store) {
    page::listen("keydown", move |event| {
        let (Some(key), Some(table)) = (event.dyn_ref::<KeyboardEvent>(), store.current_table())
        else {
            return;
        };
        let is_combined = key.ctrl_key() || key.meta_key() || key.alt_key();
        let is_elsewhere =
            store.has_dialog() || page::target_within(&event, "input, textarea").is_some();
        if key.key() == "Escape"
            && !store.has_dialog()
            && table.scene().activity == Activity::Reviewing
        {
            store.close_review(table);
        }
        if key.repeat() || is_combined || is_elsewhere {
            return;
        }
        if key.key().starts_with("Arrow") && !focus::is_within("[role=grid], [role=log], .review") {
            focus::move_to(focus::MAP_TAB_STOP);
        }
        // `key` is the printed letter, where `code` would be its place on a QWERTY keyboard.
        let pressed = key.key().to_ascii_uppercase();
        let known = LETTERS.iter().find(|(_, letters)| letters.contains(&pressed.as_str()));
        if let Some(&(action, _)) = known.filter(|_| store.settings().shortcuts) {
            event.prevent_default();
            store.dispatch(table, action);
        }
    });
}
