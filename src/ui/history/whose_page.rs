use leptos::prelude::*;

use crate::controller::HistoryInput;
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::ui::people::{ChoiceTile, FaceTile};
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::Icon;
use crate::view::FaceChoice;

/// The tabs of the score book: everyone's page, then each person's.
#[component]
pub fn WhosePage(people: Memo<Vec<FaceChoice>>) -> impl IntoView {
    let store = use_store();
    let tab = move |first: FaceChoice| {
        let on_pick = store.sender(HistoryInput::Filter(first.who.person()));
        let choice = people
            .part(move |all| all.iter().find(|it| it.who == first.who).unwrap_or(&first).clone());
        view! { <ChoiceTile choice on_pick /> }
    };
    let is_everyones = people.part(|all| all.iter().all(|it| !it.is_picked));
    view! {
        <div class="whose-page" role="group" aria-label=store.say(Phrase::RecordsOf)>
            <FaceTile name=store.say(Phrase::Everyone) is_picked=is_everyones on_pick=store.sender(HistoryInput::Filter(None))>
                <Icon class="portrait" name="book" />
            </FaceTile>
            <For each=move || people.get() key=|choice| Who::person(&choice.who) children=tab />
        </div>
    }
}
