use leptos::prelude::*;

use super::Span;

#[component]
pub fn Checkbox(
    name: &'static str,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_on: Signal<bool>,
    on_toggle: Callback<()>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input type="checkbox" name=name prop:checked=is_on on:change=move |_| on_toggle.run(()) />
            <Span text=label />
        </label>
    }
}

/// A group of [`Radio`]s.
#[component]
pub fn Choices(
    #[prop(into)] legend: Signal<String>,
    #[prop(default = "segments")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset>
            <legend prop:textContent=legend></legend>
            <div class=class>{children()}</div>
        </fieldset>
    }
}

/// Its children are its picture, if it has one.
#[component]
pub fn Radio(
    #[prop(into)] name: String,
    #[prop(into)] value: String,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_on: Signal<bool>,
    on_pick: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <label class="radio">
            <input type="radio" name=name value=value prop:checked=is_on on:change=move |_| on_pick.run(()) />
            <span class="option">{children.map(|picture| picture())} <Span class="label" text=label /></span>
        </label>
    }
}
