use leptos::prelude::*;

use super::{Icon, Link, Span};
use crate::controller::Route;

/// A way from Home to another page. Its children go under its name, and `--face` sizes their faces.
#[component]
pub fn Tile(
    to: Route,
    picture: &'static str,
    #[prop(into)] name: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <Link to class="tile">
            <span class="tile-body">
                <Icon class="picture" name=picture />
                <Span class="name" text=name />
                {children.map(|children| view! { <span class="tile-news">{children()}</span> })}
            </span>
        </Link>
    }
}
