use leptos::html::Div;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::browser::page;
use crate::ui::store::{Panel, use_store};
use crate::ui::widgets::{Button, Icon, mark};
use crate::view::table::{LineView, LogView, TurnView};

const PAGES_PER_PRESS: usize = 5;

/// Either game so far, one line for each turn. The newest is at the bottom, and stays in view.
#[component]
pub fn CombatLog() -> impl IntoView {
    let store = use_store();
    let log = NodeRef::<Div>::new();

    // Once painted, the page is laid out already, and measuring the log costs nothing.
    let scroll_to_end = move || {
        page::after_paint(move || {
            if let Some(log) = log.try_get_untracked().flatten() {
                log.set_scroll_top(log.scroll_height());
            }
        });
    };
    let extent = store.watch(LogView::extent);
    Effect::watch(move || extent.track(), move |(), _, _| scroll_to_end(), true);
    let on_resize = window_event_listener_untyped("resize", move |_| scroll_to_end());
    on_cleanup(move || on_resize.remove());

    let earlier_pages = RwSignal::new(1);
    let on_earlier = Callback::new(move |()| {
        *earlier_pages.write() += PAGES_PER_PRESS;
        if let Some(log) = log.get_untracked() {
            let _ = log.focus();
        }
    });
    let lines = move || {
        let pages = earlier_pages.get();
        view! { <Panel of=move |screen| LogView::of(screen, pages) let:view><Lines view on_earlier /></Panel> }
    };
    // Not live: the page's one live region announces each step already.
    view! {
        <div class="log" role="log" aria-live="off" tabindex="0" aria-label=store.say(Phrase::Log) node_ref=log>
            {lines}
        </div>
    }
}

#[component]
fn Lines(view: ReadSignal<LogView>, on_earlier: Callback<()>) -> impl IntoView {
    view! {
        <Show when=move || view.read().has_earlier>
            <Button action="earlier" label=use_store().say(Phrase::Earlier) on_press=on_earlier />
        </Show>
        <For each=move || view.read().lines.clone() key=LineView::clone let:line>
            <LogLine line />
        </For>
    }
}

#[component]
fn LogLine(line: LineView) -> impl IntoView {
    let LineView { side, text, turn, .. } = line;
    view! {
        <p class="log-line" data-side=side.code()>
            <span class=turn.as_ref().map(|_| "unseen")>{text}</span>
            {turn.map(|turn| view! { <Turn turn /> })}
        </p>
    }
}

/// A turn of Pig: its dice, and what they came to.
#[component]
fn Turn(turn: TurnView) -> impl IntoView {
    let die = |name| view! { <Icon class="rolled" name /> };
    view! {
        <span class="rolls" role="img" aria-label=turn.rolls data-abridged=mark(turn.is_abridged)>
            {turn.dice.into_iter().map(die).collect_view()}
        </span>
        <b aria-hidden="true" data-fate=turn.fate>{turn.change}</b>
    }
}
