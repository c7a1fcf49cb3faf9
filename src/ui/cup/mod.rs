//! The family cup: its page, and what other pages show of it.

mod card;
mod crown;
mod games;
mod next;
mod past;
mod podium;
mod set_up;
mod standings;
mod tile;

pub use card::{CupButtons, CupScores};
pub use crown::Crown;
use games::Games;
use leptos::prelude::*;
use next::UpNext;
pub use past::PastCups;
use podium::Podium;
use set_up::SetUp;
use standings::StandingsTable;
pub use tile::CupTile;

use super::store::{GameStore, Selected, use_store};
use super::widgets::Button;
use crate::controller::{CupState, Dialog, DialogInput};
use crate::scorebook::Id;
use crate::text::{Phrase, Words};

impl GameStore {
    /// A part of the cup on show, or the default if there is none.
    pub(super) fn on_cup<T: Selected + Default>(
        self,
        read: impl Fn(&CupState) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select(move |controller| controller.cup.state.as_ref().map(&read).unwrap_or_default())
    }

    fn cup_text(
        self,
        write: impl Fn(&Words, &CupState) -> String + Send + Sync + 'static,
    ) -> Memo<String> {
        self.on_cup(move |state| write(&self.words(), state))
    }
}

/// The cup under way. Or else the last one's podium, if it was won, and the choices for the next.
#[component]
pub fn CupSheets() -> impl IntoView {
    let store = use_store();
    let under_way = store.on_cup(|state| state.cup.is_under_way().then_some(state.cup.id));
    let is_won = store.on_cup(|state| state.cup.champion().is_some());
    let can_set_up = store.select(|controller| !controller.shelf.has_cup_under_way());
    view! {
        {move || under_way.get().map(|cup| view! { <UnderWay cup /> })}
        <Show when=move || is_won.get()>
            <div class="column">
                <Podium />
                <StandingsTable />
            </div>
        </Show>
        <Show when=move || can_set_up.get()>
            <SetUp />
        </Show>
    }
}

#[component]
fn UnderWay(cup: Id) -> impl IntoView {
    let store = use_store();
    let opener = move |dialog| store.sender(DialogInput::Open(dialog));
    view! {
        <UpNext />
        <StandingsTable />
        <Games />
        <div class="cup-tools">
            <Button action="withdraw" icon="people" label=store.say(Phrase::SomeoneLeaves) on_press=opener(Dialog::Withdraw { cup, who: None }) />
            <Button action="abandon" icon="resign" label=store.say(Phrase::AbandonCup) on_press=opener(Dialog::AbandonCup(cup)) />
        </div>
    }
}
