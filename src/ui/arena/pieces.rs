//! What moves above the floor. The cells' names say all of it, so screen readers skip it.

use face_a_face::Player;
use face_a_face::arena::{Cell, Walk};
use leptos::prelude::*;

use crate::controller::{Activity, Table};
use crate::text::Phrase;
use crate::ui::store::{selector, use_store};
use crate::ui::table::{fighter_art, weapon_art};
use crate::ui::widgets::{Art, Icon, Span};

#[component]
pub fn Pieces() -> impl IntoView {
    let store = use_store();
    let aimed = store.on_table(|table| Some((table.aimed_walk()?, table.turn())));
    let is_stranded =
        store.on_table(|table| table.arena().is_some_and(|arena| arena.stranded().is_some()));
    view! {
        <div class="pieces" aria-hidden="true">
            {move || aimed.get().map(|(walk, player)| view! { <Preview walk player /> })}
            <Fighter player=Player::One />
            <Fighter player=Player::Two />
            <Show when=move || is_stranded.get()>
                <Span class="callout" text=store.say(Phrase::StrandedFlash) />
            </Show>
        </div>
    }
}

/// A CSS translation that takes a cell-sized element to `cell`.
fn place(cell: Cell) -> String {
    format!("{}00% {}00%", cell.column(), cell.row())
}

fn cell_of(table: &Table, player: Player) -> Cell {
    table.board().map(|board| board.cell_of(player)).unwrap_or_default()
}

#[component]
fn Fighter(player: Player) -> impl IntoView {
    let store = use_store();
    let looks = move |table: &Table| {
        (cell_of(table, player.other()).column() < cell_of(table, player).column())
            .then_some("left")
    };
    let weapon = move |table: &Table| {
        weapon_art(table.board().map(|board| board.weapon_of(player)).unwrap_or_default())
    };
    view! {
        <div
            class="piece fighter"
            data-side=player.code()
            data-pose=store.on_table(move |table| pose(table, player))
            data-looks=store.on_table(looks)
            style:translate=store.table_text(move |_, table| place(cell_of(table, player)))
        >
            <div class="figure">
                <Icon class="body" name=fighter_art(player) />
                <Art class="held" name=store.on_table(weapon) />
            </div>
        </div>
    }
}

fn pose(table: &Table, player: Player) -> Option<&'static str> {
    let position = table.arena()?;
    let is_mover = position.turn() == player && position.is_moving();
    match table.activity {
        _ if position.health(player) == 0 => Some("fallen"),
        _ if position.stranded() == Some(player) => Some("stranded"),
        Activity::Walking(_) if is_mover => Some("walk"),
        _ => is_mover.then_some("ready"),
    }
}

/// Footprints, then the fighter's ghost with the weapon that they would hold.
#[component]
fn Preview(walk: Walk, player: Player) -> impl IntoView {
    let at = |cell| selector(move || place(cell));
    let crossed = walk.strides().iter().filter(|stride| stride.cell != walk.destination());
    view! {
        {crossed.map(|stride| view! { <div class="piece footprint" style:translate=at(stride.cell)></div> }).collect_view()}
        <div class="piece ghost" style:translate=at(walk.destination())>
            <Icon class="body" name=fighter_art(player) />
            <Icon class="held" name=weapon_art(walk.weapon()) />
            {walk.makes_contact().then(|| view! { <Icon class="clash" name="clash" /> })}
        </div>
    }
}
