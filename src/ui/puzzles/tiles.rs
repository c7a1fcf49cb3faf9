//! The puzzles' two tiles on Home.

use face_a_face::puzzle::LADDER_LENGTH;
use leptos::prelude::*;

use crate::controller::Route;
use crate::scorebook::PuzzleId;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Link, Span};

#[component]
pub fn PuzzleTiles() -> impl IntoView {
    let store = use_store();
    let daily = store.text(|words, controller| {
        let learning = controller.shelf.learning(controller.shelf.roster.solver());
        let is_solved = learning.is_solved(PuzzleId::Day(controller.puzzles.today));
        words.say(if is_solved { Phrase::Solved } else { Phrase::Unsolved })
    });
    let ladder = store.text(|words, controller| {
        let learning = controller.shelf.learning(controller.shelf.roster.solver());
        let solved =
            (1..=LADDER_LENGTH).filter(|&number| learning.is_solved(PuzzleId::Ladder(number)));
        words.fill(Phrase::LadderProgress, &[&solved.count(), &LADDER_LENGTH])
    });
    view! {
        <Link to=Route::Puzzles query="day=today".into() class="extra">
            <Icon class="picture" name="calendar" />
            <Span class="name" text=store.say(Phrase::TodaysPuzzle) />
            <Span text=daily />
        </Link>
        <Link to=Route::Puzzles class="extra">
            <Icon class="picture" name="ladder" />
            <Span class="name" text=store.say(Phrase::Puzzles) />
            <Span text=ladder />
        </Link>
    }
}
