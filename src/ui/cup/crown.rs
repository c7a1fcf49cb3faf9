use leptos::prelude::*;

use crate::scorebook::Who;
use crate::text::Phrase;
use crate::ui::people::Portrait;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::Icon;

/// Nothing, unless they hold the cup. Whatever shows their face says where it sits.
#[component]
pub fn Crown(who: Memo<Option<Who>>) -> impl IntoView {
    let store = use_store();
    let is_crowned =
        store.select(move |controller| who.get().is_some_and(|who| controller.is_crowned(&who)));
    view! {
        <Show when=move || is_crowned.get()>
            <span class="crown" role="img" aria-label=store.say(Phrase::CupHolder)>
                <Icon class="picture" name="crown" />
            </span>
        </Show>
    }
}

/// A face, with the crown if it is theirs.
#[component]
pub fn Bust(who: Who) -> impl IntoView {
    let wearer = who.clone();
    view! {
        <span class="bust">
            <Portrait who />
            <Crown who=selector(move || Some(wearer.clone())) />
        </span>
    }
}
