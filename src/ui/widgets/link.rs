use leptos::prelude::*;
use web_sys::MouseEvent;

use super::mark;
use crate::controller::Route;
use crate::ui::browser::address;

/// A link to a page of the app. See [`address`] for why it isn't the router's `<A>`.
#[component]
pub fn Link(
    to: Route,
    class: &'static str,
    #[prop(optional)] query: String,
    #[prop(optional)] is_current: bool,
    /// What a plain click does, if not just going there.
    #[prop(optional)]
    on_follow: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let href = address::href(to, &query);
    let follow = move |click: MouseEvent| {
        // With a modifier, the player wants another tab or window.
        if !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key()) {
            click.prevent_default();
            on_follow.map_or_else(|| address::go(to, &query), |on_follow| on_follow.run(()));
        }
    };
    view! {
        <a class=class href=href aria-current=mark(is_current) on:click=follow>
            {children()}
        </a>
    }
}
