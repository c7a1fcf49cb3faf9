//! The puzzles' two tiles on Home.

use leptos::prelude::*;

use super::book_art;
use crate::controller::{Controller, Route};
use crate::scorebook::{Id, PuzzleId, Who};
use crate::text::Phrase;
use crate::ui::browser::address;
use crate::ui::people::Portrait;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Art, Icon, Link, Span};

#[component]
pub fn PuzzleTiles() -> impl IntoView {
    view! {
        <DailyTile />
        <BooksTile />
    }
}

/// With the faces of those who have solved it.
#[component]
fn DailyTile() -> impl IntoView {
    let store = use_store();
    let solvers = store.select(|Controller { shelf, puzzles, .. }| {
        let has_solved = |id: &Id| shelf.learning(*id).is_solved(PuzzleId::Day(puzzles.today));
        shelf.roster.present().map(|person| person.id).filter(has_solved).collect::<Vec<Id>>()
    });
    let state = store.worded(move |words| {
        let names: Vec<String> =
            solvers.get().into_iter().map(|id| words.who_briefly(&Who::Person(id))).collect();
        if names.is_empty() {
            words.say(Phrase::Unsolved)
        } else {
            words.fill(Phrase::SolvedBy, &[&names.join(", ")])
        }
    });
    let faces = move || {
        solvers
            .get()
            .into_iter()
            .map(|id| view! { <Portrait who=Who::Person(id) /> })
            .collect_view()
    };
    view! {
        <Link to=Route::Puzzles query="day=today".into() class="extra">
            <Icon class="picture" name="calendar" />
            <Span class="name" text=store.say(Phrase::TodaysPuzzle) />
            <Show when=move || !solvers.read().is_empty() fallback=move || view! { <Span text=state /> }>
                <span class="solvers">{faces} <Span class="unseen" text=state /></span>
            </Show>
        </Link>
    }
}

/// It goes on with the book that the last solver was in.
#[component]
fn BooksTile() -> impl IntoView {
    let store = use_store();
    let book = store.select(|Controller { shelf, .. }| shelf.book_in_hand(shelf.roster.solver()));
    let progress = store.text(move |words, Controller { shelf, .. }| {
        let solved = shelf.learning(shelf.roster.solver()).solved_in(book.get());
        words.fill(Phrase::LadderProgress, &[&solved, &book.get().length()])
    });
    let on_follow =
        Callback::new(move |()| address::go(Route::Puzzles, &book.get_untracked().query()));
    view! {
        <Link to=Route::Puzzles class="extra" on_follow>
            <Art class="picture" name=selector(move || book_art(book.get())) />
            <Span class="name" text=store.say(Phrase::Puzzles) />
            <Span text=progress />
        </Link>
    }
}
