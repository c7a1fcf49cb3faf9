use leptos::prelude::*;

use crate::scorebook::Chapter;
use crate::ui::widgets::Icon;

/// A chapter's. Those still to win are hollow.
#[component]
pub fn Stars(won: usize) -> impl IntoView {
    let star = |index| view! { <Icon name="gold-star" class=if index < won { "star won" } else { "star" } /> };
    view! { <span class="stars">{(0..Chapter::MOST_STARS).map(star).collect_view()}</span> }
}
