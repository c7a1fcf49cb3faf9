use face_a_face::Face;
use leptos::prelude::*;

use super::face_art;
use crate::controller::{Activity, Table};
use crate::text::Phrase;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Art, mark};

/// The face on which the die last landed. Before the first roll there is none.
fn face(table: &Table) -> Option<Face> {
    table.shown_entries().iter().rev().find_map(|entry| entry.step.face)
}

/// While the die is in the air, the face on which it will land.
fn throw(table: &Table) -> Option<Face> {
    table.coming().filter(|_| table.activity == Activity::Throwing)?.step.face
}

const fn code(face: Face) -> &'static str {
    ["1", "2", "3", "4", "5", "6"][face.pips() as usize - 1]
}

/// The cube that both games roll. Its hook and its name keep the old face until it has landed.
/// Until it has been rolled, it shows the game's emblem.
#[component]
pub fn Die() -> impl IntoView {
    let store = use_store();
    let name = store.table_text(|words, table| match (throw(table), face(table)) {
        (Some(_), _) => words.say(Phrase::DieRolling),
        (None, Some(face)) => words.fill(Phrase::DieShows, &[&face.pips()]),
        (None, None) => words.say(Phrase::DieUnrolled),
    });
    let landed = store.on_table(face);
    let thrown = store.on_table(throw);
    let up = selector(move || thrown.get().or(landed.get()));
    let side = move |face| {
        let art = selector(move || up.get().map_or("emblem", |_| face_art(face)));
        // The light falls on a side once it has landed: any sooner would give the roll away.
        let is_lit = selector(move || mark(landed.get().unwrap_or(Face::ALL[0]) == face));
        view! {
            <div class="side" data-lit=is_lit>
                <Art class="pips" name=art />
            </div>
        }
    };
    view! {
        <div
            class="die"
            role="img"
            aria-label=name
            data-die=move || landed.get().map(code)
            data-brisk=store.on_table(|table| mark(table.is_brisk()))
            data-rolling=move || mark(thrown.get().is_some())
        >
            <div class="tilt">
                <div class="cube" data-up=move || up.get().map(code)>
                    {Face::ALL.into_iter().map(side).collect_view()}
                </div>
            </div>
        </div>
    }
}
