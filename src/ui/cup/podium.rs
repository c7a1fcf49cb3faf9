use leptos::prelude::*;

use crate::controller::CupInput;
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Confetti, Heading, Icon, Line, Span};
use crate::view::cup::{NamedFace, PodiumView};

#[component]
pub fn Podium(view: ReadSignal<PodiumView>) -> impl IntoView {
    let store = use_store();
    // The standings below say the same in words.
    view! {
        <section class="podium">
            <Icon class="bunting" name="bunting" />
            <Heading text=view.part(|it| it.heading.clone()) />
            <Line text=view.part(|it| it.how.clone()) />
            <div class="steps" aria-hidden="true">
                {move || (1..).zip(view.get().steps).map(|(place, entrant)| view! { <Step place entrant /> }).collect_view()}
                <Confetti />
            </div>
            <Show when=move || view.read().can_set_up>
                <Button action="new" icon="new" class="primary" label=store.say(Phrase::NewCup) on_press=store.sender(CupInput::SetUp(true)) />
            </Show>
        </section>
    }
}

#[component]
fn Step(place: u8, entrant: NamedFace) -> impl IntoView {
    let prize = match place {
        1 => view! { <Icon class="cup-art" name="cup" /> }.into_any(),
        _ => view! { <b>{place.to_string()}</b> }.into_any(),
    };
    view! {
        <div class="step" data-place=place.to_string()>
            <Portrait face=entrant.face />
            <div class="block">{prize} <Span class="name" text=entrant.name /></div>
        </div>
    }
}
