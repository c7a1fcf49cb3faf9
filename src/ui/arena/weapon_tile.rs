use leptos::prelude::*;

use crate::ui::widgets::{Icon, mark};
use crate::view::table::WeaponView;

/// A weapon's picture with its damage. Where one weapon upsets another, each shows its rival too.
#[component]
pub fn WeaponTile(view: WeaponView) -> impl IntoView {
    let upset = view.upset.map(|upset| {
        view! {
            <span class="upset" data-suffered=mark(upset.is_suffered)>
                <Icon class="upset-weapon" name=upset.art />
                <span prop:textContent=upset.damage></span>
            </span>
        }
    });
    view! {
        <div class="weapon-tile" aria-hidden="true">
            <Icon class="weapon" name=view.art />
            <span class="damage" prop:textContent=view.damage></span>
            {upset}
        </div>
    }
}
