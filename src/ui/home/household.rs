use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput};
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Span, mark, number};
use crate::view::home::{HomeView, Resident};

/// More people go on two rows, as faces alone.
const MOST_NAMED: usize = 5;

/// Everyone's face, as the button that opens their editor.
#[component]
pub fn Household(view: ReadSignal<HomeView>) -> impl IntoView {
    let store = use_store();
    let count = move || view.read().household.len();
    let is_crowd = move || count() > MOST_NAMED;
    let columns = number(move || (count() + 1).div_ceil(if is_crowd() { 2 } else { 1 }));
    let resident = |Resident { face, name }| {
        view! { <span class="resident"><Portrait face /> <Span class="name" text=name /></span> }
    };
    view! {
        <button type="button" class="household" data-action="people" on:click=move |_| store.send(DialogInput::Open(Dialog::People))>
            <span class="residents" data-crowd=move || mark(is_crowd()) style:--columns=columns>
                {move || view.get().household.into_iter().map(resident).collect_view()}
                <span class="resident">
                    <Icon name="pencil" />
                    <Span class="name" text=store.say(Phrase::EditPeople) />
                </span>
            </span>
        </button>
    }
}
