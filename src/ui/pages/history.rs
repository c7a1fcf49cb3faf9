use leptos::prelude::*;

use super::TablePage;
use super::top_bar::{HomeLink, PageBar};
use crate::controller::{Controller, Stage};
use crate::text::Phrase;
use crate::ui::browser::place;
use crate::ui::history::{BackupTools, ImportProgress, PastGames, PeoplePanel};
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Line, mark};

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
    // Half of an import would make the records false.
    let is_whole = store.select(|Controller { history, transfer, .. }| {
        history.games.is_some() && !matches!(transfer.stage(), Some(Stage::Writing { .. }))
    });
    let is_current = store.select(|controller| controller.history.is_current());
    let busy = selector(move || mark(!is_current.get() || store.is_busy()));
    if store.peek(|controller, _| controller.history.replayed.is_some()) {
        place::come_back();
    }
    view! {
        <PageBar>
            <HomeLink />
            <BackupTools />
        </PageBar>
        <main class="history" data-busy=busy>
            <h1 tabindex="-1" prop:textContent=store.say(Phrase::History)></h1>
            <ImportProgress />
            <Show when=move || is_whole.get()>
                <PeoplePanel />
                <PastGames />
                <Line class="small-print" text=store.say(Phrase::BackupHint) />
            </Show>
        </main>
    }
}
