use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::route::Route;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Line, RouteLink, Span};

#[component]
pub fn NotFoundPage() -> AnyView {
    let store = use_store();
    view! {
        <main class="home">
            <Icon class="logo astray" name="face-1" />
            <h1 tabindex="-1" prop:textContent=store.say(Phrase::NotFound)></h1>
            <Line class="tagline" text=store.say(Phrase::NotFoundHint) />
            <RouteLink to=Route::Home class="button primary">
                <Span text=store.say(Phrase::BackHome) />
            </RouteLink>
        </main>
    }
    .into_any()
}
