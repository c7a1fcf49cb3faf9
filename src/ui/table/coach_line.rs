use leptos::prelude::*;

use crate::controller::TableInput;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::Button;

#[component]
pub fn HintButton(class: &'static str) -> impl IntoView {
    let store = use_store();
    let enabled = store.on_table(|table| table.takes_steps() && table.outcome().is_none());
    view! { <Button action="hint" class label=store.say(Phrase::Hint) enabled on_press=store.sender(TableInput::Hint) /> }
}
