use face_a_face::GameKind;
use leptos::prelude::*;

use crate::scorebook::Id;
use crate::text::Phrase;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Line, Span, number};

/// A person's accuracy over their last games of each kind. It fills in as they are studied.
#[component]
pub fn Accuracy(person: Id) -> impl IntoView {
    let store = use_store();
    view! {
        <h3 prop:textContent=store.say(Phrase::AccuracyTitle)></h3>
        <div class="accuracy">{GameKind::BOTH.map(|kind| view! { <Chart person kind /> }).into_iter().collect_view()}</div>
        <Line class="note" text=store.say(Phrase::AccuracyNote) />
    }
}

#[component]
fn Chart(person: Id, kind: GameKind) -> impl IntoView {
    let store = use_store();
    let games = store.select(move |controller| controller.studies.accuracy_of(person, kind));
    let is_pending = store.select(move |controller| controller.studies.is_charting(person, kind));
    let latest = store.worded(move |words| {
        games
            .read()
            .last()
            .map(|last| words.fill(Phrase::LastAccuracy, &[last]))
            .unwrap_or_default()
    });
    let described = store.worded(move |words| {
        let figures: Vec<String> =
            games.read().iter().map(|it| words.fill(Phrase::Percent, &[it])).collect();
        words.fill(Phrase::AccuracyInTurn, &[&figures.join(", ")])
    });
    let absence = store.worded(move |words| {
        words.say(if is_pending.get() { Phrase::Working } else { Phrase::NothingToChart })
    });
    let has_games = selector(move || !games.read().is_empty());
    let bars = move || {
        games
            .get()
            .into_iter()
            .map(|percent| view! { <i style:--percent=number(move || percent)></i> })
            .collect_view()
    };
    view! {
        <figure data-accuracy=kind.code()>
            <figcaption>
                <b prop:textContent=store.say(Phrase::of_game(kind))></b>
                <Span class="note" text=latest />
            </figcaption>
            <Show when=move || has_games.get() fallback=move || view! { <Line class="columns note" text=absence /> }>
                <div class="columns" role="img" aria-label=described>{bars}</div>
            </Show>
        </figure>
    }
}
