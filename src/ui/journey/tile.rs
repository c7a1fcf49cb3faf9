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
                <For each=move || view.read().travellers.clone() key=TravellerView::clone let:traveller>
                    <span class="next-stop" title=traveller.label.clone()>
                        <Portrait face=traveller.face />
                        <span class="ahead"><StopPicture picture=traveller.picture /></span>
                        <Span class="unseen" text=traveller.label.clone() />
                    </span>
                </For>
            </span>
        </Tile>
    }
}
