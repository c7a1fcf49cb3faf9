use leptos::prelude::*;

use crate::controller::Table;
use crate::text::Words;
use crate::ui::store::use_store;
use crate::view::table;

/// A sentence for a box of fixed size.
pub fn sentence(write: fn(&Words, &Table) -> String) -> Memo<String> {
    use_store().table_text(move |words, shown| table::sentence(words, write(words, shown)))
}
