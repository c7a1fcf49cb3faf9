use leptos::prelude::*;

/// A symbol of art/. It is decoration: the words are always beside it.
#[component]
pub fn Icon(
    #[prop(into)] name: Oco<'static, str>,
    #[prop(default = "icon")] class: &'static str,
) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
}

/// Likewise, for a symbol that changes.
#[component]
pub fn Art(#[prop(into)] name: Signal<&'static str>, class: &'static str) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=move || format!("#{}", name.get()) />
        </svg>
    }
}
