use leptos::prelude::*;

use crate::controller::PuzzleInput;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Heading, Icon, Line, Span};
use crate::view::journey::{MistakeView, MistakesView};

#[component]
pub fn OwnMistakes(view: ReadSignal<MistakesView>) -> impl IntoView {
    view! {
        <section class="sheet">
            <div class="wayside-title">
                <Icon class="picture" name="lens" />
                <Heading text=use_store().say(Phrase::OwnMistakes) />
            </div>
            <div class="own-mistakes">
                <For each=move || view.read().mistakes.clone() key=MistakeView::clone let:mistake>
                    <Mistake mistake />
                </For>
                <Line class="note" text=view.part(|it| it.note.clone()) />
            </div>
        </section>
    }
}

#[component]
fn Mistake(mistake: MistakeView) -> impl IntoView {
    let store = use_store();
    let MistakeView { id, picture, label, is_solved } = mistake;
    view! {
        <button type="button" data-action="own-mistake" on:click=move |_| store.send(PuzzleInput::OpenMistake(id))>
            <Icon class="picture" name=picture />
            {is_solved.then(|| view! { <Icon class="earned" name="gold-star" /> })}
            <Span class="unseen" text=label />
        </button>
    }
}
