use face_a_face::Player;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::Span;
use crate::view::HeadStartView;

/// One scale between two faces. Sliding toward a face, or tapping it, helps that player.
#[component]
pub fn HeadStartControl(
    #[prop(into)] view: Signal<HeadStartView>,
    on_lean: Callback<i8>,
    on_toward: Callback<Player>,
) -> impl IntoView {
    let sentence = view.part(|it| it.sentence.clone());
    let end = move |seat: Player| {
        let label = view.part(move |it| it.ends[seat].label.clone());
        view! {
            <button type="button" class="end" data-action="lean" data-side=seat.code() title=label on:click=move |_| on_toward.run(seat)>
                <Portrait face=view.part(move |it| it.ends[seat].face) />
                <Span class="unseen" text=label />
                <b aria-hidden="true" prop:textContent=view.part(move |it| it.ends[seat].lead.clone())></b>
            </button>
        }
    };
    view! {
        <div class="head-start">
            {end(Player::One)}
            <input
                type="range"
                name="head-start"
                min=(-HeadStartView::MOST_STEPS).to_string()
                max=HeadStartView::MOST_STEPS.to_string()
                aria-label=use_store().say(Phrase::HeadStart)
                aria-valuetext=sentence
                prop:value=view.part(|it| it.lean.to_string())
                on:input=move |event| on_lean.run(event_target_value(&event).parse().unwrap_or(0))
            />
            {end(Player::Two)}
            <Span class="said" text=sentence />
        </div>
    }
}
