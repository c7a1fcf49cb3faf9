//! A puzzle's part of the table, the list of puzzles, and their tiles on Home.

mod list;
mod solver;
mod tiles;

use leptos::prelude::*;
pub use list::PuzzleList;
use solver::SolverButton;
pub use solver::{HandOn, PickSolver};
pub use tiles::PuzzleTiles;

use super::browser::address;
use super::store::use_store;
use super::table::{Confetti, HintButton};
use super::widgets::{Button, Fitted, Icon, Span};
use crate::controller::{Attempt, Controller, PuzzleInput, PuzzleState, Reward, Route, Table};
use crate::scorebook::PuzzleBook;
use crate::text::Phrase;

const fn book_art(book: PuzzleBook) -> &'static str {
    match book {
        PuzzleBook::First => "hand",
        PuzzleBook::Ladder => "ladder",
        PuzzleBook::Tide => "wave",
    }
}

fn of_attempt(test: fn(&Attempt) -> bool) -> Memo<bool> {
    use_store().on_table(move |table| table.attempt().is_some_and(test))
}

/// Whose turn it is at the puzzles, and which one this is. A review's retry keeps its player.
#[component]
pub fn PuzzleTitle() -> impl IntoView {
    let title = use_store().table_text(|words, table| {
        table.attempt().map(|attempt| words.puzzle_title(attempt)).unwrap_or_default()
    });
    let name = use_store().table_text(|words, table| {
        table.attempt().map(|attempt| words.puzzle_name(attempt.id)).unwrap_or_default()
    });
    let counts = of_attempt(|attempt| attempt.back.is_none());
    view! {
        <Show when=move || counts.get()>
            <SolverButton />
        </Show>
        <Fitted class="countdown puzzle-title" text=title />
        <Fitted class="puzzle-name" text=name />
    }
}

/// The way to the book that needs no reading, for someone who has yet to solve anything.
#[component]
pub fn FirstStepsButton() -> impl IntoView {
    let store = use_store();
    let is_offered = store.select(Controller::offers_first_steps);
    let on_press = Callback::new(|()| address::go(Route::Puzzles, &PuzzleBook::First.query()));
    view! {
        <Show when=move || is_offered.get()>
            <Button action="first-steps" icon=book_art(PuzzleBook::First) class="tool primary" label=store.say(Phrase::FirstSteps) on_press />
        </Show>
    }
}

#[component]
pub fn PuzzleBar() -> impl IntoView {
    let store = use_store();
    let can_retry = store.on_table(|table| {
        !table.is_busy() && table.attempt().is_some_and(|attempt| attempt.start != table.game)
    });
    let is_solved = of_attempt(|attempt| attempt.state == PuzzleState::Solved);
    let has_next = of_attempt(|attempt| attempt.back.is_none());
    view! {
        <div class="actions">
            <HintButton class="second" />
            <div class="pointed" data-after="missed">
                <Button action="retry" icon="undo" class="second" label=store.say(Phrase::Retry) enabled=can_retry on_press=store.sender(PuzzleInput::Retry) />
                <Icon class="hand" name="hand" />
            </div>
            <Show when=move || has_next.get()>
                <div class="pointed" data-after="solved">
                    <Button action="next-puzzle" icon="next" class="primary" label=store.say(Phrase::NextPuzzle) enabled=is_solved on_press=store.sender(PuzzleInput::Next) />
                    <Icon class="hand" name="hand" />
                </div>
            </Show>
        </div>
    }
}

/// Confetti for a solution, and a medal for the end of a chapter or a book, or for a streak.
#[component]
pub fn Celebration() -> impl IntoView {
    let store = use_store();
    let is_solved = of_attempt(|attempt| attempt.state == PuzzleState::Solved);
    let medal = store.on_table(medal_art);
    let title = store.table_text(|words, table| {
        table.attempt().and_then(|attempt| words.reward(attempt)).unwrap_or_default()
    });
    view! {
        <Show when=move || is_solved.get()>
            <Confetti />
        </Show>
        // The coach's line says the same to a screen reader.
        {move || medal.get().map(|name| view! {
            <div class="medal" aria-hidden="true">
                <Icon class="picture" name />
                <Span text=title />
            </div>
        })}
    }
}

fn medal_art(table: &Table) -> Option<&'static str> {
    match table.attempt()?.reward? {
        Reward::Chapter => Some("laurel"),
        Reward::Book => Some("cup"),
        Reward::Streak(_) => Some("calendar"),
        Reward::Early | Reward::Late => None,
    }
}
