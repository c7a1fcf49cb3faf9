use leptos::prelude::*;

use crate::text::Words;
use crate::ui::store::use_store;
use crate::ui::widgets::Fitted;

/// Whose turn it is and what to do, over a line of detail.
#[component]
pub fn StatusLine() -> impl IntoView {
    let store = use_store();
    view! {
        <Fitted class="prompt" text=store.table_text(Words::prompt) />
        <Fitted class="detail" text=store.table_text(Words::detail) />
    }
}
