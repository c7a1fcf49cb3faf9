use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Line, Span, number};
use crate::view::history::{AccuracyChart, AccuracyView};

#[component]
pub fn Accuracy(view: ReadSignal<AccuracyView>) -> impl IntoView {
    let store = use_store();
    view! {
        <section class="sheet accuracy">
            <h2 prop:textContent=store.say(Phrase::AccuracyTitle)></h2>
            <div class="charts">{move || view.get().charts.into_iter().map(|chart| view! { <Chart chart /> }).collect_view()}</div>
            <Line class="note" text=store.say(Phrase::AccuracyNote) />
        </section>
    }
}

#[component]
fn Chart(chart: AccuracyChart) -> impl IntoView {
    let bar = |percent: u8| view! { <i style:--percent=number(move || percent)></i> };
    view! {
        <figure data-accuracy=chart.kind.code()>
            <figcaption>
                <b prop:textContent=chart.title></b>
                <Span class="note" text=chart.note />
            </figcaption>
            <div class="columns" role="img" aria-label=chart.described>{chart.games.into_iter().map(bar).collect_view()}</div>
        </figure>
    }
}
