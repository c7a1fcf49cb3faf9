use leptos::prelude::*;

use super::accuracy::Accuracy;
use super::die_chart::DieChart;
use super::pride::Pride;
use super::rivalries::Rivalries;
use crate::controller::{Controller, HistoryInput};
use crate::scorebook::{Id, Who};
use crate::text::Phrase;
use crate::ui::cup::PastCups;
use crate::ui::people::{FaceButton, FaceTile, present};
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Each, Icon, number};

/// The faces, and under them everyone's records or one person's page.
#[component]
pub fn PeoplePanel() -> impl IntoView {
    let store = use_store();
    let (people, chosen) = (present(store), store.select(|controller| controller.history.person));
    let is_picked = move |id| selector(move || chosen.get() == id);
    let pick = move |id| store.sender(HistoryInput::Filter(id));
    let face = move |id| {
        view! { <FaceButton who=Who::Person(id) is_picked=is_picked(Some(id)) on_pick=pick(Some(id)) /> }
    };
    let faces = store.select(|Controller { history, .. }| match history.person {
        Some(id) => history.records.standing(&Who::Person(id), None).faces,
        None => history.records.faces,
    });
    view! {
        <section class="sheet records">
            <h2 class="unseen" prop:textContent=store.say(Phrase::Records)></h2>
            <div class="face-grid" role="group" aria-label=store.say(Phrase::RecordsOf) style:--people=number(move || people.read().len() + 6)>
                <FaceTile name=store.say(Phrase::Everyone) is_picked=is_picked(None) on_pick=pick(None) side=None>
                    <Icon class="portrait" name="book" />
                </FaceTile>
                <Each keys=people row=Callback::new(move |id| face(Id(id)).into_any()) />
            </div>
            {move || match chosen.get() {
                Some(person) => view! { <Pride person /> <Accuracy person /> <Rivalries of=Some(person) /> }.into_any(),
                None => view! { <Rivalries of=None /> <PastCups /> }.into_any(),
            }}
            <Show when=move || { faces.read().total() > 0 }>
                <details class="fold">
                    <summary prop:textContent=store.say(Phrase::FairDie)></summary>
                    {move || view! { <DieChart faces=faces.get() /> }}
                </details>
            </Show>
        </section>
    }
}
