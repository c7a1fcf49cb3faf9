use face_a_face::puzzle::{CHAPTER_LENGTH, FIRST_YEAR, Idea};
use leptos::prelude::*;

use super::query_of;
use crate::controller::Route;
use crate::scorebook::{Day, PuzzleId, Solved};
use crate::text::{Phrase, joined};
use crate::ui::browser::address;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Line, Link, Span};

const DAYS_LISTED: u8 = 6;

/// The last few days' puzzles, any other day's, and the ladder by chapter.
#[component]
pub fn PuzzleList() -> impl IntoView {
    let store = use_store();
    let today = store.peek(|controller, _| controller.puzzles.today);
    let tally = store.text(move |words, controller| {
        let progress = controller.shelf.learning(controller.shelf.roster.solver());
        let streak = words.fill(Phrase::DayStreak, &[&progress.streak(today)]);
        joined(
            &[
                Some(streak),
                Some(words.fill(Phrase::FirstTries, &[&progress.count(Solved::FirstTry)])),
            ],
            " · ",
        )
    });
    let days = (0..DAYS_LISTED)
        .rev()
        .map(|ago| today.earlier_by(ago))
        .filter(|day| day.0.year() >= FIRST_YEAR);
    let chapter = |(index, &idea): (usize, &Idea)| {
        let numbers =
            (1..=CHAPTER_LENGTH).map(|place| PuzzleId::Ladder(index * CHAPTER_LENGTH + place));
        view! { <Shelf title=Phrase::of_idea(idea).0 puzzles=numbers.collect() /> }
    };
    let chosen = RwSignal::new(today);
    view! {
        <Line class="note" text=tally />
        <Line class="note" text=store.say(Phrase::TokenLegend) />
        <Shelf title=Phrase::DailyPuzzles puzzles=days.map(PuzzleId::Day).collect() />
        <div class="row">
            <input
                type="date"
                min=format!("{FIRST_YEAR}-01-01")
                max=today.to_string()
                value=today.to_string()
                aria-label=store.say(Phrase::AnotherDay)
                on:input=move |event| chosen.set(Day::parse(&event_target_value(&event)).unwrap_or(today))
            />
            <Button
                action="open-day"
                label=store.say(Phrase::OpenLink)
                on_press=Callback::new(move |()| address::go(Route::Puzzles, &query_of(PuzzleId::Day(chosen.get_untracked()))))
            />
        </div>
        {Idea::ALL.iter().enumerate().map(chapter).collect_view()}
    }
}

#[component]
fn Shelf(title: Phrase, puzzles: Vec<PuzzleId>) -> impl IntoView {
    let store = use_store();
    let token = move |id: PuzzleId| {
        let result = store.peek(|controller, _| {
            controller.shelf.learning(controller.shelf.roster.solver()).result(id)
        });
        let is_current = store.peek(|controller, _| {
            controller.table.as_ref().and_then(|table| table.attempt()?.id) == Some(id)
        });
        let class = match result {
            Some(Solved::FirstTry) => "token solved first-try",
            Some(Solved::Eventually) => "token solved",
            Some(Solved::NotYet) | None => "token",
        };
        let (number, weekday) = match id {
            PuzzleId::Ladder(number) => (number, None),
            PuzzleId::Day(day) => {
                (day.0.day().into(), Some(store.worded(move |words| words.weekday(day))))
            }
        };
        let name = store.worded(move |words| {
            joined(&[Some(words.puzzle_name(Some(id))), Some(words.puzzle_result(result))], ", ")
        });
        view! {
            <Link to=Route::Puzzles query=query_of(id) class is_current>
                {weekday.map(|weekday| view! { <small aria-hidden="true" prop:textContent=weekday></small> })}
                <b aria-hidden="true">{number.to_string()}</b>
                <Span class="unseen" text=name />
            </Link>
        }
    };
    view! {
        <h3 prop:textContent=store.say(title)></h3>
        <div class="tokens">{puzzles.into_iter().map(token).collect_view()}</div>
    }
}
