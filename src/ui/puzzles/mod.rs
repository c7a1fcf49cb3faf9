//! A puzzle's part of the table, and the list of puzzles.

mod list;
mod tiles;

use face_a_face::link;
use leptos::prelude::*;
pub use list::PuzzleList;
pub use tiles::PuzzleTiles;

use super::store::use_store;
use super::table::HintButton;
use super::widgets::{Button, Fitted};
use crate::controller::{Attempt, PuzzleInput, PuzzleState};
use crate::scorebook::PuzzleId;
use crate::text::Phrase;

/// Its starting position, as a query.
pub fn start_of(attempt: &Attempt) -> String {
    link::write(&attempt.start).replacen("rules=classic&", "", 1)
}

pub fn query_of(id: PuzzleId) -> String {
    match id {
        PuzzleId::Ladder(number) => format!("n={number}"),
        PuzzleId::Day(day) => format!("day={day}"),
    }
}

#[component]
pub fn PuzzleTitle() -> impl IntoView {
    let title = use_store().table_text(|words, table| {
        table.attempt().map(|attempt| words.puzzle_title(attempt)).unwrap_or_default()
    });
    view! {
        <Fitted class="countdown" text=title />
    }
}

#[component]
pub fn PuzzleBar() -> impl IntoView {
    let store = use_store();
    let can_retry = store.on_table(|table| {
        !table.is_busy() && table.attempt().is_some_and(|attempt| attempt.start != table.game)
    });
    let is_solved = store.on_table(|table| {
        table.attempt().is_some_and(|attempt| attempt.state == PuzzleState::Solved)
    });
    let next = store.sender(PuzzleInput::Next);
    view! {
        <div class="actions">
            <HintButton class="second" />
            <Button action="retry" class="second" label=store.say(Phrase::Retry) enabled=can_retry on_press=store.sender(PuzzleInput::Retry) />
            <Button action="next-puzzle" class="primary" label=store.say(Phrase::NextPuzzle) enabled=is_solved on_press=next />
        </div>
    }
}
