//! Picking a hat, and winning one.

use leptos::prelude::*;

use super::portrait::Portrait;
use super::store::{Parts, use_store};
use super::widgets::{Icon, Span, mark};
use crate::controller::HouseholdInput;
use crate::text::Phrase;
use crate::view::{HatsView, PrizeView};

#[component]
pub fn HatPicker(view: ReadSignal<HatsView>) -> impl IntoView {
    view! {
        <div class="hat-picker" role="group" aria-label=use_store().say(Phrase::Hats)>
            <For each=move || 0..view.read().choices.len() key=|place| *place let:place>
                <HatButton view place />
            </For>
        </div>
    }
}

/// It stays the same element when it is picked, and so keeps the focus.
#[component]
fn HatButton(view: ReadSignal<HatsView>, place: usize) -> impl IntoView {
    let store = use_store();
    let choice = view.part(move |it| it.choices[place].clone());
    let label = choice.part(|it| it.label.clone());
    let wear = move |_| {
        store.send(HouseholdInput::Wear(view.get_untracked().person, choice.get_untracked().hat))
    };
    view! {
        <button
            type="button"
            data-hat=choice.part(|it| it.hat.map_or("none", |hat| hat.code()))
            title=label
            aria-label=label
            aria-pressed=choice.part(|it| it.is_worn.to_string())
            aria-disabled=choice.part(|it| mark(!it.is_theirs))
            on:click=wear
        >
            <Portrait face=choice.part(|it| it.face) />
        </button>
    }
}

/// One press puts it on, and another takes it off.
#[component]
pub fn Prize(view: ReadSignal<PrizeView>) -> impl IntoView {
    let store = use_store();
    let toggle = move |_| {
        let PrizeView { person, hat, is_worn, .. } = view.get_untracked();
        store.send(HouseholdInput::Wear(person, (!is_worn).then_some(hat)));
    };
    view! {
        <button
            type="button"
            class="prize"
            data-action="wear"
            data-side=view.part(|it| it.side.code())
            title=view.part(|it| it.name.clone())
            aria-pressed=view.part(|it| it.is_worn.to_string())
            on:click=toggle
        >
            <svg class="prize-hat" aria-hidden="true">
                <use href=view.part(|it| format!("#hat-{}", it.hat.code())) />
            </svg>
            <Span class="prize-title" text=store.say(Phrase::HatWon) />
            <span class="prize-wear">
                <Icon class="icon prize-tick" name="check" />
                <Span text=store.say(Phrase::WearIt) />
            </span>
        </button>
    }
}
