//! What a puzzle adds to a table. Each part draws nothing while there is no puzzle.

mod bar;
mod celebration;
mod odds;
mod solver;
mod stars;

pub use bar::PuzzleBar;
pub use celebration::Celebration;
use leptos::prelude::*;
pub use solver::{HandOn, PickSolver, SolverButton};
pub use stars::Stars;

use super::browser::address;
use super::store::{Panel, Parts, use_store};
use super::widgets::{Button, Fitted, Icon, mark};
use crate::controller::Route;
use crate::scorebook::PuzzleBook;
use crate::text::Phrase;
use crate::view::puzzle::{self, PuzzleTitleView};

/// Whose turn it is at the puzzles, and which one this is.
#[component]
pub fn PuzzleTitle() -> impl IntoView {
    view! {
        <Panel of=|screen| PuzzleTitleView::of(screen)?.solver let:view>
            <SolverButton view />
        </Panel>
        <Panel of=PuzzleTitleView::of let:view>
            <Fitted class="puzzle-title" text=view.part(|it| it.title.clone()) />
            <Fitted class="puzzle-name" text=view.part(|it| it.name.clone()) />
        </Panel>
    }
}

/// A hint, why a move was wrong, or what a solution has earned.
#[component]
pub fn PuzzleLine() -> impl IntoView {
    view! {
        <Panel of=puzzle::line let:text>
            <div class="puzzle-line" data-silent=move || mark(text.read().is_empty())>
                <Icon name="bulb" />
                <Fitted text />
            </div>
        </Panel>
    }
}

/// The way to the book that needs no reading, for someone who has yet to solve anything.
#[component]
pub fn FirstStepsButton() -> impl IntoView {
    let store = use_store();
    let is_offered = store.watch(puzzle::offers_first_steps);
    let on_press = Callback::new(|()| address::go(Route::Puzzles, &PuzzleBook::First.query()));
    view! {
        <Show when=move || is_offered.get()>
            <Button action="first-steps" icon="hand" class="tool primary" label=store.say(Phrase::FirstSteps) on_press />
        </Show>
    }
}
