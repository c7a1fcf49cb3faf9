use leptos::prelude::*;

use super::{Icon, Span};
use crate::ui::live::{Attr, Flag, Handler, Text, attr, mark, nothing, tag, text};

/// An unavailable button is `aria-disabled` rather than `disabled`, so it keeps the focus.
#[component]
pub fn Button(
    label: Text,
    on_click: Handler,
    /// Its `data-action` hook.
    action: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] enabled: Option<Flag>,
    #[prop(optional)] pressed: Option<Flag>,
    #[prop(optional)] shortcut: Option<Attr>,
) -> AnyView {
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    let key = move || shortcut.and_then(|key| key.get());
    view! {
        <button
            type="button"
            class=["button ", class].concat()
            data-action=action
            title=attr(move || class.contains("tool").then(|| label.get()))
            aria-disabled=mark(move || !is_enabled())
            aria-pressed=tag(move || pressed.map(|on| if on.get() { "true" } else { "false" }))
            aria-keyshortcuts=attr(key)
            on:click=move |_| {
                if is_enabled() {
                    on_click();
                }
            }
        >
            {if icon.is_empty() { nothing() } else { view! { <Icon name=icon /> }.into_any() }}
            <Span class="label" text=label />
            <kbd aria-hidden="true" prop:textContent=text(move || key().unwrap_or_default())></kbd>
        </button>
    }
    .into_any()
}
