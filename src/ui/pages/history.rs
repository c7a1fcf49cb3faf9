use leptos::prelude::*;

use super::TablePage;
use crate::text::Phrase;
use crate::ui::browser::place;
use crate::ui::cup::PastCups;
use crate::ui::history::{
    Accuracy, BackupTools, DieChart, ImportProgress, PastGames, Pride, Rivalries, WhosePage,
};
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::top_bar::{HomeLink, PageBar};
use crate::ui::widgets::{Line, mark};
use crate::view::cup::PastCupsView;
use crate::view::history::{AccuracyView, DieChartView, HistoryView, PrideView, RivalriesView};

/// The family's score book, or the replay of one of its games.
#[component]
pub fn HistoryPage() -> impl IntoView {
    let page = use_store().watch(HistoryView::of);
    view! {
        <Show when=move || page.read().is_replay fallback=move || view! { <ScoreBook page /> }>
            <TablePage />
        </Show>
    }
}

#[component]
fn ScoreBook(page: ReadSignal<HistoryView>) -> impl IntoView {
    let store = use_store();
    if page.read_untracked().is_back_from_replay {
        place::come_back();
    }
    view! {
        <PageBar>
            <HomeLink />
            <BackupTools />
        </PageBar>
        <main class="history" data-busy=move || mark(!page.read().is_current || store.is_busy())>
            <h1 tabindex="-1" prop:textContent=store.say(Phrase::History)></h1>
            <ImportProgress />
            <Show when=move || page.read().is_whole>
                <WhosePage people=page.part(|it| it.people.clone()) />
                <div class="records">
                    <Panel of=PrideView::of let:view><Pride view /></Panel>
                    <Panel of=RivalriesView::of let:view><Rivalries view /></Panel>
                    <Panel of=PastCupsView::of let:view><PastCups view /></Panel>
                    <Panel of=AccuracyView::of let:view><Accuracy view /></Panel>
                    <Panel of=DieChartView::of let:view><DieChart view /></Panel>
                </div>
                <PastGames />
                <Line class="small-print" text=store.say(Phrase::BackupHint) />
            </Show>
        </main>
    }
}
