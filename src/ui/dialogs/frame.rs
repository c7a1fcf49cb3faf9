use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use crate::controller::{Controller, Input, Route};
use crate::text::Phrase;
use crate::ui::browser::{address, focus, page};
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Line};

const CANCEL: Input = Input::Cancel { by_press: true };

/// Open while it has a title. The browser traps focus in it, and gives focus back when it closes.
#[component]
pub fn Frame(title: Memo<Option<Phrase>>, children: Children) -> impl IntoView {
    let store = use_store();
    let element = NodeRef::<html::Dialog>::new();
    let (has_been_clicked, pressed_outside) = (StoredValue::new(false), StoredValue::new(false));
    Effect::new(move || {
        let (Some(dialog), is_open) = (element.get(), title.get().is_some()) else { return };
        if is_open {
            address::add_entry_for_dialog(
                store.peek(|controller, _| matches!(controller.route, Route::Game(_))),
            );
            has_been_clicked.set_value(false);
            let _ = dialog.show_modal();
            dialog.set_scroll_top(0);
            focus::move_to("#dialog-title");
        } else if dialog.open() {
            dialog.close();
            focus::rescue();
        }
    });
    let is_outside = |event: &Event| page::target_within(event, ".dialog-body").is_none();
    let on_click = move |click: MouseEvent| {
        // The second half of the double tap that opened it was meant for nothing in it.
        if click.detail() > 1 && !has_been_clicked.get_value() {
            click.stop_propagation();
            return click.prevent_default();
        }
        has_been_clicked.set_value(true);
        if is_outside(&click) && pressed_outside.get_value() {
            store.send(CANCEL);
        }
    };
    // Escape, or a phone's own Back gesture.
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|dialog| !dialog.open())
            && title.get_untracked().is_some()
        {
            store.send(Input::Cancel { by_press: false });
        }
    };
    let heading =
        store.worded(move |words| title.get().map(|title| words.say(title)).unwrap_or_default());
    view! {
        <dialog
            aria-labelledby="dialog-title"
            node_ref=element
            on:close=on_close
            on:pointerdown=move |event| pressed_outside.set_value(is_outside(&event))
            on:click:capture=on_click
        >
            <div class="dialog-body">
                <Show when=move || title.get().is_some()>
                    <div class="heading">
                        <h2 id="dialog-title" tabindex="-1" prop:textContent=heading></h2>
                        <Button action="close" icon="close" class="tool" label=store.say(Phrase::Close) on_press=store.sender(CANCEL) />
                    </div>
                </Show>
                {children()}
            </div>
        </dialog>
    }
}

#[component]
pub fn Question(text: Memo<String>, confirm: Phrase, cancel: Phrase) -> impl IntoView {
    view! {
        <Line text />
        <ConfirmOrCancel confirm cancel />
    }
}

#[component]
pub fn ConfirmOrCancel(
    confirm: Phrase,
    #[prop(default = Phrase::Cancel)] cancel: Phrase,
) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="buttons">
            <Button action="cancel" label=store.say(cancel) on_press=store.sender(CANCEL) />
            <Button
                action="confirm"
                class="primary"
                label=store.say(confirm)
                enabled=store.select(Controller::can_confirm)
                on_press=store.sender(Input::Confirm)
            />
        </div>
    }
}
