//! What a cup's game has on its winner's card.

use leptos::prelude::*;

use super::pairing::Pairing;
use super::standings::Scores;
use crate::controller::{CupInput, Route, TableInput};
use crate::text::Phrase;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Button, Icon, Link, mark};
use crate::view::cup::CupCardView;

/// The standings on one line, which leads to the cup's page.
#[component]
pub fn CupScores() -> impl IntoView {
    view! {
        <Panel of=CupCardView::of let:card>
            <Link to=Route::Cup class="cup-link">
                <Icon class="picture" name="cup" />
                {move || view! { <Scores view=card.get().scores /> }}
            </Link>
        </Panel>
    }
}

#[component]
pub fn CupButtons() -> impl IntoView {
    view! {
        <Panel of=CupCardView::of let:view>
            <Buttons view />
        </Panel>
    }
}

#[component]
fn Buttons(view: ReadSignal<CupCardView>) -> impl IntoView {
    let store = use_store();
    let enabled = view.part(|it| it.is_ready);
    let picture = move || match view.get().next {
        Some(view) => view! { <Pairing view /> }.into_any(),
        None => view! { <Icon class="picture" name="podium" /> }.into_any(),
    };
    view! {
        <div class="buttons cup-buttons">
            <button
                type="button"
                class="button primary"
                data-action="next-game"
                aria-label=move || view.get().next.map(|next| next.said)
                aria-disabled=move || mark(!enabled.get())
                on:click=move |_| store.send(CupInput::Next)
            >
                <span class="label" prop:textContent=view.part(|it| it.label.clone())></span>
                {picture}
            </button>
            <Button action="review" icon="chart" class="tool" label=store.say(Phrase::Review) enabled on_press=store.sender(TableInput::Review) />
        </div>
    }
}
