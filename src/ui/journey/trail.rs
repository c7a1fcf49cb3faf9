use face_a_face::GameKind;
use leptos::html;
use leptos::prelude::*;

use super::StopPicture;
use crate::controller::PuzzleInput;
use crate::text::Phrase;
use crate::ui::browser::address;
use crate::ui::portrait::Portrait;
use crate::ui::puzzles::Stars;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Heading, Icon, Link, Span, mark};
use crate::view::FaceView;
use crate::view::journey::{Goal, StopView, TrailView};

/// A landscape that scrolls sideways, so that both games' next stops can be in view at once.
#[component]
pub fn Trail(kind: GameKind, view: ReadSignal<TrailView>) -> impl IntoView {
    let store = use_store();
    let landscape = NodeRef::<html::Ol>::new();
    let (next, traveller) = (view.part(|it| it.next), view.part(|it| it.traveller));
    Effect::new(move || {
        let Some(landscape) = landscape.get() else { return };
        traveller.track();
        let count = view.read_untracked().stops.len();
        let middle = (next.get().unwrap_or(count) as f64 + 0.5) / count as f64;
        let left = (middle * f64::from(landscape.scroll_width())) as i32;
        landscape.set_scroll_left(left - landscape.client_width() / 2);
    });
    let scroll = move |direction: i32| {
        Callback::new(move |()| {
            if let Some(landscape) = landscape.get_untracked() {
                let stride = direction * landscape.client_width() * 2 / 3;
                landscape.set_scroll_left(landscape.scroll_left() + stride);
            }
        })
    };
    view! {
        <section class="trail" data-trail=kind.code()>
            <div class="signpost">
                <Heading text=view.part(|it| it.title.clone()) />
                <Button action="earlier-stops" icon="previous" class="tool" label=store.say(Phrase::EarlierStops) on_press=scroll(-1) />
                <Button action="later-stops" icon="next" class="tool" label=store.say(Phrase::LaterStops) on_press=scroll(1) />
            </div>
            <ol class="landscape" node_ref=landscape>
                <For each=move || view.read().stops.clone() key=StopView::clone let:stop>
                    <Stop kind stop traveller />
                </For>
            </ol>
        </section>
    }
}

#[component]
fn Stop(kind: GameKind, stop: StopView, traveller: Memo<FaceView>) -> impl IntoView {
    let store = use_store();
    let StopView { route, query, is_next, .. } = stop;
    let title = stop.progress.clone();
    let link = address::href(route, &query);
    let (on_follow, stars, prize) = match stop.goal {
        Goal::Stars { won, is_flawless } => {
            let query = query.clone();
            let laurel = is_flawless.then(|| view! { <Icon class="laurel" name="laurel" /> });
            let prize = view! { {laurel} <Stars won /> };
            (Callback::new(move |()| address::go(route, &query)), Some(won), prize.into_any())
        }
        Goal::Hat(level) => {
            let tick = stop.is_done.then(|| view! { <Icon class="beaten" name="wins" /> });
            (store.sender(PuzzleInput::Challenge(kind, level)), None, tick.into_any())
        }
    };
    view! {
        <li data-land=stop.land>
            <Icon class="scenery" name=stop.scenery />
            <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path d="M0 50Q50 -50 100 50" />
                <path d="M0 50Q50 -50 100 50" />
                <path d="M0 50Q50 -50 100 50" />
            </svg>
            <Link
                to=route
                query
                class=if stars.is_some() { "stop" } else { "stop rival" }
                is_current=is_next
                on_follow
                attr:data-stop=link
                attr:data-stars=stars
                attr:data-done=mark(stop.is_done)
                attr:title=title
            >
                <span class="landmark">
                    <StopPicture picture=stop.picture />
                    {prize}
                    {stop.has_traveller.then(|| view! { <span class="traveller"><Portrait face=traveller /></span> })}
                </span>
                <Span class="name" text=stop.name />
                <Span class="unseen" text=stop.progress />
            </Link>
        </li>
    }
}
