//! The review of a finished game.

mod chance_chart;
mod findings;
mod lesson;
mod skip;
mod stepper;

use findings::Findings;
use leptos::prelude::*;
use lesson::{Choices, LessonButtons};
use stepper::Stepper;

use super::store::{Panel, Parts, use_store};
use super::widgets::{Button, Fitted, mark};
use crate::controller::TableInput;
use crate::text::Phrase;
use crate::view::coach::{FindingsView, LessonView, ReviewView, StepsView};

#[component]
pub fn ReviewPanel() -> impl IntoView {
    view! {
        <Panel of=ReviewView::of let:view>
            <Review view />
        </Panel>
    }
}

/// One sentence about the board, and the buttons that change it. Findings take what room is left.
#[component]
fn Review(view: ReadSignal<ReviewView>) -> impl IntoView {
    let store = use_store();
    let is_studying = view.part(|it| it.is_studying);
    let switch = Callback::new(move |()| {
        let ReviewView { is_studying, shown, .. } = view.get_untracked();
        store.send(if is_studying { TableInput::ShowStep(shown) } else { TableInput::Review });
    });
    view! {
        <section class="review" aria-label=store.say(Phrase::Review) data-studying=move || mark(is_studying.get())>
            <header>
                <h2 tabindex="-1" data-side=view.part(|it| it.side.map(|side| side.code()))>
                    <Fitted text=view.part(|it| it.heading.clone()) />
                </h2>
                <Button action="whole-game" icon="chart" class="tool" label=store.say(Phrase::WholeGame) pressed=view.part(|it| !it.is_studying) on_press=switch />
                <Button action="close-review" icon="close" class="tool" label=store.say(Phrase::Close) on_press=store.sender(TableInput::Leave) />
            </header>
            <Panel of=LessonView::of let:view>
                <Choices view />
            </Panel>
            <Fitted class="caption" text=view.part(|it| it.sentence.clone()) />
            <Panel of=LessonView::of let:view>
                <LessonButtons view />
            </Panel>
            <Panel of=StepsView::of let:view>
                <Stepper view />
            </Panel>
            <Panel of=FindingsView::of let:view>
                <Findings view />
            </Panel>
        </section>
    }
}
