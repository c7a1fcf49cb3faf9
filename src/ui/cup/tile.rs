use leptos::prelude::*;

use super::pairing::Pairing;
use crate::controller::Route;
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Span, Tile};
use crate::view::cup::CupTileView;

#[component]
pub fn CupTile() -> impl IntoView {
    let store = use_store();
    let view = store.watch(CupTileView::of);
    view! {
        <Tile to=Route::Cup picture="cup" name=store.say(Phrase::Cup)>
            <Span class="unseen" text=view.part(|it| it.held.clone()) />
            {move || view.read().holder.map(|face| view! { <Portrait face /> })}
            {move || view.get().next.map(|view| view! { <Pairing view /> })}
        </Tile>
    }
}
