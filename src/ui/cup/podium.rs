use leptos::prelude::*;

use super::crown::Bust;
use super::standings::{Row, rows};
use crate::text::{Phrase, joined};
use crate::ui::store::use_store;
use crate::ui::table::Confetti;
use crate::ui::widgets::{Icon, Line};

const STEPS: usize = 3;

#[component]
pub fn Podium() -> impl IntoView {
    let store = use_store();
    let rows = store.on_cup(rows);
    let title = store.cup_text(|words, state| {
        let champion = state.cup.champion().map(|who| words.who_briefly(who));
        champion.map(|name| words.fill(Phrase::WinsCup, &[&name])).unwrap_or_default()
    });
    let how = store.cup_text(|words, state| {
        joined(&[Some(words.cup_rules(&state.cup)), words.tie_break(&state.cup)], " · ")
    });
    let step = |(place, Row { who, .. }): (usize, Row)| {
        let prize = match place {
            1 => view! { <Icon class="prize" name="cup" /> }.into_any(),
            _ => view! { <b>{place.to_string()}</b> }.into_any(),
        };
        view! {
            <div class="step" data-place=place.to_string()>
                <Bust who />
                <div class="block">{prize}</div>
            </div>
        }
    };
    // The standings below say the same in words.
    view! {
        <section class="podium">
            <h2 tabindex="-1" prop:textContent=title></h2>
            <Line text=how />
            <div class="steps" aria-hidden="true">
                {move || (1..=STEPS).zip(rows.get()).map(step).collect_view()}
                <Confetti />
            </div>
        </section>
    }
}
