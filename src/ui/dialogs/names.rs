use face_a_face::{Name, Player};
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::components::portrait;
use crate::ui::live::{attr, mark, text};
use crate::ui::store::use_store;
use crate::ui::widgets::Icon;

/// Both players' names. Each is saved as it is typed.
#[component]
pub fn NameFields() -> AnyView {
    let store = use_store();
    let too_long = RwSignal::new(None);
    let field = move |player: Player| {
        let numbered =
            move |phrase| attr(move || Some(store.words().fill(phrase, &[&player.code()])));
        let stored = store.settings().names[player].as_str().to_owned();
        let rename = move |event| {
            let name = Name::new(&event_target_value(&event));
            too_long.set(name.is_err().then_some(player));
            if let Ok(name) = name {
                store.change_settings(&|settings| settings.names[player] = name.clone());
            }
        };
        view! {
            <label class="name">
                <Icon class="portrait" name=portrait(player) />
                <input
                    type="text"
                    name=["name-", player.code()].concat()
                    dir="auto"
                    autocomplete="off"
                    aria-label=numbered(Phrase::NameOf)
                    placeholder=numbered(Phrase::PlayerNumber)
                    aria-invalid=mark(move || too_long.get() == Some(player))
                    prop:value=text(move || stored.clone())
                    on:input=rename
                />
            </label>
        }
        .into_any()
    };
    let complaint = text(move || {
        too_long
            .get()
            .map(|_| store.words().fill(Phrase::NameTooLong, &[&Name::MAX_CHARACTERS]))
            .unwrap_or_default()
    });
    view! {
        <fieldset>
            <legend prop:textContent=store.say(Phrase::Names)></legend>
            <div class="names">{field(Player::One)} {field(Player::Two)}</div>
            <p class="warning" role="status" prop:textContent=complaint></p>
        </fieldset>
    }
    .into_any()
}
