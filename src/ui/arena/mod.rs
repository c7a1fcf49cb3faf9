//! The arena's part of the table.

mod board;
mod cell;
mod duellist;
mod fight_stage;
mod guide;
mod map_grid;
mod pieces;
mod weapon_tile;

pub use board::ArenaBoard;
pub use guide::ArenaGuide;

#[leptos::component]
pub fn WeaponTile(
    weapon: face_a_face::arena::Weapon,
    variant: face_a_face::arena::Variant,
) -> impl leptos::IntoView {
    let view = crate::view::table::WeaponView::new(weapon, variant);
    leptos::view! { <weapon_tile::WeaponTile view /> }
}
