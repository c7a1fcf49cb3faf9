use face_a_face::Entry;
use leptos::html::Div;
use leptos::prelude::*;

use crate::controller::Table;
use crate::text::Phrase;
use crate::ui::browser::page;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Each, Line, mark};

/// Lines are drawn by the page: the last two at first, however long the game.
const PAGE: usize = 30;
const PAGES_PER_PRESS: usize = 4;

/// Nobody played the moves that lead to a puzzle.
fn first_step(table: &Table) -> usize {
    table.attempt().map_or(0, |attempt| attempt.start.entries().len())
}

/// The steps of either game, in words. The newest is at the bottom. Where room is short, the style
/// sheet shows it alone until the log is unfolded.
#[component]
pub fn CombatLog() -> impl IntoView {
    let store = use_store();
    let steps = store.on_table(|table| table.shown - first_step(table));
    let earlier_pages = RwSignal::new(1);
    let last_page = selector(move || steps.get().saturating_sub(1) / PAGE);
    let first_page = selector(move || last_page.get().saturating_sub(earlier_pages.get()));

    let pages = selector(move || (first_page.get() as u64..=last_page.get() as u64).collect());

    let log = NodeRef::<Div>::new();
    // Once painted, the page is laid out already, and measuring the log costs nothing.
    let scroll_to_end = move || {
        page::after_paint(move || {
            if let Some(log) = log.try_get_untracked().flatten() {
                log.set_scroll_top(log.scroll_height());
            }
        });
    };
    // The coach's line takes its height from the log.
    let has_coach = store.on_table(|table| table.is_coached);
    let is_unfolded = RwSignal::new(false);
    Effect::new(move || {
        let _ = (steps.get(), has_coach.get(), is_unfolded.get());
        scroll_to_end();
    });
    let on_resize = window_event_listener_untyped("resize", move |_| scroll_to_end());
    on_cleanup(move || on_resize.remove());

    let show_earlier = Callback::new(move |()| {
        *earlier_pages.write() += PAGES_PER_PRESS;
        if let Some(log) = log.get_untracked() {
            let _ = log.focus();
        }
    });
    // Not live: the page's one live region announces each step already.
    view! {
        <div
            class="log"
            role="log"
            aria-live="off"
            tabindex="0"
            aria-label=store.say(Phrase::Log)
            data-unfolded=move || mark(is_unfolded.get())
            node_ref=log
        >
            <Show when=move || { first_page.get() > 0 }>
                <Button action="earlier" label=store.say(Phrase::Earlier) on_press=show_earlier />
            </Show>
            <Show when=move || steps.get() == 0>
                <Line class="empty" text=store.say(Phrase::NothingYet) />
            </Show>
            <Each keys=pages row=Callback::new(|number| view! { <Page number=number as usize /> }.into_any()) />
        </div>
        <Button
            action="log"
            icon="steps"
            class="tool unfold"
            label=store.say(Phrase::AllSteps)
            pressed=selector(move || is_unfolded.get())
            on_press=Callback::new(move |()| is_unfolded.update(|is_unfolded| *is_unfolded = !*is_unfolded))
        />
    }
}

/// A new step puts one line into words.
#[component]
fn Page(number: usize) -> impl IntoView {
    let store = use_store();
    let entries = store.on_table(move |table| {
        let entries = table
            .shown_entries()
            .iter()
            .enumerate()
            .skip(first_step(table) + number * PAGE)
            .take(PAGE);
        entries
            .map(|(index, entry)| (*entry, table.floods_at(index + 1)))
            .collect::<Vec<(Entry, bool)>>()
    });
    let places = selector(move || (0..entries.read().len() as u64).collect());
    let line = move |place: usize| {
        let step = selector(move || entries.read().get(place).copied());
        let side = move || step.get().map(|(entry, _)| entry.player.code());
        let text = store.worded(move |words| {
            step.get().map(|(entry, floods)| words.entry(&entry, floods)).unwrap_or_default()
        });
        view! { <p data-side=side prop:textContent=text></p> }
    };
    view! {
        <div class="page">
            <Each keys=places row=Callback::new(move |place| line(place as usize).into_any()) />
        </div>
    }
}
