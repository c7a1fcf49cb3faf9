//! The games under way, as faces and scores.

use leptos::prelude::*;

use crate::controller::{DialogInput, LobbyInput};
use crate::text::Phrase;
use crate::ui::browser::address;
use crate::ui::people::Score;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::Button;
use crate::view::home::{HomeView, ParkedGame};

/// Before "more".
const SHOWN: usize = 4;

#[component]
pub fn GamesUnderWay(view: ReadSignal<HomeView>) -> impl IntoView {
    let store = use_store();
    let most = RwSignal::new(SHOWN);
    let hidden = view.part(move |it| it.under_way.len().saturating_sub(most.get()));
    let more = hidden.part(move |hidden| store.words().fill(Phrase::MoreGames, &[hidden]));
    view! {
        <Show when=move || !view.read().under_way.is_empty()>
            <section class="under-way" aria-label=store.say(Phrase::GamesUnderWay)>
                <For each=move || view.get().under_way.into_iter().take(most.get()) key=|game| (game.id.0, game.query.clone(), game.scoreline.clone()) let:game>
                    <Parked game />
                </For>
                <Show when=move || { hidden.get() > 0 }>
                    <Button action="more" icon="more" label=more on_press=Callback::new(move |()| most.set(usize::MAX)) />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Parked(game: ParkedGame) -> impl IntoView {
    let store = use_store();
    let ParkedGame { id, scoreline, route, query, resume, give_up, question } = game;
    view! {
        <div class="parked">
            <button
                type="button"
                class="resume"
                data-resume=address::href(route, &query)
                title=resume.clone()
                aria-label=resume
                on:click=move |_| store.send(LobbyInput::Resume(id))
            >
                <Score view=scoreline />
            </button>
            <Button action="give-up" icon="close" class="tool" label=give_up on_press=store.sender(DialogInput::Open(question)) />
        </div>
    }
}
