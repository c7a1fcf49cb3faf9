use face_a_face::Player;
use leptos::prelude::*;

use crate::ui::people::face_of;
use crate::ui::store::{selector, use_store};
use crate::ui::table::body_art;

/// A fighter: the face of whoever sits there, on a body in their side's colour and shape.
#[component]
pub fn Likeness(player: Player, class: &'static str) -> impl IntoView {
    let store = use_store();
    let who = store.on_table(move |table| Some(table.sides[player].clone()));
    let face =
        selector(move || who.get().map_or("nothing", |who| face_of(&store.words(), &who, player)));
    view! {
        <svg class=class viewBox="0 0 64 64" aria-hidden="true">
            <use href=format!("#{}", body_art(player)) />
            <use class="head" href=move || format!("#{}", face.get()) x="10" y="0" width="44" height="44" />
        </svg>
    }
}
