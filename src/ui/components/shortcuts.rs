//! Single-letter shortcuts.

use face_a_face::{Action, Language};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::ui::browser::page;
use crate::ui::store::Store;

/// Each action's initial in English, then in French. Both work in either language.
const LETTERS: [(Action, [&str; 2]); 4] = [
    (Action::Roll, ["R", "L"]),
    (Action::Hold, ["H", "G"]),
    (Action::Attack, ["A", "A"]),
    (Action::Defend, ["D", "D"]),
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
        if key.repeat() || is_combined || is_elsewhere || !store.settings().shortcuts {
            return;
        }
        // `key` is the printed letter, where `code` would be its place on a QWERTY keyboard.
        let pressed = key.key().to_ascii_uppercase();
        if let Some(&(action, _)) =
            LETTERS.iter().find(|(_, letters)| letters.contains(&pressed.as_str()))
        {
            event.prevent_default();
            store.dispatch(table, action);
        }
    });
}
