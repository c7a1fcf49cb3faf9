use face_a_face::ByPlayer;
use leptos::prelude::*;

use super::next::Pairing;
use crate::controller::{CupState, Route};
use crate::scorebook::{Id, Sides};
use crate::text::Phrase;
use crate::ui::people::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Link, Span};

/// Each with its winner first.
fn results(CupState { cup, standings, .. }: &CupState) -> Vec<(Id, Sides)> {
    let results = standings.played.iter().map(|meeting| {
        let ByPlayer([starter, other]) = cup.sides(meeting.fixture);
        let has_started = meeting.winner == meeting.fixture.starter;
        (meeting.game, ByPlayer(if has_started { [starter, other] } else { [other, starter] }))
    });
    results.collect()
}

fn after_the_next(CupState { cup, standings, .. }: &CupState) -> Vec<Sides> {
    standings.to_play.iter().skip(1).map(|meeting| cup.sides(meeting.fixture)).collect()
}

/// The games to come, so that everyone sees when theirs is, and those played, each with its replay.
#[component]
pub fn Games() -> impl IntoView {
    let store = use_store();
    let (coming, played) = (store.on_cup(after_the_next), store.on_cup(results));
    let said =
        move |phrase, sides: Sides| store.worded(move |words| words.both_sides(phrase, &sides));
    let to_come = move |sides: Sides| {
        view! {
            <li>
                <Span class="unseen" text=said(Phrase::Against, sides.clone()) />
                <Pairing sides />
            </li>
        }
    };
    let result = move |(game, sides): (Id, Sides)| {
        let (text, [winner, loser]) = (said(Phrase::Beat, sides.clone()), sides.0);
        view! {
            <li>
                <Link to=Route::History query=format!("game={}", game.0) class="pairing decided">
                    <Span class="unseen" text />
                    <Portrait who=winner />
                    <Icon class="icon won" name="star" />
                    <Portrait who=loser />
                </Link>
            </li>
        }
    };
    view! {
        <section class="cup-games">
            <Show when=move || !coming.read().is_empty()>
                <h2 prop:textContent=store.say(Phrase::CupGamesToCome)></h2>
                <ol>{move || coming.get().into_iter().map(to_come).collect_view()}</ol>
            </Show>
            <Show when=move || !played.read().is_empty()>
                <h2 prop:textContent=store.say(Phrase::CupGamesPlayed)></h2>
                <ol>{move || played.get().into_iter().map(result).collect_view()}</ol>
            </Show>
        </section>
    }
}
