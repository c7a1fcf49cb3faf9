use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Art, Icon, Line, Span, mark, number};
use crate::view::puzzle::{ChanceView, OddsView};

/// The status line gives the same two figures to a screen reader.
#[component]
pub fn Odds(view: ReadSignal<OddsView>) -> impl IntoView {
    view! {
        <div class="odds" aria-hidden="true">
            <Line text=use_store().say(Phrase::ChancesOfWinning) />
            <Chance icon="roll" view=view.part(|it| it.roll.clone()) />
            <Chance icon="hold" view=view.part(|it| it.hold.clone()) />
        </div>
    }
}

#[component]
fn Chance(icon: &'static str, view: Memo<ChanceView>) -> impl IntoView {
    view! {
        <div class="choice" data-right=move || mark(view.read().is_right) data-chosen=move || mark(view.read().was_chosen)>
            <Icon name=icon />
            <Span text=view.part(|it| it.label.clone()) />
            <b prop:textContent=view.part(|it| it.percent.clone())></b>
            <Art class="verdict" name=view.part(|it| if it.is_right { "wins" } else { "loses" }) />
            <span class="share" style:--chance=number(move || view.read().chance) style:--lead=number(move || view.read().lead)></span>
        </div>
    }
}
