//! Text that changes. It is bound as `textContent`, never as a child: a browser's auto-translation
//! replaces text nodes, and Leptos would go on updating the ones that it made.

use leptos::prelude::*;

use super::number;
use crate::view::width::{line_width, longest_word};

#[component]
pub fn Span(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <span class=class prop:textContent=text></span> }
}

#[component]
pub fn Line(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <p class=class prop:textContent=text></p> }
}

#[component]
pub fn Heading(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <h2 tabindex="-1" prop:textContent=text></h2> }
}

/// A line in a box of fixed size. It tells the style sheet how wide it is, so that a long one can
/// be set smaller, rather than move or cover what is around it.
#[component]
pub fn Fitted(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <span class=format!("fitted {class}")>
            <span
                style:--letters=number(move || line_width(&text.read()))
                style:--longest=number(move || longest_word(&text.read()))
                prop:textContent=text
            ></span>
        </span>
    }
}
