use leptos::prelude::*;

use super::sentence;
use crate::text::Words;
use crate::ui::widgets::Fitted;

/// Whose turn it is and what to do, over a line of detail.
#[component]
pub fn StatusLine() -> impl IntoView {
    view! {
        <Fitted class="prompt" text=sentence(Words::prompt) />
        <Fitted class="detail" text=sentence(Words::detail) />
    }
}
