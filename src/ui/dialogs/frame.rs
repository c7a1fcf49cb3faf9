use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use crate::controller::DialogInput;
use crate::text::Phrase;
use crate::ui::browser::{focus, page};
use crate::ui::pages::DialogNotices;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Line, mark};

/// Open while it has a title. The browser traps focus in it, and gives focus back when it closes.
#[component]
pub fn Frame(title: Memo<Option<Phrase>>, children: Children) -> impl IntoView {
    let store = use_store();
    let element = NodeRef::<html::Dialog>::new();
    let pressed_outside = StoredValue::new(false);
    Effect::new(move || {
        let (Some(dialog), is_open) = (element.get(), title.get().is_some()) else { return };
        if is_open {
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
        if is_outside(&click) && pressed_outside.get_value() {
            store.send(DialogInput::Close);
        }
    };
    // Escape, or a phone's own Back gesture.
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|dialog| !dialog.open())
            && title.get_untracked().is_some()
        {
            store.send(DialogInput::Close);
        }
    };
    let heading =
        store.worded(move |words| title.get().map(|title| words.say(title)).unwrap_or_default());
    view! {
        <dialog
            aria-labelledby="dialog-title"
            node_ref=element
            data-guarded=move || mark(store.is_guarded())
            on:close=on_close
            on:pointerdown=move |event| pressed_outside.set_value(is_outside(&event))
            on:click:capture=on_click
        >
            <div class="dialog-body">
                <Show when=move || title.get().is_some()>
                    <div class="heading">
                        <h2 id="dialog-title" tabindex="-1" prop:textContent=heading></h2>
                        <Button action="close" icon="close" class="tool" label=store.say(Phrase::Close) on_press=store.sender(DialogInput::Close) />
                    </div>
                    <DialogNotices />
                </Show>
                {children()}
            </div>
        </dialog>
    }
}

#[component]
pub fn Question(
    text: Memo<String>,
    confirm: Phrase,
    cancel: Phrase,
    #[prop(optional)] is_risky: bool,
) -> impl IntoView {
    view! {
        <Line text />
        <Answers confirm cancel is_risky />
    }
}

#[component]
pub fn Answers(
    confirm: Phrase,
    #[prop(default = Phrase::Cancel)] cancel: Phrase,
    /// Confirming would lose something, so the other answer is the prominent one.
    #[prop(optional)]
    is_risky: bool,
    #[prop(default = selector(|| true))] enabled: Memo<bool>,
) -> impl IntoView {
    let store = use_store();
    let class = |is_prominent| if is_prominent { "primary" } else { "quiet" };
    view! {
        <div class="buttons">
            <Button action="cancel" class=class(is_risky) label=store.say(cancel) on_press=store.sender(DialogInput::Decline) />
            <Button action="confirm" class=class(!is_risky) label=store.say(confirm) enabled on_press=store.sender(DialogInput::Confirm) />
        </div>
    }
}
