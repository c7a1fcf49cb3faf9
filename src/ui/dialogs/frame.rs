use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::browser::modal;
use crate::ui::live::{Handler, watch};
use crate::ui::store::use_store;
use crate::ui::widgets::Button;

#[component]
pub fn Frame(title: Phrase, body: AnyView) -> AnyView {
    let store = use_store();
    watch(modal::open);
    view! {
        <dialog aria-labelledby="dialog-title" on:close=move |_| store.close_dialog()>
            <div class="heading">
                <h2 id="dialog-title" tabindex="-1" prop:textContent=store.say(title)></h2>
                <Button
                    action="close"
                    icon="close"
                    class="tool"
                    label=store.say(Phrase::Close)
                    on_click=Box::new(move || store.close_dialog())
                />
            </div>
            {body}
        </dialog>
    }
    .into_any()
}

pub fn confirm_or_cancel(confirm: Phrase, cancel: Phrase, on_confirm: Handler) -> AnyView {
    let store = use_store();
    let close_and_confirm = Box::new(move || {
        store.close_dialog();
        on_confirm();
    });
    view! {
        <div class="buttons">
            <Button action="cancel" class="quiet" label=store.say(cancel) on_click=Box::new(move || store.close_dialog()) />
            <Button action="confirm" class="primary" label=store.say(confirm) on_click=close_and_confirm />
        </div>
    }
    .into_any()
}
