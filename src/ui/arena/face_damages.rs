use face_a_face::Face;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::table::face_art;
use crate::ui::widgets::{Icon, Span};

/// What each face of the die would deal, if the player to act attacked.
#[component]
pub fn FaceDamages() -> impl IntoView {
    view! { <div class="face-damages">{Face::ALL.into_iter().map(|face| view! { <FaceDamage face /> }).collect_view()}</div> }
}

#[component]
fn FaceDamage(face: Face) -> impl IntoView {
    let store = use_store();
    let damage = store.table_text(move |_, table| {
        table.arena().map_or(0, |arena| arena.blow(Some(face)).damage).to_string()
    });
    view! {
        <div class="face-damage" role="img" aria-label=store.worded(move |words| words.fill(Phrase::FaceDeals, &[&face.pips(), &damage.get()]))>
            <Icon class="small-die" name=face_art(face) />
            <Span text=damage />
        </div>
    }
}
