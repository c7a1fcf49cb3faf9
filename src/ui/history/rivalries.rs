use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Line, Span, number};
use crate::view::history::{RivalriesView, RivalryView};

#[component]
pub fn Rivalries(view: ReadSignal<RivalriesView>) -> impl IntoView {
    let store = use_store();
    let shows_all = RwSignal::new(false);
    let shown = move || if shows_all.get() { usize::MAX } else { view.read().shown_at_first };
    view! {
        <section class="sheet rivalries">
            <h2 prop:textContent=store.say(Phrase::HeadToHead)></h2>
            <For each=move || view.get().rows.into_iter().take(shown()) key=RivalryView::clone let:row>
                <Rivalry row />
            </For>
            <Show when=move || { view.read().rows.len() > shown() }>
                <Button action="more-pairs" label=store.say(Phrase::MorePairs) on_press=Callback::new(move |()| shows_all.set(true)) />
            </Show>
        </section>
    }
}

/// A tug of war between two faces, which opens on its figures.
#[component]
fn Rivalry(row: RivalryView) -> impl IntoView {
    let RivalryView { own, rival_face, rival_name, wins, losses, figures, feat } = row;
    let line = |(label, [own, theirs]): (String, [String; 2])| {
        view! { <p class="figures"><Span text=label /> <b>{own}</b> <b>{theirs}</b></p> }
    };
    let rival = match rival_face {
        Some(face) => view! { <Portrait face /> }.into_any(),
        None => view! { <Icon class="portrait" name="book" /> }.into_any(),
    };
    view! {
        <details class="rivalry">
            <summary style:--wins=number(move || wins) style:--losses=number(move || losses)>
                <Portrait face=own.face />
                <Span class="own" text=own.name />
                <b>{format!("{wins} – {losses}")}</b>
                <Span class="theirs" text=rival_name />
                {rival}
                <i class="tug"></i>
            </summary>
            {figures.into_iter().map(line).collect_view()}
        </details>
        {feat.map(|text| view! { <Line class="held" text /> })}
    }
}
