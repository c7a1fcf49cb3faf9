use leptos::prelude::*;

use crate::ui::widgets::number;

const PIECES: usize = 24;

/// One burst, over the box that it is in.
#[component]
pub fn Confetti() -> impl IntoView {
    let piece = |place: usize| view! { <i style:--n=number(move || place)></i> };
    view! { <div class="confetti">{(0..PIECES).map(piece).collect_view()}</div> }
}
