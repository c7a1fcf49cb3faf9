//! Everyone's name and face.

use js_sys::JsString;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use crate::controller::{Dialog, DialogInput, HouseholdInput};
use crate::scorebook::Avatar;
use crate::text::Phrase;
use crate::ui::hats::HatPicker;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Button, Icon, Line, Span, mark};
use crate::view::dialogs::{PeopleView, PersonRow};
use crate::view::{FaceChoice, FaceView, HatsView, name_hook};

#[component]
pub fn PeopleEditor(view: ReadSignal<PeopleView>) -> impl IntoView {
    let store = use_store();
    // A row changes in place, so that its field keeps the focus.
    let row = move |first: PersonRow| {
        let row = view.part(move |it| {
            it.rows.iter().find(|row| row.id == first.id).unwrap_or(&first).clone()
        });
        view! { <Row row /> }
    };
    let removed = view.part(|it| it.removed.clone());
    let former = move |FaceChoice { who, name, .. }| {
        let open = store.sender(DialogInput::Open(Dialog::Person(who.person()?)));
        Some(view! { <Button action="removed-person" icon="more" label=name on_press=open /> })
    };
    view! {
        <div class="people-editor">
            <For each=move || view.get().rows key=|row| row.id.0 children=row />
            <Button
                action="add-person"
                icon="new"
                class="second"
                label=store.say(Phrase::AddPerson)
                enabled=view.part(|it| it.no_room.is_none())
                on_press=store.sender(HouseholdInput::Add)
            />
            <Line class="note" text=view.part(|it| it.no_room.clone().unwrap_or_default()) />
            <Show when=move || !removed.read().is_empty()>
                <details>
                    <summary prop:textContent=store.say(Phrase::RemovedPeople)></summary>
                    <div class="removed">{move || removed.get().into_iter().map(former).collect_view()}</div>
                </details>
            </Show>
        </div>
    }
}

#[component]
fn Row(row: Memo<PersonRow>) -> impl IntoView {
    let (store, id) = (use_store(), row.read_untracked().id);
    let take_name = move |event: &Event| {
        // Some keyboards write é as two characters.
        let typed = JsString::from(event_target_value(event)).normalize("NFC").into();
        store.send(HouseholdInput::Type(id, typed));
    };
    let is_unfolded = RwSignal::new(false);
    let (face_label, complaint) =
        (row.part(|it| it.face_label.clone()), row.part(|it| it.complaint.clone()));
    view! {
        <div class="person-row">
            <button
                type="button"
                class="likeness"
                data-action="avatar"
                aria-expanded=move || is_unfolded.get().to_string()
                on:click=move |_| *is_unfolded.write() ^= true
            >
                <Portrait face=row.part(|it| it.face) />
                <Icon name="pencil" />
                <Span class="unseen" text=face_label />
            </button>
            <input
                type="text"
                id=format!("name-{}", id.0)
                data-name=row.part(|it| name_hook(&it.name))
                dir="auto"
                autocomplete="off"
                enterkeyhint="done"
                aria-label=row.part(|it| it.field_label.clone())
                placeholder=row.part(|it| it.placeholder.clone())
                aria-invalid=move || mark(!complaint.read().is_empty())
                prop:value=row.part(|it| it.own_name.clone())
                on:change=move |event| take_name(&event)
                on:keydown=move |key| {
                    if confirms(&key) {
                        take_name(&key);
                    }
                }
            />
            <Button action="person" icon="more" class="tool" label=row.part(|it| it.more_label.clone()) on_press=store.sender(DialogInput::Open(Dialog::Person(id))) />
            <p class="warning" role="status" prop:textContent=complaint></p>
            <Show when=move || is_unfolded.get()>
                <div class="wardrobe">
                    <div class="avatars" role="group" aria-label=face_label>
                        {Avatar::ALL.into_iter().enumerate().map(|(place, avatar)| view! { <AvatarButton row place avatar /> }).collect_view()}
                    </div>
                    <Panel of=move |screen| HatsView::of(screen, id) let:view><HatPicker view /></Panel>
                </div>
            </Show>
        </div>
    }
}

/// Enter, unless it ends an input method's composition, which Safari tells only by its key code.
fn confirms(key: &KeyboardEvent) -> bool {
    const TAKEN_BY_INPUT_METHOD: u32 = 229;
    key.key() == "Enter" && !key.is_composing() && key.key_code() != TAKEN_BY_INPUT_METHOD
}

/// Buttons rather than radios: arrowing past someone else's face must not take it from them.
#[component]
fn AvatarButton(row: Memo<PersonRow>, place: usize, avatar: Avatar) -> impl IntoView {
    let (store, id) = (use_store(), row.read_untracked().id);
    let choice = row.part(move |it| it.avatars[place].clone());
    let label = move || choice.read().label.clone();
    view! {
        <button
            type="button"
            aria-label=label
            title=label
            aria-pressed=move || choice.read().is_theirs.to_string()
            data-taken=move || mark(choice.read().is_taken)
            on:click=move |_| store.send(HouseholdInput::Avatar(id, avatar))
        >
            <Portrait face=FaceView::of_avatar(avatar) />
        </button>
    }
}
