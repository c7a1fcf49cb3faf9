use face_a_face::arena::Cell;
use face_a_face::arena::solver::Verdict;
use face_a_face::{Player, Prospect};
use leptos::prelude::*;

use super::WeaponTile;
use super::cell_view::{CellView, Contents};
use crate::text::in_a_hundred;
use crate::ui::store::{selector, use_store};
use crate::ui::table::weapon_art;
use crate::ui::widgets::{Icon, mark};

#[component]
pub fn MapCell(cell: Cell, view: ReadSignal<CellView>) -> impl IntoView {
    let store = use_store();
    let contents = selector(move || view.get().contents);
    view! {
        <div
            role="gridcell"
            data-cell=cell.to_string()
            data-label=edge_label(cell)
            tabindex=move || if view.get().is_tab_stop { "0" } else { "-1" }
            aria-label=store.worded(move |words| view.get().name(cell, words))
            data-rock=move || mark(view.get().contents.is_rock)
            data-water=move || mark(view.get().is_water)
            data-weapon=move || view.get().contents.weapon.map(|weapon| weapon.damage().to_string())
            data-occupant=move || view.get().occupant.map(|(player, _)| player.code())
            data-reachable=move || mark(view.get().open_to.is_some())
            data-side=move || view.get().open_to.map(Player::code)
            data-cues=move || view.get().cues()
        >
            {move || Some(contents.get()).filter(|&contents| contents != Contents::default()).map(|contents| view! { <Inside cell contents /> })}
        </div>
    }
}

#[component]
fn Inside(cell: Cell, contents: Contents) -> impl IntoView {
    let Contents { is_rock, weapon, sinking, variant, prospect, risks_stranding } = contents;
    let rock = ["rock-1", "rock-2", "rock-3"][usize::from(cell.column() + 2 * cell.row()) % 3];
    let verdict = match prospect {
        // The odds already count the risk of being stranded.
        Some(Prospect::Chance(_)) => None,
        _ if risks_stranding => Some("danger"),
        Some(Prospect::Forced(Verdict::Win(_))) => Some("wins"),
        Some(Prospect::Forced(Verdict::Loss(_))) => Some("loses"),
        Some(Prospect::Forced(Verdict::Open)) => Some("holds"),
        None => None,
    };
    let odds = if let Some(Prospect::Chance(chance)) = prospect {
        Some(in_a_hundred(chance))
    } else {
        None
    };
    let icon = |class, name: Option<&'static str>| name.map(|name| view! { <Icon class name /> });
    view! {
        {icon("rock", is_rock.then_some(rock))}
        {icon("sinking", sinking.map(weapon_art))}
        {weapon.map(|weapon| view! { <WeaponTile weapon variant /> })}
        {odds.map(|odds| view! { <span class="odds">{odds.to_string()}</span> })}
        {icon("verdict", verdict)}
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
