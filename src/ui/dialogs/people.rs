//! The dialogs that ask about one person.

use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput};
use crate::text::Phrase;
use crate::ui::people::FacePicker;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Answers, Button, Line};
use crate::view::dialogs::{JoinView, PersonView, SeatView};

#[component]
pub fn Seat(view: ReadSignal<SeatView>) -> impl IntoView {
    let store = use_store();
    let on_pick = Callback::new(move |who| store.send(DialogInput::Pick(who)));
    view! { <FacePicker faces=view.part(|it| it.faces.clone()) on_pick /> }
}

#[component]
pub fn PersonMenu(view: ReadSignal<PersonView>) -> impl IntoView {
    let (store, id) = (use_store(), view.read_untracked().id);
    let ask = move |dialog| store.sender(DialogInput::Instead(dialog));
    let remove = move || {
        view! { <Button action="remove-person" icon="leave" label=store.say(Phrase::RemoveFromList) on_press=ask(Dialog::RemovePerson(id)) /> }
    };
    view! {
        <div class="person-menu">
            <Portrait face=view.part(|it| it.face) />
            <Button action="join" icon="join" label=store.say(Phrase::JoinWith) on_press=ask(Dialog::Join { person: id, other: None }) />
            <Show when=move || view.read().is_removed fallback=remove>
                <Button action="confirm" icon="undo" label=store.say(Phrase::BringBack) enabled=view.part(|it| it.can_come_back) on_press=store.sender(DialogInput::Confirm) />
            </Show>
            <Button action="erase-person" icon="trash" label=store.say(Phrase::EraseForGood) on_press=ask(Dialog::ErasePerson(id)) />
        </div>
    }
}

#[component]
pub fn Join(view: ReadSignal<JoinView>) -> impl IntoView {
    let store = use_store();
    let on_pick = Callback::new(move |who| store.send(DialogInput::Pick(who)));
    view! {
        <Line text=view.part(|it| it.question.clone()) />
        <FacePicker faces=view.part(|it| it.others.clone()) on_pick />
        <p class="warning join-verdict" role="status" prop:textContent=view.part(|it| it.verdict.clone())></p>
        <Answers confirm=store.say(Phrase::Join) cancel=store.say(Phrase::Cancel) enabled=view.part(|it| it.is_allowed) is_risky=view.part(|it| it.is_risky) />
    }
}
