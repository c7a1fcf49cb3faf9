//! The games, as boxes on a shelf.

use face_a_face::arena::Variant;
use face_a_face::{GameKind, Mode};
use leptos::prelude::*;

use crate::controller::{LobbyInput, Route};
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Icon, Link, Span};
use crate::view::RulesOption;

#[component]
pub fn GameBox(kind: GameKind, cover: &'static str) -> impl IntoView {
    let store = use_store();
    let begin = move |alone| store.sender(LobbyInput::Begin { kind, alone });
    view! {
        <section class="box">
            <Link to=Route::of_game(kind) class="lid" on_follow=store.sender(LobbyInput::OpenBox(kind))>
                <Icon class="cover" name=cover />
                <h2 prop:textContent=store.say(Phrase::of_game(kind))></h2>
            </Link>
            <Button action="two-players" icon="people" class="primary" label=store.say(Phrase::TwoPlayers) on_press=begin(false) />
            <Button action="alone" icon="computer" class="second" label=store.say(Phrase::Alone) on_press=begin(true) />
        </section>
    }
}

/// It opens the sheet of faces with these rules picked.
#[component]
pub fn FeaturedBox(variant: Variant) -> impl IntoView {
    let (store, mode) = (use_store(), Mode::Arena(variant));
    let rules = store.watch(move |screen| RulesOption::of(screen, mode));
    view! {
        <button type="button" class="featured" data-action="featured" on:click=move |_| store.send(LobbyInput::NewGame(Some(mode)))>
            <span class="featured-body">
                <Icon class="cover" name=format!("cover-{}", variant.code()) />
                <span class="blurb">
                    <b prop:textContent=rules.part(|it| it.name.clone())></b>
                    <Span text=rules.part(|it| it.sentence.clone()) />
                </span>
            </span>
        </button>
    }
}
