use leptos::prelude::*;

use super::sentence;
use crate::controller::TableInput;
use crate::text::{Phrase, Words};
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Fitted, Icon, mark};

/// What the coach has to say. Where a die decides, the better action is given only on request.
#[component]
pub fn CoachLine() -> impl IntoView {
    let store = use_store();
    let text = sentence(Words::coach);
    let takes_requests = store.on_table(|table| {
        table.attempt().is_none()
            && table.has_luck()
            && table.arena().is_none_or(|arena| arena.fight().is_some())
    });
    view! {
        <div
            class="coach"
            data-silent=move || mark(text.read().is_empty())
            aria-busy=store.on_table(|table| mark(table.insight().is_none() && table.position().outcome().is_none()))
        >
            <Icon name="coach" />
            <Fitted text />
            <Show when=move || takes_requests.get()>
                <HintButton class="quiet" />
            </Show>
        </div>
    }
}

#[component]
pub fn HintButton(class: &'static str) -> impl IntoView {
    let store = use_store();
    let enabled = store.on_table(|table| table.takes_steps() && table.outcome().is_none());
    view! { <Button action="hint" class label=store.say(Phrase::Hint) enabled on_press=store.sender(TableInput::Hint) /> }
}
