use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Icon, Line, number};
use crate::view::history::DieChartView;

/// A bar for each face, against a line at what a fair die gives on average.
#[component]
pub fn DieChart(view: ReadSignal<DieChartView>) -> impl IntoView {
    let bar = |(picture, count, said): (&'static str, u32, String)| {
        let figure = if count > 0 { count.to_string() } else { String::new() };
        view! {
            <div class="rolls" role="img" aria-label=said style:--count=number(move || count)>
                <b prop:textContent=figure></b>
                <i></i>
                <Icon class="picture" name=picture />
            </div>
        }
    };
    view! {
        <section class="sheet die-chart">
            <details class="fold">
                <summary prop:textContent=use_store().say(Phrase::FairDie)></summary>
                <div class="plot" style:--tallest=number(move || view.read().tallest) style:--total=number(move || view.read().total)>
                    {move || view.get().bars.into_iter().map(bar).collect_view()}
                </div>
                <Line text=view.part(|it| it.verdict.clone()) />
            </details>
        </section>
    }
}
