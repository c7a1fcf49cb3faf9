use leptos::prelude::*;

use super::{Icon, Span, mark};

/// An unavailable button is `aria-disabled` rather than `disabled`, so it keeps the focus.
#[component]
pub fn Button(
    /// Its `data-action` hook.
    action: &'static str,
    #[prop(into)] label: Signal<String>,
    on_press: Callback<()>,
    /// A `tool` shows its icon alone.
    #[prop(default = "quiet")]
    class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// The key that does the same, or nothing.
    #[prop(optional, into)]
    shortcut: Option<Signal<String>>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {class}")
            data-action=action
            title=class.contains("tool").then_some(label)
            aria-disabled=enabled.map(|enabled| move || mark(!enabled.get()))
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            aria-keyshortcuts=shortcut
            on:click=move |_| {
                if enabled.is_none_or(|enabled| enabled.get()) {
                    on_press.run(());
                }
            }
        >
            {icon.map(|name| view! { <Icon name /> })}
            <Span class="label" text=label />
            {shortcut.map(|key| view! { <kbd aria-hidden="true" prop:textContent=key></kbd> })}
        </button>
    }
}
