use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::ui::live::{Text, text};
use crate::ui::route::Route;
use crate::ui::store::use_store;

/// A symbol of public/art.svg. It is decoration: the words are always beside it.
#[component]
pub fn Icon(name: &'static str, #[prop(default = "icon")] class: &'static str) -> AnyView {
    view! { <Art class=class name=text(move || name.to_owned()) /> }.into_any()
}

/// Likewise, for a symbol that changes.
#[component]
pub fn Art(name: Text, class: &'static str) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=text(move || ["#", &name.get()].concat()) />
        </svg>
    }
    .into_any()
}

#[component]
pub fn Span(text: Text, #[prop(optional)] class: &'static str) -> AnyView {
    view! { <span class=class prop:textContent=text></span> }.into_any()
}

#[component]
pub fn Line(text: Text, #[prop(optional)] class: &'static str) -> AnyView {
    view! { <p class=class prop:textContent=text></p> }.into_any()
}

#[component]
pub fn RouteLink(to: Route, class: &'static str, children: Children) -> AnyView {
    let store = use_store();
    let follow = move |click: MouseEvent| {
        // With a modifier, the player wants another tab or window.
        if !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key()) {
            click.prevent_default();
            store.go_to(to);
        }
    };
    view! {
        <a class=class href=to.path() on:click=follow>
            {children()}
        </a>
    }
    .into_any()
}
