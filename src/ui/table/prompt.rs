use leptos::prelude::*;

use crate::ui::store::Parts;
use crate::ui::widgets::{Fitted, mark};
use crate::view::table::PromptView;

/// What to do, over a line of detail, in the colour of whoever must do it.
#[component]
pub fn Prompt(view: ReadSignal<PromptView>) -> impl IntoView {
    view! {
        <div class="talk" data-side=view.part(|it| it.side.code()) data-silent=view.part(|it| mark(it.is_silent()))>
            <Fitted class="prompt" text=view.part(|it| it.prompt.clone()) />
            <Fitted class="detail" text=view.part(|it| it.detail.clone()) />
        </div>
    }
}
