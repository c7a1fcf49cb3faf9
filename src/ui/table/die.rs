use face_a_face::Face;
use leptos::prelude::*;

use super::face_art;
use crate::controller::{Activity, Table};
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, mark};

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
    let side = |face| {
        view! {
            <div class="side">
                <Icon class="pips" name=face_art(face) />
                <Icon class="pips emblem" name="emblem" />
            </div>
        }
    };
    view! {
        <div
            class="die"
            role="img"
            aria-label=name
            data-die=store.on_table(|table| face(table).map(code))
            data-rolling=store.on_table(|table| mark(throw(table).is_some()))
        >
            <div class="tilt">
                <div class="cube" data-up=store.on_table(|table| throw(table).or_else(|| face(table)).map(code))>
                    {Face::ALL.into_iter().map(side).collect_view()}
                </div>
            </div>
        </div>
    }
}
