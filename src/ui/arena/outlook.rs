use face_a_face::arena::Weapon;
use leptos::prelude::*;

use crate::ui::store::use_store;
use crate::ui::table::{sentence, weapon_art};
use crate::ui::widgets::{Art, Fitted, Icon};

/// What the rules have in store: a countdown if they have one, or else the weapons' damages.
/// It holds the place of Attack and Defend until the fight, so it has nothing to press.
#[component]
pub fn Outlook() -> impl IntoView {
    let store = use_store();
    let countdown = sentence(|words, table| {
        table.arena().and_then(|arena| words.countdown(arena)).unwrap_or_default()
    });
    let omen = store.on_table(|table| {
        table.arena().and_then(|arena| arena.plies_to_flood()).map_or("bell", |_| "wave")
    });
    let weapon = |weapon: Weapon| {
        view! {
            <div class="face-damage" aria-hidden="true">
                <Icon class="weapon" name=weapon_art(weapon) />
                <span>{weapon.damage().to_string()}</span>
            </div>
        }
    };
    view! {
        <div class="outlook">
            <Show when=move || !countdown.read().is_empty() fallback=move || Weapon::ALL.into_iter().map(weapon).collect_view()>
                <Art class="omen" name=omen />
                <Fitted class="countdown" text=countdown />
            </Show>
        </div>
    }
}
