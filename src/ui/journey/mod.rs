//! The journey's page, and its tile on Home.

mod calendar;
mod mistakes;
mod tile;
mod trail;

use face_a_face::GameKind;
use leptos::prelude::*;
pub use tile::JourneyTile;

use super::hats::HatPicker;
use super::portrait::Portrait;
use super::puzzles::SolverButton;
use super::store::{Panel, Parts, use_store};
use super::top_bar::{HomeLink, PageBar};
use super::widgets::{Button, Heading, Icon, Line, mark};
use crate::controller::PuzzleInput;
use crate::text::Phrase;
use crate::view::journey::{CalendarView, JourneyView, MistakesView, Picture, TrailView, victor};
use calendar::Calendar;
use mistakes::OwnMistakes;
use trail::Trail;

#[component]
pub fn JourneyPage() -> impl IntoView {
    view! {
        <PageBar>
            <HomeLink />
        </PageBar>
        <Panel of=JourneyView::of let:view>
            <Journey view />
        </Panel>
    }
}

#[component]
fn Journey(view: ReadSignal<JourneyView>) -> impl IntoView {
    let store = use_store();
    let trail = |kind| {
        view! {
            <Panel of=move |screen| TrailView::of(screen, kind) let:view>
                <Trail kind view />
            </Panel>
        }
    };
    view! {
        <main class="journey" data-solver=view.part(|it| it.hook.clone()) data-busy=move || mark(store.is_busy())>
            <div class="journey-title">
                <h1 tabindex="-1" prop:textContent=store.say(Phrase::Journey)></h1>
                <SolverButton view=view.part(|it| it.solver.clone()) />
            </div>
            <div class="trails">{GameKind::BOTH.map(trail)}</div>
            <div class="wayside">
                <Panel of=CalendarView::of let:view>
                    <Calendar view />
                </Panel>
                <Panel of=MistakesView::of let:view>
                    <OwnMistakes view />
                </Panel>
                <Panel of=JourneyView::hats let:view>
                    <section class="sheet">
                        <div class="wayside-title">
                            <Icon class="picture" name="hat-hare" />
                            <Heading text=store.say(Phrase::Hats) />
                            <Line class="note" text=store.say(Phrase::HowToWinHats) />
                        </div>
                        <HatPicker view />
                    </section>
                </Panel>
            </div>
        </main>
    }
}

/// On the winner's card.
#[component]
pub fn BackToJourney(#[prop(into)] enabled: Signal<bool>) -> impl IntoView {
    let store = use_store();
    view! {
        <Panel of=victor let:person>
            <Button
                action="journey"
                icon="trail"
                class="tool second"
                label=store.say(Phrase::Journey)
                enabled
                on_press=Callback::new(move |()| store.send(PuzzleInput::Travel(person.get_untracked())))
            />
        </Panel>
    }
}

#[component]
fn StopPicture(picture: Picture) -> impl IntoView {
    match picture {
        Picture::Art(name) => view! { <Icon class="picture" name /> }.into_any(),
        Picture::Face(face) => view! { <Portrait face /> }.into_any(),
    }
}
