//! The home page. While the app loads, index.html shows its title and the two lids.

use face_a_face::GameKind;
use leptos::prelude::*;

use super::top_bar::{Opener, PageBar};
use super::under_way::GamesUnderWay;
use crate::controller::{Dialog, DialogInput, LobbyInput, Route};
use crate::text::Phrase;
use crate::ui::browser::loader::{self, Installation};
use crate::ui::cup::CupTile;
use crate::ui::puzzles::PuzzleTiles;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Icon, Link, Span, mark};

#[component]
pub fn HomePage() -> impl IntoView {
    let store = use_store();
    view! {
        <PageBar>
            <Install />
            <Opener action="help" label=Phrase::HowToPlay dialog=Dialog::HowToPlay(GameKind::Dice) />
        </PageBar>
        <main class="home" data-busy=selector(move || mark(store.is_busy()))>
            <h1 tabindex="-1" translate="no" prop:textContent=store.say(Phrase::AppName)></h1>
            <div class="boxes">
                <GameBox kind=GameKind::Dice cover="cover-dice" />
                <GameBox kind=GameKind::Arena cover="cover-arena" />
            </div>
            <GamesUnderWay />
            <nav class="extras">
                <PuzzleTiles />
                <CupTile />
                <Link to=Route::History class="extra">
                    <Icon class="picture" name="book" />
                    <Span class="name" text=store.say(Phrase::History) />
                </Link>
            </nav>
        </main>
    }
}

#[component]
fn Install() -> impl IntoView {
    let store = use_store();
    let installation = RwSignal::new(loader::installation());
    let listener = window_event_listener_untyped(loader::CHANGE_EVENT, move |_| {
        installation.set(loader::installation())
    });
    on_cleanup(move || listener.remove());
    let install = Callback::new(move |()| match installation.get_untracked() {
        Installation::ByHand => store.send(DialogInput::Open(Dialog::InstallByHand)),
        Installation::Prompt | Installation::Unavailable => loader::install(),
    });
    view! {
        <Show when=move || installation.get() != Installation::Unavailable>
            <Button action="install" icon="install" label=store.say(Phrase::Install) on_press=install />
        </Show>
    }
}

#[component]
fn GameBox(kind: GameKind, cover: &'static str) -> impl IntoView {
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
