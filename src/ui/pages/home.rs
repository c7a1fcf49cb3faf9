use face_a_face::GameKind;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::browser::loader::{self, Installation};
use crate::ui::live::{text, when};
use crate::ui::route::Route;
use crate::ui::store::{Dialog, use_store};
use crate::ui::widgets::{Button, Icon, Line, RouteLink, Span};

#[component]
pub fn HomePage() -> AnyView {
    let store = use_store();
    let install = move || match store.installation.get() {
        Installation::ByHand => store.show(Dialog::InstallByHand),
        Installation::Prompt | Installation::Unavailable => loader::install(),
    };
    let install_button = move || {
        let label = store.say(Phrase::Install);
        view! { <Button action="install" icon="install" class="quiet" label=label on_click=Box::new(install) /> }.into_any()
    };
    view! {
        <main class="home">
            <Icon class="logo" name="logo" />
            <h1 tabindex="-1" translate="no" prop:textContent=store.say(Phrase::AppName)></h1>
            <Line class="tagline" text=store.say(Phrase::Tagline) />
            <div class="boxes">
                <GameBox kind=GameKind::Dice cover="cover-dice" blurb=Phrase::DiceBlurb />
                <GameBox kind=GameKind::Arena cover="cover-arena" blurb=Phrase::ArenaBlurb />
            </div>
            <div class="install">{when(move || store.installation.get() != Installation::Unavailable, install_button)}</div>
        </main>
    }
    .into_any()
}

#[component]
fn GameBox(kind: GameKind, cover: &'static str, blurb: Phrase) -> AnyView {
    let store = use_store();
    let invitation = text(move || {
        store.words().say(if store.table(kind).is_under_way() {
            Phrase::Resume
        } else {
            Phrase::Play
        })
    });
    view! {
        <RouteLink to=Route::Game(kind) class="box">
            <Icon class="cover" name=cover />
            <h2 prop:textContent=store.say(Phrase::of_game(kind))></h2>
            <Line text=store.say(blurb) />
            <Span class="button primary" text=invitation />
        </RouteLink>
    }
    .into_any()
}
