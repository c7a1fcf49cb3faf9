use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use crate::controller::DialogInput;
use crate::text::Phrase;
use crate::ui::browser::{focus, page};
use crate::ui::notices::DialogNotices;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, mark};
use crate::view::dialogs::DialogView;

/// The browser traps focus in it, and gives focus back when it closes.
#[component]
pub fn Frame(view: ReadSignal<Option<DialogView>>, children: Children) -> impl IntoView {
    let store = use_store();
    let element = NodeRef::<html::Dialog>::new();
    let pressed_outside = StoredValue::new(false);
    let body = view.part(|it| it.as_ref().map(|dialog| dialog.body));
    Effect::new(move || {
        let (Some(dialog), is_open) = (element.get(), body.get().is_some()) else { return };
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
            && body.get_untracked().is_some()
        {
            store.send(DialogInput::Close);
        }
    };
    let title = view.part(|it| it.as_ref().map(|dialog| dialog.title.clone()).unwrap_or_default());
    view! {
        <dialog
            aria-labelledby="dialog-title"
            node_ref=element
            data-guarded=move || mark(store.is_guarded())
            data-turned=view.part(|it| mark(it.as_ref().is_some_and(|dialog| dialog.is_turned)))
            on:close=on_close
            on:pointerdown=move |event| pressed_outside.set_value(is_outside(&event))
            on:click:capture=on_click
        >
            <div class="dialog-body">
                <Show when=move || body.get().is_some()>
                    <div class="dialog-heading">
                        <h2 id="dialog-title" tabindex="-1" prop:textContent=title></h2>
                        <Button action="close" icon="close" class="tool" label=store.say(Phrase::Close) on_press=store.sender(DialogInput::Close) />
                    </div>
                    <DialogNotices />
                </Show>
                {children()}
            </div>
        </dialog>
    }
}
