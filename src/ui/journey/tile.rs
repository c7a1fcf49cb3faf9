use leptos::prelude::*;

use super::StopPicture;
use crate::controller::Route;
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Span, Tile};
use crate::view::journey::{JourneyTileView, TravellerView};

/// The way in, with each person's next stop.
#[component]
pub fn JourneyTile() -> impl IntoView {
    let store = use_store();
    let view = store.watch(JourneyTileView::of);
    view! {
        <Tile to=Route::Journey picture="trail-map" name=store.say(Phrase::Journey)>
            <span class="travellers">
                {move || view.get().travellers.into_iter().map(|view| view! { <Traveller view /> }).collect_view()}
            </span>
        </Tile>
    }
}

#[component]
fn Traveller(view: TravellerView) -> impl IntoView {
    view! {
        <span class="next-stop" title=view.label.clone()>
            <Portrait face=view.face />
            <span class="ahead"><StopPicture picture=view.picture /></span>
            <Span class="unseen" text=view.label.clone() />
        </span>
    }
}
