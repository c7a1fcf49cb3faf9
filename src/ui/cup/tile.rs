use leptos::prelude::*;

use super::crown::Bust;
use super::next::Pairing;
use crate::controller::Route;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Link, Span};

/// On Home: the holder beside the cup, and the two who play next.
#[component]
pub fn CupTile() -> impl IntoView {
    let store = use_store();
    let (holder, next) =
        (store.select(|controller| controller.holder().cloned()), store.next_sides());
    let held = store.worded(move |words| {
        holder
            .get()
            .map(|who| words.fill(Phrase::CupHeldBy, &[&words.who_briefly(&who)]))
            .unwrap_or_default()
    });
    view! {
        <Link to=Route::Cup class="extra cup-tile">
            <span class="picture" aria-hidden="true">
                <Icon class="prize" name="cup" />
                {move || holder.get().map(|who| view! { <Bust who /> })}
            </span>
            <Span class="name" text=store.say(Phrase::Cup) />
            {move || next.get().map(|sides| view! { <Pairing sides /> })}
            <Span class="unseen" text=held />
            <Span class="unseen" text=store.next_in_words() />
        </Link>
    }
}
