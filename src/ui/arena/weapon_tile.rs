use face_a_face::arena::{Variant, Weapon};
use leptos::prelude::*;

use crate::ui::table::weapon_art;
use crate::ui::widgets::Icon;

/// A weapon's picture with its damage. Where one weapon upsets another, each shows its rival too.
#[component]
pub fn WeaponTile(weapon: Weapon, variant: Variant) -> impl IntoView {
    let upset = variant.upset().filter(|&(winner, loser)| weapon == winner || weapon == loser);
    let upset = upset.map(|(winner, loser)| {
        view! {
            <span class="upset" data-threat=(weapon == loser).then_some("true")>
                <Icon class="rival" name=weapon_art(if weapon == winner { loser } else { winner }) />
                {variant.damage(winner, loser).to_string()}
            </span>
        }
    });
    view! {
        <div class="weapon-tile" aria-hidden="true">
            <Icon class="weapon" name=weapon_art(weapon) />
            <span class="badge">{weapon.damage().to_string()}</span>
            {upset}
        </div>
    }
}
