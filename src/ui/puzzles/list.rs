//! Every book, as it stands for the person whose turn it is.

use std::ops::RangeInclusive;

use face_a_face::puzzle::FIRST_YEAR;
use leptos::prelude::*;

use super::book_art;
use crate::controller::{Controller, PuzzleInput, Route};
use crate::scorebook::{Learning, PuzzleBook, PuzzleId, Solved, Who};
use crate::text::{Phrase, joined};
use crate::ui::people::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Line, Link, Span, mark};

/// Three rows.
const DAYS_LISTED: u8 = 18;

#[component]
pub fn PuzzleList() -> impl IntoView {
    let store = use_store();
    let (solver, today) =
        store.peek(|controller, _| (controller.shelf.roster.solver(), controller.puzzles.today));
    let learning = store.select(move |controller| controller.shelf.learning(solver));
    let tally = store.worded(move |words| {
        let learning = learning.read();
        let parts = [
            words.who_briefly(&Who::Person(solver)),
            words.fill(Phrase::DayStreak, &[&learning.streak(today)]),
            words.fill(Phrase::FirstTries, &[&learning.count(Solved::FirstTry)]),
        ];
        parts.join(" · ")
    });
    let days = (0..DAYS_LISTED).rev().map(|ago| today.earlier_by(ago));
    let days = days
        .filter(|day| day.0.year() >= FIRST_YEAR)
        .map(|day| (day.0.day().into(), PuzzleId::Day(day)));
    view! {
        <div class="row tally">
            <Portrait who=Who::Person(solver) />
            <Line text=tally />
        </div>
        <Line class="note" text=store.say(Phrase::TokenLegend) />
        <Book book=PuzzleBook::First learning />
        <Cover picture="calendar" title=store.say(Phrase::DailyPuzzles) />
        <Tokens puzzles=days.collect() learning />
        <Line class="note" text=store.say(Phrase::LateLegend) />
        <OwnMistakes learning />
        <Book book=PuzzleBook::Ladder learning />
        <Book book=PuzzleBook::Tide learning />
    }
}

#[component]
fn Cover(picture: &'static str, title: Memo<String>) -> impl IntoView {
    view! {
        <h3 class="book-title">
            <Icon class="picture" name=picture />
            <Span text=title />
        </h3>
    }
}

#[component]
fn Book(book: PuzzleBook, learning: Memo<Learning>) -> impl IntoView {
    let store = use_store();
    let title = store.worded(move |words| {
        let progress =
            words.fill(Phrase::LadderProgress, &[&learning.read().solved_in(book), &book.length()]);
        [words.say(Phrase::of_book(book)), progress].join(" · ")
    });
    let chapter = |numbers: RangeInclusive<usize>| {
        let idea = Phrase::of_chapter(book, *numbers.start()).filter(|_| numbers != book.numbers());
        let is_done = learning.read_untracked().has_solved_all(book, numbers.clone());
        view! {
            {idea.map(|(title, _)| view! {
                <h4 class="chapter-title">
                    <Span text=store.say(title) />
                    {is_done.then(|| view! { <Icon class="picture" name="laurel" /> })}
                </h4>
            })}
            <Tokens puzzles=numbers.map(|number| (number, book.puzzle(number))).collect() learning />
        }
    };
    view! {
        <Cover picture=book_art(book) title />
        {book.chapters().map(chapter).collect_view()}
    }
}

#[component]
fn OwnMistakes(learning: Memo<Learning>) -> impl IntoView {
    let store = use_store();
    let offered = store
        .select(|Controller { puzzles, shelf, studies, .. }| puzzles.own_mistakes(shelf, studies));
    let note = store.worded(move |words| {
        words.say(match offered.read().as_deref() {
            None => Phrase::Working,
            Some([]) => Phrase::NoMistakes,
            Some(_) => Phrase::MistakesNote,
        })
    });
    // One box for either, so that the books below stay put when the mistakes have been found.
    view! {
        <Cover picture="danger" title=store.say(Phrase::OwnMistakes) />
        <div class="own-mistakes">
            {move || offered.get().map(|ids| view! { <Tokens puzzles=(1..).zip(ids).collect() learning /> })}
            <Line class="note" text=note />
        </div>
    }
}

/// Each puzzle comes with the number that it shows.
#[component]
fn Tokens(puzzles: Vec<(usize, PuzzleId)>, learning: Memo<Learning>) -> impl IntoView {
    let token = |(number, id)| view! { <Token number id learning /> };
    view! { <div class="tokens">{puzzles.into_iter().map(token).collect_view()}</div> }
}

#[component]
fn Token(number: usize, id: PuzzleId, learning: Memo<Learning>) -> impl IntoView {
    let store = use_store();
    let (current, today) = store.peek(|controller, _| {
        (controller.table.as_ref().and_then(|table| table.attempt()?.id), controller.puzzles.today)
    });
    // A mistake that has come back is to be solved afresh.
    let is_afresh = learning.read_untracked().has_first_try(id, today);
    let class =
        match learning.with_untracked(|learning| (learning.result(id), learning.was_late(id))) {
            _ if is_afresh => "token",
            (Some(Solved::FirstTry), true) => "token late first-try",
            (Some(Solved::FirstTry), false) => "token solved first-try",
            (Some(Solved::Eventually), true) => "token late",
            (Some(Solved::Eventually), false) => "token solved",
            (Some(Solved::NotYet) | None, _) => "token",
        };
    let weekday = match id {
        PuzzleId::Day(day) => Some(store.worded(move |words| words.weekday(day))),
        _ => None,
    };
    let name = store.worded(move |words| {
        let result = if is_afresh {
            words.say(Phrase::Unsolved)
        } else {
            words.puzzle_result(id, &learning.read())
        };
        joined(
            &[
                Some(words.puzzle_name(Some(id))),
                id.is_mistake().then(|| number.to_string()),
                Some(result),
            ],
            ", ",
        )
    });
    let face = move || {
        view! {
            {weekday.map(|weekday| view! { <small aria-hidden="true" prop:textContent=weekday></small> })}
            <b aria-hidden="true">{number.to_string()}</b>
            <Span class="unseen" text=name />
        }
    };
    let is_current = current == Some(id);
    match id.query() {
        Some(query) => view! { <Link to=Route::Puzzles query class is_current>{face()}</Link> }.into_any(),
        None => view! {
            <button type="button" class=class data-action="own-mistake" aria-current=mark(is_current) on:click=move |_| store.send(PuzzleInput::OpenMistake(id))>
                {face()}
            </button>
        }
        .into_any(),
    }
}
