use leptos::prelude::*;

use super::standings::Scores;
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Line, Span};
use crate::view::cup::{PastCupView, PastCupsView, TitlesView};

const SHOWN_AT_FIRST: usize = 3;

#[component]
pub fn PastCups(view: ReadSignal<PastCupsView>) -> impl IntoView {
    let store = use_store();
    let shown = RwSignal::new(SHOWN_AT_FIRST);
    view! {
        <section class="sheet past-cups">
            <h2 prop:textContent=store.say(Phrase::Cups)></h2>
            <ul>{move || view.get().titles.into_iter().map(|view| view! { <Titles view /> }).collect_view()}</ul>
            <details class="fold">
                <summary prop:textContent=store.say(Phrase::PastCups)></summary>
                <ol>{move || view.get().cups.into_iter().take(shown.get()).map(|view| view! { <PastCup view /> }).collect_view()}</ol>
                <Show when=move || { view.read().cups.len() > shown.get() }>
                    <Button action="older-cups" label=store.say(Phrase::OlderCups) on_press=Callback::new(move |()| shown.set(usize::MAX)) />
                </Show>
            </details>
        </section>
    }
}

#[component]
fn Titles(view: TitlesView) -> impl IntoView {
    view! {
        <li>
            <Portrait face=view.face />
            <Span text=view.said />
            <span class="prizes">{(0..view.count).map(|_| view! { <Icon class="cup-art" name="cup" /> }).collect_view()}</span>
        </li>
    }
}

#[component]
fn PastCup(view: PastCupView) -> impl IntoView {
    view! {
        <li>
            <h3 prop:textContent=view.heading></h3>
            <Line class="note" text=view.details />
            <Scores view=view.scores />
        </li>
    }
}
