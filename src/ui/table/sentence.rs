use face_a_face::Player;
use leptos::prelude::*;

use crate::controller::Table;
use crate::text::Words;
use crate::ui::store::use_store;
use crate::ui::widgets::shortened;

/// A sentence for a box of fixed size. A very wide name is shortened, to leave room for the rest.
pub fn sentence(write: fn(&Words, &Table) -> String) -> Memo<String> {
    use_store().table_text(move |words, table| {
        Player::BOTH.into_iter().map(|player| words.name(player)).fold(
            write(words, table),
            |text, name| match shortened(name) {
                Some(short) => text.replace(name, &short),
                None => text,
            },
        )
    })
}
