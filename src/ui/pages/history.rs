use leptos::prelude::*;

use super::TablePage;
use super::top_bar::{HomeLink, PageBar};
use crate::text::Phrase;
use crate::ui::cup::PastCups;
use crate::ui::history::{BackupTools, PastGames, RecordsPanel};
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::mark;

/// The family's score book, or the replay of one of its games.
#[component]
pub fn HistoryPage() -> impl IntoView {
    let store = use_store();
    let is_replay = store
        .select(|controller| controller.table.is_some() || controller.history.sought.is_some());
    view! {
        <Show when=move || is_replay.get() fallback=ScoreBook>
            <TablePage />
        </Show>
    }
}

#[component]
fn ScoreBook() -> impl IntoView {
    let store = use_store();
    let is_loaded = store.select(|controller| controller.history.games.is_some());
    let busy = selector(move || mark(!is_loaded.get() || store.is_busy()));
    view! {
        <PageBar>
            <HomeLink />
        </PageBar>
        <main class="history" data-busy=busy>
            <h1 tabindex="-1" prop:textContent=store.say(Phrase::History)></h1>
            <BackupTools />
            <Show when=move || is_loaded.get()>
                <RecordsPanel />
                <PastCups />
                <PastGames />
            </Show>
        </main>
    }
}
