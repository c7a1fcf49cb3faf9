use leptos::prelude::*;

use crate::controller::Route;
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Heading, Icon, Line, Link, Span};
use crate::view::history::{FeatView, PrideView};

#[component]
pub fn Pride(view: ReadSignal<PrideView>) -> impl IntoView {
    view! {
        <section class="sheet pride">
            <header>
                <Portrait face=view.part(|it| it.person.face) />
                <Heading text=view.part(|it| it.person.name.clone()) />
            </header>
            <Show when=move || !view.read().feats.is_empty() fallback=|| view! { <Line class="note" text=use_store().say(Phrase::NoFeatsYet) /> }>
                <ul>{move || view.get().feats.into_iter().map(|feat| view! { <li><Feat feat /></li> }).collect_view()}</ul>
            </Show>
        </section>
    }
}

#[component]
fn Feat(feat: FeatView) -> impl IntoView {
    let inside =
        move || view! { <Icon class="picture" name=feat.picture /> <Span text=feat.sentence /> };
    match feat.replay {
        Some(query) => view! { <Link to=Route::History query class="feat">{inside()} <Icon name="next" /></Link> }.into_any(),
        None => view! { <p class="feat">{inside()}</p> }.into_any(),
    }
}
