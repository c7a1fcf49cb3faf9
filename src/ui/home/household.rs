use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput};
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Span, mark, number};
use crate::view::home::Resident;

/// More people go on two rows, as faces alone.
const MOST_NAMED: usize = 5;

/// Everyone's face, as the button that opens their editor.
#[component]
pub fn Household(people: Memo<Vec<Resident>>) -> impl IntoView {
    let store = use_store();
    let is_crowd = move || people.read().len() > MOST_NAMED;
    let columns =
        number(move || (people.read().len() + 1).div_ceil(if is_crowd() { 2 } else { 1 }));
    view! {
        <button type="button" class="household" data-action="people" on:click=move |_| store.send(DialogInput::Open(Dialog::People))>
            <span class="residents" data-crowd=move || mark(is_crowd()) style:--columns=columns>
                <For each=move || people.get() key=Resident::clone let:person>
                    <span class="resident">
                        <Portrait face=person.face />
                        <Span class="name" text=person.name />
                    </span>
                </For>
                <span class="resident">
                    <Icon name="pencil" />
                    <Span class="name" text=store.say(Phrase::EditPeople) />
                </span>
            </span>
        </button>
    }
}
