use leptos::prelude::*;

use super::chance_chart::ChanceChart;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Line, Span};
use crate::view::coach::{AccountView, FindingsView};

/// The game in one sentence and one chart. The figures wait behind "Details".
#[component]
pub fn Findings(view: ReadSignal<FindingsView>) -> impl IntoView {
    view! {
        <div class="findings" tabindex="0">
            <ChanceChart view=view.part(|it| it.chart.clone()) />
            <Line class="summary" text=view.part(|it| it.summary.clone()) />
            <details>
                <summary data-action="details" prop:textContent=use_store().say(Phrase::ReviewDetails)></summary>
                <Account view=view.part(|it| it.accounts[0].clone()) />
                <Account view=view.part(|it| it.accounts[1].clone()) />
                <Line class="note" text=view.part(|it| it.note.clone()) />
            </details>
        </div>
    }
}

#[component]
fn Account(view: Memo<AccountView>) -> impl IntoView {
    view! {
        <p class="account" data-side=view.part(|it| it.side.code())>
            <Span class="who" text=view.part(|it| it.who.clone()) />
            <Span text=view.part(|it| it.figures.clone()) />
        </p>
    }
}
