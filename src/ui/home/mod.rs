//! The home page. While the app loads, index.html shows its title and the two lids.

mod boxes;
mod household;
mod keeping;
mod under_way;

use boxes::{FeaturedBox, GameBox};
use face_a_face::GameKind;
use household::Household;
use keeping::{InstallButton, StorageWarning};
use leptos::prelude::*;
use under_way::GamesUnderWay;

use super::cup::CupTile;
use super::journey::JourneyTile;
use super::store::use_store;
use super::top_bar::{Opener, PageBar};
use super::widgets::{Tile, mark};
use crate::controller::{Dialog, Route};
use crate::text::Phrase;
use crate::view::home::HomeView;

#[component]
pub fn HomePage() -> impl IntoView {
    let store = use_store();
    let view = store.watch(HomeView::of);
    view! {
        <PageBar>
            <h1 class="brand" tabindex="-1" translate="no" prop:textContent=store.say(Phrase::AppName)></h1>
            <InstallButton />
            <Opener action="help" label=Phrase::HowToPlay dialog=Dialog::HowToPlay />
        </PageBar>
        <main class="home" data-busy=move || mark(store.is_busy())>
            <div class="boxes">
                <GameBox kind=GameKind::Dice cover="cover-dice" />
                <GameBox kind=GameKind::Arena cover="cover-arena" />
            </div>
            <FeaturedBox variant=HomeView::FEATURED />
            <div class="shelves">
                <Show when=move || view.read().is_at_risk>
                    <StorageWarning />
                </Show>
                <GamesUnderWay view />
                <nav class="places">
                    <div class="place journey-place"><JourneyTile /></div>
                    <div class="place"><CupTile /></div>
                    <div class="place"><Tile to=Route::History picture="book" name=store.say(Phrase::History) /></div>
                    <div class="place household-place"><Household view /></div>
                </nav>
            </div>
        </main>
    }
}
