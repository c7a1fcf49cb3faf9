use face_a_face::{ByPlayer, GameKind, Player};
use leptos::prelude::*;

use crate::controller::HeadStart;
use crate::scorebook::Sides;
use crate::text::Phrase;
use crate::ui::people::face_of;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Art, Span};

/// One scale between two faces. Sliding toward a face, or tapping it, helps that player.
#[component]
pub fn HeadStartControl(
    kind: GameKind,
    sides: Memo<Option<Sides>>,
    leads: Memo<ByPlayer<u8>>,
    /// See [`HeadStart::lean`].
    lean: Memo<i8>,
    on_lean: Callback<i8>,
    on_toward: Callback<Player>,
) -> impl IntoView {
    let store = use_store();
    let said = store.worded(move |words| {
        sides.get().map(|sides| words.head_start(kind, &sides, leads.get())).unwrap_or_default()
    });
    let end = move |seat: Player| {
        let face = selector(move || {
            sides.get().map_or("nothing", |sides| face_of(&store.words(), &sides[seat], seat))
        });
        let label = store.worded(move |words| {
            sides
                .get()
                .map(|sides| words.fill(Phrase::HelpMore, &[&words.who(&sides[seat], seat)]))
                .unwrap_or_default()
        });
        let lead = selector(move || {
            Some(leads.get()[seat])
                .filter(|&lead| lead > 0)
                .map_or("+".into(), |lead| format!("+{lead}"))
        });
        view! {
            <button type="button" class="end" data-action="lean" data-side=seat.code() title=label on:click=move |_| on_toward.run(seat)>
                <Art class="portrait" name=face />
                <Span class="unseen" text=label />
                <b aria-hidden="true" prop:textContent=lead></b>
            </button>
        }
    };
    view! {
        <div class="head-start">
            {end(Player::One)}
            <Span class="said" text=said />
            <input
                type="range"
                name="head-start"
                min=(-HeadStart::MOST_STEPS).to_string()
                max=HeadStart::MOST_STEPS.to_string()
                aria-label=store.say(Phrase::HeadStart)
                aria-valuetext=said
                prop:value=move || lean.get().to_string()
                on:input=move |event| on_lean.run(event_target_value(&event).parse().unwrap_or(0))
            />
            {end(Player::Two)}
        </div>
    }
}
