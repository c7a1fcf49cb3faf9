use face_a_face::arena::Weapon;
use leptos::prelude::*;

use crate::ui::live::text;
use crate::ui::widgets::{Icon, Span};

pub const fn weapon_art(weapon: Weapon) -> &'static str {
    ["dagger", "spear", "sword", "axe", "hammer"][weapon as usize]
}

/// A weapon's picture with its damage.
#[component]
pub fn WeaponTile(weapon: Weapon) -> AnyView {
    view! {
        <div class="weapon-tile" aria-hidden="true">
            <Icon class="weapon" name=weapon_art(weapon) />
            <Span class="badge" text=text(move || weapon.damage().to_string()) />
        </div>
    }
    .into_any()
}
