use face_a_face::arena::Weapon;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Span};
use crate::view::table::weapon_art;

/// Each weapon's picture, damage and name.
#[component]
pub fn Legend() -> impl IntoView {
    let store = use_store();
    let entry = move |weapon: Weapon| {
        view! {
            <li>
                <Icon class="sign" name=weapon_art(weapon) />
                <b>{weapon.damage()}</b>
                <Span text=store.say(Phrase::of_weapon(weapon)) />
            </li>
        }
    };
    view! { <ul class="legend" aria-label=store.say(Phrase::Legend)>{Weapon::ALL.map(entry)}</ul> }
}
