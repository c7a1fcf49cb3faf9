use face_a_face::Face;
use leptos::prelude::*;

use crate::ui::store::Parts;
use crate::ui::widgets::{Art, mark};
use crate::view::table::{DieView, face_art};

/// The cube that both games roll. Its hook keeps the old face until it has landed. Until it has been
/// rolled, it shows the game's emblem.
#[component]
pub fn Die(#[prop(into)] view: Signal<DieView>) -> impl IntoView {
    let landed = view.part(|it| it.landed);
    let up = view.part(|it| it.thrown.or(it.landed));
    let side = move |face| {
        // The light falls on a side once it has landed: any sooner would give the roll away.
        let is_lit = landed.part(move |landed| mark(landed.unwrap_or(Face::ALL[0]) == face));
        view! {
            <div class="side" data-lit=is_lit>
                <Art class="pips" name=up.part(move |up| up.map_or("emblem", |_| face_art(face))) />
            </div>
        }
    };
    view! {
        <div
            class="die"
            role="img"
            aria-label=view.part(|it| it.name.clone())
            data-die=move || landed.get().map(Face::pips)
            data-brisk=view.part(|it| mark(it.is_brisk))
            data-rolling=view.part(|it| mark(it.thrown.is_some()))
        >
            <div class="tilt">
                <div class="cube" data-up=move || up.get().map(Face::pips)>{Face::ALL.map(side)}</div>
            </div>
        </div>
    }
}
