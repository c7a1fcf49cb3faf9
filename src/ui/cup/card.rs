//! What a cup's game has on its winner's card.

use leptos::prelude::*;

use super::next::Pairing;
use super::standings::{Row, rows};
use crate::controller::{CupInput, Route, TableInput};
use crate::text::Phrase;
use crate::ui::people::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Link, Span, mark};

/// The standings on one line, which leads to the cup's page.
#[component]
pub fn CupScores() -> impl IntoView {
    let store = use_store();
    let rows = store.on_cup(rows);
    let said = store.cup_text(|words, state| {
        let points = state.standings.ranks.iter().map(|&rank| words.cup_points(&state.cup, rank));
        [words.say(Phrase::Standings)].into_iter().chain(points).collect::<Vec<_>>().join(". ")
    });
    let score = |Row { who, points, leads, .. }: Row| {
        view! {
            <span class="score" data-leads=mark(leads) aria-hidden="true">
                <Portrait who />
                <b>{points.to_string()}</b>
            </span>
        }
    };
    view! {
        <Link to=Route::Cup class="cup-scores">
            <Span class="unseen" text=said />
            <Icon class="picture" name="cup" />
            {move || rows.get().into_iter().map(score).collect_view()}
        </Link>
    }
}

#[component]
pub fn CupButtons() -> impl IntoView {
    let store = use_store();
    let (sides, next) = (store.next_sides(), store.next_in_words());
    let is_won = store.on_cup(|state| state.cup.champion().is_some());
    let enabled = store.select(|controller| !controller.is_busy());
    let label = store.worded(move |words| {
        words.say(match sides.get() {
            Some(_) => Phrase::NextUp,
            None if is_won.get() => Phrase::SeePodium,
            None => Phrase::Cup,
        })
    });
    let picture = move || match sides.get() {
        Some(sides) => view! { <Pairing sides /> }.into_any(),
        None => view! { <Icon class="picture" name="podium" /> }.into_any(),
    };
    view! {
        <div class="buttons">
            <button
                type="button"
                class="button primary next-game"
                data-action="next-game"
                aria-label=move || Some(next.get()).filter(|said| !said.is_empty())
                aria-disabled=move || mark(!enabled.get())
                on:click=move |_| store.send(CupInput::Next)
            >
                <Span class="label" text=label />
                {picture}
            </button>
            <Button action="review" label=store.say(Phrase::Review) enabled on_press=store.sender(TableInput::Review) />
        </div>
    }
}
