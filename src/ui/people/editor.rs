use js_sys::JsString;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::{Portrait, avatar_art, name_hook, present};
use crate::controller::{Dialog, DialogInput, HouseholdInput};
use crate::scorebook::{Avatar, Id, MAX_PEOPLE, Person, Who};
use crate::text::Phrase;
use crate::ui::store::{GameStore, Selected, use_store};
use crate::ui::widgets::{Button, Each, Icon, Line, mark};

/// Everyone's name and face.
#[component]
pub fn PeopleEditor() -> impl IntoView {
    let store = use_store();
    let has_room = store.select(|controller| !controller.shelf.roster.is_full());
    view! {
        <div class="people">
            <Each keys=present(store) row=Callback::new(move |id| view! { <PersonRow id=Id(id) /> }.into_any()) />
            <Button action="add-person" icon="new" label=store.say(Phrase::AddPerson) enabled=has_room on_press=store.sender(HouseholdInput::Add) />
            <Show when=move || !has_room.get()>
                <Line class="note" text=store.worded(|words| words.fill(Phrase::RosterFull, &[&MAX_PEOPLE])) />
            </Show>
        </div>
    }
}

fn of_person<T: Selected + Default>(store: GameStore, id: Id, read: fn(&Person) -> T) -> Memo<T> {
    store.select(move |controller| controller.shelf.roster.get(id).map(read).unwrap_or_default())
}

#[component]
fn PersonRow(id: Id) -> impl IntoView {
    let store = use_store();
    let number = of_person(store, id, |person| person.number);
    let numbered = move |phrase| store.worded(move |words| words.fill(phrase, &[&number.get()]));
    let name = store.worded(move |words| words.who_briefly(&Who::Person(id)));
    let named = move |phrase| store.worded(move |words| words.fill(phrase, &[&name.get()]));
    let complaint = store.text(move |words, controller| {
        controller.household.name_fault(id).map(|fault| words.name_fault(fault)).unwrap_or_default()
    });
    let take_name = move |event: &Event| {
        // Some keyboards write é as two characters.
        let typed = JsString::from(event_target_value(event)).normalize("NFC").into();
        store.send(HouseholdInput::Type(id, typed));
    };
    let open = move |dialog| store.sender(DialogInput::Open(dialog));
    let is_unfolded = RwSignal::new(false);
    view! {
        <div class="person">
            <div class="row">
                <button
                    type="button"
                    class="button quiet tool"
                    data-action="avatar"
                    aria-label=named(Phrase::AvatarOf)
                    aria-expanded=move || is_unfolded.get().to_string()
                    on:click=move |_| *is_unfolded.write() ^= true
                >
                    <Portrait who=Who::Person(id) />
                </button>
                <input
                    type="text"
                    id=format!("name-{}", id.0)
                    data-name=move || name_hook(&name.read())
                    dir="auto"
                    autocomplete="off"
                    enterkeyhint="done"
                    aria-label=numbered(Phrase::NameOf)
                    placeholder=numbered(Phrase::PlayerNumber)
                    aria-invalid=move || mark(!complaint.read().is_empty())
                    prop:value=of_person(store, id, |person| person.name.as_str().to_owned())
                    on:change=move |event| take_name(&event)
                    on:keydown=move |key: KeyboardEvent| {
                        if key.key() == "Enter" && !key.is_composing() {
                            take_name(&key);
                        }
                    }
                />
                <Button action="join" icon="join" class="tool" label=named(Phrase::SameAs) on_press=open(Dialog::Join { person: id, other: None }) />
                <Button action="remove-person" icon="trash" class="tool" label=named(Phrase::RemoveWho) on_press=open(Dialog::RemovePerson(id)) />
            </div>
            <p class="warning" role="status" prop:textContent=complaint></p>
            <Show when=move || is_unfolded.get()>
                <div class="avatars" role="group" aria-label=named(Phrase::AvatarOf)>
                    {Avatar::ALL.into_iter().map(|avatar| view! { <AvatarButton id avatar /> }).collect_view()}
                </div>
            </Show>
        </div>
    }
}

/// Buttons rather than radios: arrowing past someone else's face must not take it from them.
#[component]
fn AvatarButton(id: Id, avatar: Avatar) -> impl IntoView {
    let store = use_store();
    let holder = store.select(move |controller| {
        controller
            .shelf
            .roster
            .present()
            .find(|person| person.avatar == avatar)
            .map(|person| person.id)
    });
    let label = store.worded(move |words| match holder.get().filter(|&holder| holder != id) {
        Some(holder) => words.fill(
            Phrase::SwapFaces,
            &[&words.say(Phrase::of_avatar(avatar)), &words.who_briefly(&Who::Person(holder))],
        ),
        None => words.say(Phrase::of_avatar(avatar)),
    });
    view! {
        <button
            type="button"
            class="face"
            aria-label=label
            title=label
            aria-pressed=move || (holder.get() == Some(id)).to_string()
            data-taken=move || mark(holder.get().is_some_and(|holder| holder != id))
            on:click=move |_| store.send(HouseholdInput::Avatar(id, avatar))
        >
            <Icon class="portrait" name=avatar_art(avatar) />
        </button>
    }
}
