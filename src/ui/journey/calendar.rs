use leptos::prelude::*;

use crate::controller::Route;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Heading, Icon, Line, Link, Span, mark};
use crate::view::journey::{CalendarView, DayState, DayView};

#[component]
pub fn Calendar(view: ReadSignal<CalendarView>) -> impl IntoView {
    let weekday = |name| view! { <small aria-hidden="true" prop:textContent=name></small> };
    view! {
        <section class="sheet">
            <Link to=Route::Puzzles query="day=today".into() class="wayside-title">
                <Icon class="picture" name="calendar" />
                <Heading text=use_store().say(Phrase::TodaysPuzzle) />
                <Line class="note" text=view.part(|it| it.note.clone()) />
            </Link>
            <div class="calendar">
                {move || view.get().weekdays.into_iter().map(weekday).collect_view()}
                <For each=move || view.read().days.clone() key=DayView::clone let:day>
                    <Day day />
                </For>
            </div>
        </section>
    }
}

#[component]
fn Day(day: DayView) -> impl IntoView {
    let Some(query) = day.query else {
        return view! { <span class="day" aria-hidden="true">{day.number}</span> }.into_any();
    };
    let badge = match day.state {
        DayState::Unsolved => None,
        DayState::InTime => Some("gold-star"),
        DayState::Late => Some("wins"),
    };
    view! {
        <Link to=Route::Puzzles query class="day" attr:data-today=mark(day.is_today) attr:data-solved=mark(badge.is_some())>
            <b aria-hidden="true">{day.number}</b>
            {badge.map(|name| view! { <Icon class="earned" name /> })}
            <Span class="unseen" text=day.label />
        </Link>
    }
    .into_any()
}
