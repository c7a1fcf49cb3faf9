use face_a_face::Face;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::live::{attr, mark};
use crate::ui::store::{Table, use_store};
use crate::ui::widgets::Icon;

pub const fn face_art(face: Face) -> &'static str {
    ["face-1", "face-2", "face-3", "face-4", "face-5", "face-6"][face.pips() as usize - 1]
}

/// The cube that both games roll. Its hook and its name keep the old face until it has landed.
#[component]
pub fn Die(table: &'static Table) -> AnyView {
    let store = use_store();
    let name = attr(move || {
        let scene = table.scene();
        let phrase = if scene.throw.is_some() { Phrase::DieRolling } else { Phrase::DieShows };
        Some(store.words().fill(phrase, &[&scene.face.pips()]))
    });
    let landing =
        attr(move || Some(table.scene().throw.unwrap_or(table.scene().face).pips().to_string()));
    let sides = Face::ALL.map(|face| {
        view! {
            <div class="side">
                <Icon class="pips" name=face_art(face) />
            </div>
        }
        .into_any()
    });
    view! {
        <div
            class="die"
            role="img"
            aria-label=name
            data-die=attr(move || Some(table.scene().face.pips().to_string()))
            data-rolling=mark(move || table.scene().throw.is_some())
        >
            <div class="tilt">
                <div class="cube" data-up=landing>
                    {sides.into_iter().collect::<Vec<_>>()}
                </div>
            </div>
        </div>
    }
    .into_any()
}
