//! What moves above the floor. The cells' names say all of it, so screen readers skip it.

use face_a_face::Player;
use face_a_face::arena::{Cell, Walk};
use leptos::prelude::*;

use super::likeness::Likeness;
use crate::controller::{Activity, Table};
use crate::text::Phrase;
use crate::ui::store::{selector, use_store};
use crate::ui::table::weapon_art;
use crate::ui::widgets::{Art, Icon, Span, mark};

#[component]
pub fn Pieces(is_fighting: Memo<bool>) -> impl IntoView {
    let store = use_store();
    let aimed = store.on_table(|table| Some((table.aimed_walk()?, table.turn())));
    let is_stranded =
        store.on_table(|table| table.arena().is_some_and(|arena| arena.stranded().is_some()));
    view! {
        <div class="pieces" aria-hidden="true" data-away=move || mark(is_fighting.get())>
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
pub(super) fn place(cell: Cell) -> String {
    format!("{}00% {}00%", cell.column(), cell.row())
}

fn cell_of(table: &Table, player: Player) -> Cell {
    table.board().map(|board| board.cell_of(player)).unwrap_or_default()
}

/// Which way a fighter standing on `cell` turns, to face the rival.
fn looks(table: &Table, player: Player, cell: Cell) -> &'static str {
    if cell_of(table, player.other()).column() < cell.column() { "left" } else { "right" }
}

#[component]
fn Fighter(player: Player) -> impl IntoView {
    let store = use_store();
    let weapon = move |table: &Table| {
        weapon_art(table.board().map(|board| board.weapon_of(player)).unwrap_or_default())
    };
    view! {
        <div
            class="piece fighter"
            data-side=player.code()
            data-pose=store.on_table(move |table| pose(table, player))
            data-looks=store.on_table(move |table| looks(table, player, cell_of(table, player)))
            style:translate=store.table_text(move |_, table| place(cell_of(table, player)))
        >
            <div class="figure">
                <Likeness class="body" player />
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
        {crossed.map(|stride| view! { <div class="piece footprint" data-side=player.code() style:translate=at(stride.cell)></div> }).collect_view()}
        <div
            class="piece ghost"
            data-side=player.code()
            data-clash=mark(walk.makes_contact())
            data-looks=use_store().on_table(move |table| looks(table, player, walk.destination()))
            style:translate=at(walk.destination())
        >
            <div class="figure">
                <Likeness class="body" player />
                <Icon class="held" name=weapon_art(walk.weapon()) />
            </div>
        </div>
    }
}
