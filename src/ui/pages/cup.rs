use leptos::prelude::*;

use super::top_bar::{HomeLink, PageBar};
use crate::text::Phrase;
use crate::ui::cup::CupSheets;
use crate::ui::people::name_hook;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::mark;

#[component]
pub fn CupPage() -> impl IntoView {
    let store = use_store();
    let champion = store.on_cup(move |state| {
        state.cup.champion().map(|who| name_hook(&store.words().who_briefly(who)))
    });
    view! {
        <PageBar>
            <HomeLink />
        </PageBar>
        <main class="cup" data-champion=champion data-busy=selector(move || mark(store.is_busy()))>
            <h1 tabindex="-1" prop:textContent=store.say(Phrase::FamilyCup)></h1>
            <CupSheets />
        </main>
    }
}
