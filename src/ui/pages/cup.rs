use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput};
use crate::scorebook::Id;
use crate::text::Phrase;
use crate::ui::cup::{Fixtures, Podium, SetUp, Standings, UpNext, Waiting};
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::top_bar::{HomeLink, PageBar};
use crate::ui::widgets::{Button, mark};
use crate::view::cup::{
    CupView, FixturesView, NextView, PodiumView, SetUpView, StandingsView, WaitView,
};

/// The cup under way, the last one's podium, or the choices for the next.
#[component]
pub fn CupPage() -> impl IntoView {
    let store = use_store();
    let page = store.watch(CupView::of);
    let under_way = page.part(|it| it.under_way);
    view! {
        <PageBar>
            <HomeLink />
        </PageBar>
        <main class="cup" data-champion=page.part(|it| it.champion.clone()) data-busy=move || mark(store.is_busy())>
            <h1 tabindex="-1" prop:textContent=store.say(Phrase::FamilyCup)></h1>
            <Panel of=SetUpView::of let:view><SetUp view /></Panel>
            <Panel of=PodiumView::of let:view><Podium view /></Panel>
            <Panel of=NextView::of let:view><UpNext view /></Panel>
            <Panel of=WaitView::of let:view><Waiting view /></Panel>
            <Panel of=StandingsView::of let:view><Standings view /></Panel>
            <Panel of=FixturesView::of let:view><Fixtures view /></Panel>
            {move || under_way.get().map(|cup| view! { <WaysOut cup /> })}
        </main>
    }
}

#[component]
fn WaysOut(cup: Id) -> impl IntoView {
    let store = use_store();
    let opener = move |dialog| store.sender(DialogInput::Open(dialog));
    view! {
        <div class="ways-out">
            <Button action="withdraw" icon="people" label=store.say(Phrase::SomeoneLeaves) on_press=opener(Dialog::Withdraw { cup, who: None }) />
            <Button action="abandon" icon="resign" label=store.say(Phrase::AbandonCup) on_press=opener(Dialog::AbandonCup(cup)) />
        </div>
    }
}
