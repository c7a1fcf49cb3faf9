use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::browser::focus;
use crate::ui::live::{attr, memo, redrawn, when};
use crate::ui::store::{Table, use_store};
use crate::ui::widgets::{Button, Line};

/// Only this many lines are drawn until more are asked for, however long the game.
const PAGE: usize = 60;

/// The steps of either game, in words. The newest is at the bottom.
#[component]
pub fn CombatLog(table: &'static Table) -> AnyView {
    let store = use_store();
    let limit = RwSignal::new(PAGE);
    let steps = memo(move || table.scene().steps);
    let lines = redrawn(move || {
        let (words, steps) = (store.words(), steps.get());
        let entries = (steps.saturating_sub(limit.get())..steps)
            .filter_map(|index| table.entry_ending(index + 1));
        let lines = entries.map(|entry| {
            view! { <p data-side=entry.player.code() prop:textContent=words.entry(&entry)></p> }
                .into_any()
        });
        lines.collect::<Vec<_>>().into_any()
    });
    let earlier = move || {
        let show_more = Box::new(move || {
            limit.set(limit.get() + 4 * PAGE);
            focus::move_to("[role=log]");
        });
        view! { <Button action="earlier" class="quiet" label=store.say(Phrase::Earlier) on_click=show_more /> }.into_any()
    };
    let placeholder =
        move || view! { <Line class="empty" text=store.say(Phrase::NothingYet) /> }.into_any();
    // Not live: the page's one live region announces each step already.
    view! {
        <div
            class="log"
            role="log"
            aria-live="off"
            tabindex="0"
            aria-label=attr(move || Some(store.words().say(Phrase::History)))
        >
            <div>
                {when(move || steps.get() > limit.get(), earlier)}
                {when(move || steps.get() == 0, placeholder)}
                {lines}
            </div>
        </div>
    }
    .into_any()
}
