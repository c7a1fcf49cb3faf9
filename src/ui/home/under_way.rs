//! The games under way, as faces and scores.

use face_a_face::Player;
use leptos::prelude::*;

use crate::controller::{DialogInput, LobbyInput};
use crate::text::Phrase;
use crate::ui::browser::address;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Icon, Span};
use crate::view::home::{ParkedGame, Scoreline, SideScore};

/// Before "more".
const SHOWN: usize = 4;

#[component]
pub fn GamesUnderWay(games: Memo<Vec<ParkedGame>>) -> impl IntoView {
    let store = use_store();
    let most = RwSignal::new(SHOWN);
    let hidden = games.part(move |games| games.len().saturating_sub(most.get()));
    let more = hidden.part(move |hidden| store.words().fill(Phrase::MoreGames, &[hidden]));
    view! {
        <Show when=move || !games.read().is_empty()>
            <section class="under-way" aria-label=store.say(Phrase::GamesUnderWay)>
                <For each=move || games.get().into_iter().take(most.get()) key=|game| (game.id.0, game.query.clone(), game.scoreline.clone()) let:game>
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

#[component]
pub fn Score(view: Scoreline) -> impl IntoView {
    let Scoreline { sides: [one, two], emblem, unit, in_words } = view;
    let side = move |seat: Player, SideScore { face, name, score }| {
        view! {
            <span class="contender" data-side=seat.code() aria-hidden="true">
                <Portrait face />
                <Span class="name" text=name />
                <b><Icon class="unit" name=unit /> {score}</b>
            </span>
        }
    };
    view! {
        <span class="scoreline">
            {side(Player::One, one)}
            <Icon class="emblem" name=emblem />
            {side(Player::Two, two)}
            <Span class="unseen" text=in_words />
        </span>
    }
}
