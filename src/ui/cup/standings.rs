use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Span, mark};
use crate::view::cup::{ScoresView, StandingView, StandingsView};

#[component]
pub fn Standings(view: ReadSignal<StandingsView>) -> impl IntoView {
    view! {
        <section class="sheet standings">
            <h2 prop:textContent=use_store().say(Phrase::Standings)></h2>
            <ol>{move || view.get().rows.into_iter().map(|row| view! { <Standing row /> }).collect_view()}</ol>
        </section>
    }
}

/// A star for each point, and an empty place for each game to come. The points come first in the
/// text, since a name may have a number in it.
#[component]
fn Standing(row: StandingView) -> impl IntoView {
    let StandingView { entrant, hook, points, games_left, leads, spoken: [unit, left], absence } =
        row;
    view! {
        <li data-standing=hook data-leads=mark(leads)>
            <b class="points" prop:textContent=format!("{points} ")></b>
            <Span class="unseen" text=unit />
            <span class="name" translate="no" prop:textContent=entrant.name></span>
            <Span class="unseen" text=left />
            <Portrait face=entrant.face />
            <span class="tally">
                {(0..points).map(|_| view! { <Icon class="star" name="point" /> }).collect_view()}
                {(0..games_left).map(|_| view! { <i></i> }).collect_view()}
                {absence.map(|text| view! { <Span class="note" text /> })}
            </span>
        </li>
    }
}

/// The standings on one line.
#[component]
pub fn Scores(view: ScoresView) -> impl IntoView {
    let score = |(face, points, leads): (_, u8, bool)| {
        view! {
            <span class="entrant" data-leads=mark(leads) aria-hidden="true">
                <Portrait face=Signal::stored(face) />
                <b prop:textContent=points></b>
            </span>
        }
    };
    view! {
        <span class="cup-scores">
            <Span class="unseen" text=view.said />
            {view.scores.into_iter().map(score).collect_view()}
        </span>
    }
}
