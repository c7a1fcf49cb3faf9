use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::browser::{focus, page};
use crate::ui::live::{attr, memo, redrawn, text, watch, when};
use crate::ui::store::{Table, use_store};
use crate::ui::widgets::{Button, Line};

/// Lines are drawn by the page: the last two at first, however long the game.
const PAGE: usize = 30;

/// The steps of either game, in words. The newest is at the bottom.
#[component]
pub fn CombatLog(table: &'static Table) -> AnyView {
    let store = use_store();
    let steps = memo(move || table.scene().steps);
    let earlier_pages = RwSignal::new(1);
    let last_page = memo(move || steps.get() / PAGE);
    let first_page = memo(move || last_page.get().saturating_sub(earlier_pages.get()));
    // Each line follows its own step, so a new step draws one line rather than all of them.
    let line = move |index: usize| {
        let entry = move || table.entry_ending(index + 1);
        when(
            move || index < steps.get(),
            move || {
                let side = attr(move || Some(entry()?.player.code().to_owned()));
                let words = text(move || {
                    entry().map(|entry| store.words().entry(&entry)).unwrap_or_default()
                });
                view! { <p data-side=side prop:textContent=words></p> }.into_any()
            },
        )
    };
    let lines = redrawn(move || {
        (first_page.get() * PAGE..(last_page.get() + 1) * PAGE)
            .map(line)
            .collect::<Vec<_>>()
            .into_any()
    });
    watch(move || {
        // The coach's line, a setting, takes its height from the log.
        let _ = (steps.get(), store.settings());
        page::scroll_to_end("[role=log]");
    });
    let earlier = move || {
        let show_more = Box::new(move || {
            earlier_pages.set(earlier_pages.get() + 4);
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
            aria-label=store.label(Phrase::History)
        >
            {when(move || first_page.get() > 0, earlier)}
            {when(move || steps.get() == 0, placeholder)}
            {lines}
        </div>
    }
    .into_any()
}
