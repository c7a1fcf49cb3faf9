use face_a_face::Player;
use face_a_face::arena::Cell;
use leptos::prelude::*;

use super::weapon_tile::WeaponTile;
use crate::ui::store::Parts;
use crate::ui::widgets::{Icon, mark};
use crate::view::table::CellView;

#[component]
pub fn MapCell(
    cell: Cell,
    view: ReadSignal<CellView>,
    tab_stop: Selector<Option<Cell>>,
) -> impl IntoView {
    let contents = view.part(|it| (it.weapon, it.sinking, it.risks_stranding));
    let draw_contents = move || {
        let (weapon, sinking, risks_stranding) = contents.get();
        view! {
            {weapon.map(|view| view! { <WeaponTile view /> })}
            {sinking.map(|name| view! { <Icon class="sinking" name /> })}
            {risks_stranding.then(|| view! { <Icon class="peril" name="danger" /> })}
        }
    };
    view! {
        <div
            role="gridcell"
            data-cell=cell.to_string()
            data-label=edge_label(cell)
            tabindex=move || if tab_stop.selected(&Some(cell)) { "0" } else { "-1" }
            aria-label=move || view.read().name(cell)
            data-rock=move || mark(view.read().is_rock)
            data-water=move || mark(view.read().is_water)
            data-weapon=move || view.read().weapon.map(|weapon| weapon.damage)
            data-occupant=move || view.read().occupant.map(Player::code)
            data-reachable=move || mark(view.read().open_to.is_some())
            data-side=move || view.read().open_to.map(Player::code)
            data-cues=move || view.read().cues()
        >
            {draw_contents}
        </div>
    }
}

/// Coordinates along two edges, since the log and the coach name cells.
fn edge_label(cell: Cell) -> Option<String> {
    let mut name = cell.to_string();
    match (cell.column(), cell.row()) {
        (0, 0) => Some(name),
        (0, _) => Some(name.split_off(1)),
        (_, 0) => Some(name.remove(0).into()),
        _ => None,
    }
}
