use leptos::prelude::*;

use super::crown::Bust;
use crate::scorebook::Who;
use crate::scorebook::cup::{Cup, Rank};
use crate::text::{Phrase, joined, language_code};
use crate::ui::browser::calendar;
use crate::ui::people::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Line, Span};

/// Before "older cups".
const SHOWN: usize = 3;

/// Each person's titles, and the cups that were won. It is nothing until one has been.
#[component]
pub fn PastCups() -> impl IntoView {
    let store = use_store();
    let shows_all = RwSignal::new(false);
    let titles = store
        .select(|controller| controller.shelf.cups.titles(controller.shelf.roster.identities()));
    let has_more = store
        .select(move |controller| !shows_all.get() && controller.shelf.cups.won().len() > SHOWN);
    let cups = store.select(move |controller| {
        let most = if shows_all.get() { usize::MAX } else { SHOWN };
        controller.shelf.cups.won().into_iter().take(most).cloned().collect::<Vec<Cup>>()
    });
    view! {
        <Show when=move || !titles.read().is_empty()>
            <div class="past-cups">
                <ul class="titles">{move || titles.get().into_iter().map(|(who, count)| view! { <Titles who count /> }).collect_view()}</ul>
                <details class="fold">
                    <summary prop:textContent=store.say(Phrase::PastCups)></summary>
                    <ol>{move || cups.get().into_iter().map(|cup| view! { <PastCup cup /> }).collect_view()}</ol>
                    <Show when=move || has_more.get()>
                        <Button action="older-cups" label=store.say(Phrase::OlderCups) on_press=Callback::new(move |()| shows_all.set(true)) />
                    </Show>
                </details>
            </div>
        </Show>
    }
}

#[component]
fn Titles(who: Who, count: usize) -> impl IntoView {
    let named = who.clone();
    let text = use_store()
        .worded(move |words| words.fill(Phrase::Titles, &[&words.who_briefly(&named), &count]));
    view! {
        <li>
            <Bust who />
            <Span text />
            <span class="prizes">{(0..count).map(|_| view! { <Icon class="prize" name="cup" /> }).collect_view()}</span>
        </li>
    }
}

#[component]
fn PastCup(cup: Cup) -> impl IntoView {
    let store = use_store();
    let (ranks, cup) = (cup.final_ranks().to_vec(), StoredValue::new(cup));
    let details = store.worded(move |words| {
        let cup = cup.read_value();
        let date = cup.ended().map(|at| calendar::format(at, language_code(words.language)));
        joined(&[date, Some(words.cup_rules(&cup)), words.tie_break(&cup)], " · ")
    });
    let winner = store.worded(move |words| {
        cup.read_value()
            .champion()
            .map(|who| words.fill(Phrase::WonCup, &[&words.who_briefly(who)]))
            .unwrap_or_default()
    });
    let score = move |rank: Rank| {
        let who = cup.read_value().who(rank.entrant).clone();
        view! {
            <span class="score" role="img" aria-label=store.worded(move |words| words.cup_points(&cup.read_value(), rank))>
                <Portrait who />
                <b>{rank.points.to_string()}</b>
            </span>
        }
    };
    view! {
        <li>
            <h3 prop:textContent=winner></h3>
            <Line class="note" text=details />
            <div class="cup-scores">{ranks.into_iter().map(score).collect_view()}</div>
        </li>
    }
}
