use js_sys::JsString;
use leptos::prelude::*;

use super::{Portrait, avatar_art, present};
use crate::controller::{Dialog, Input, PeopleChange};
use crate::scorebook::{Avatar, Id, MAX_PEOPLE, Who};
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Each, Icon, Line, Radio, mark};

/// Everyone's name and face. Each is saved as it is typed or picked.
#[component]
pub fn PeopleEditor(can_remove: bool) -> impl IntoView {
    let store = use_store();
    let people = present(store);
    let has_room = store.select(|controller| !controller.shelf.roster.is_full());
    view! {
        <div class="people">
            <Each keys=people row=Callback::new(move |id| view! { <PersonRow id=Id(id) can_remove /> }.into_any()) />
            <Button
                action="add-person"
                icon="new"
                label=store.say(Phrase::AddPerson)
                enabled=has_room
                on_press=store.sender(Input::People(PeopleChange::Add))
            />
            <Show when=move || !has_room.get()>
                <Line class="note" text=store.worded(|words| words.fill(Phrase::RosterFull, &[&MAX_PEOPLE])) />
            </Show>
        </div>
    }
}

#[component]
fn PersonRow(id: Id, can_remove: bool) -> impl IntoView {
    let store = use_store();
    let person = store.peek(|controller, _| controller.shelf.roster.get(id).cloned())?;
    let numbered = move |phrase| store.worded(move |words| words.fill(phrase, &[&person.number]));
    let named = move |phrase| {
        store.worded(move |words| words.fill(phrase, &[&words.who_briefly(&Who::Person(id))]))
    };
    let complaint = store.text(move |words, controller| {
        let fault = controller.name_faults.iter().find(|fault| fault.0 == id);
        fault.map(|fault| words.name_fault(fault.1)).unwrap_or_default()
    });
    let rename = move |event| {
        // Some keyboards write é as two characters.
        let typed = JsString::from(event_target_value(&event)).normalize("NFC").into();
        store.send(Input::People(PeopleChange::Rename(id, typed)));
    };
    let is_picking = RwSignal::new(false);
    let option = move |avatar: Avatar| {
        view! {
            <Radio
                name=format!("avatar-{}", person.number)
                value=avatar_art(avatar)
                label=store.say(Phrase::of_avatar(avatar))
                is_on=store.select(move |controller| controller.shelf.roster.get(id).is_some_and(|person| person.avatar == avatar))
                on_pick=store.sender(Input::People(PeopleChange::Avatar(id, avatar)))
            >
                <Icon class="portrait" name=avatar_art(avatar) />
            </Radio>
        }
    };
    let remove = can_remove.then(|| {
        view! { <Button action="remove-person" icon="trash" class="tool" label=named(Phrase::RemoveWho) on_press=store.sender(Input::Open(Dialog::RemovePerson(id))) /> }
    });
    Some(view! {
        <div class="person">
            <div class="row">
                <button
                    type="button"
                    class="button quiet tool"
                    data-action="avatar"
                    aria-label=named(Phrase::AvatarOf)
                    aria-expanded=move || is_picking.get().to_string()
                    on:click=move |_| *is_picking.write() ^= true
                >
                    <Portrait who=Who::Person(id) />
                </button>
                <input
                    type="text"
                    name=format!("name-{}", person.number)
                    dir="auto"
                    autocomplete="off"
                    aria-label=numbered(Phrase::NameOf)
                    placeholder=numbered(Phrase::PlayerNumber)
                    aria-invalid=move || mark(!complaint.read().is_empty())
                    value=person.name.as_str().to_owned()
                    on:input=rename
                />
                {remove}
            </div>
            <p class="warning" role="status" prop:textContent=complaint></p>
            <Show when=move || is_picking.get()>
                <div class="avatars" role="radiogroup" aria-label=named(Phrase::AvatarOf)>
                    {Avatar::ALL.into_iter().map(option).collect_view()}
                </div>
            </Show>
        </div>
    })
}
