use leptos::prelude::*;

use crate::ui::portrait::Portrait;
use crate::ui::widgets::{Icon, Span, mark};
use crate::view::cup::PairingView;

/// Two small faces, about to meet. Once they have, the winner comes first and has a star.
#[component]
pub fn Pairing(view: PairingView, #[prop(optional)] is_decided: bool) -> impl IntoView {
    let [one, two] = view.faces.0;
    view! {
        <span class="pairing" data-decided=mark(is_decided)>
            <Span class="unseen" text=view.said />
            <Portrait face=one />
            <Icon class="between" name=if is_decided { "point" } else { "clash" } />
            <Portrait face=two />
        </span>
    }
}
