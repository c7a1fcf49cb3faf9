use leptos::prelude::*;

use super::{Portrait, name_hook};
use crate::scorebook::Who;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Span};

/// Someone to pick, by their face. It goes in a `.face-grid`.
#[component]
pub fn FaceButton(
    who: Who,
    is_picked: Memo<bool>,
    on_pick: Callback<()>,
    /// The code of the seat that they have taken, if picking seats them.
    #[prop(optional)]
    side: Option<Memo<Option<&'static str>>>,
) -> impl IntoView {
    let named = who.clone();
    let name = use_store().worded(move |words| words.who_briefly(&named));
    view! {
        <FaceTile name is_picked on_pick side=side>
            <Portrait who />
        </FaceTile>
    }
}

/// Likewise, with any name and picture.
#[component]
pub fn FaceTile(
    name: Memo<String>,
    is_picked: Memo<bool>,
    on_pick: Callback<()>,
    side: Option<Memo<Option<&'static str>>>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="face"
            data-person=move || name_hook(&name.read())
            data-side=move || side.and_then(|side| side.get())
            aria-pressed=move || is_picked.get().to_string()
            on:click=move |_| on_pick.run(())
        >
            {children()}
            <Span class="label" text=name />
            <Icon class="icon tick" name="check" />
        </button>
    }
}
