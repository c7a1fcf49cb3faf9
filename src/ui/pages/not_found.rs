use leptos::prelude::*;

use crate::controller::Route;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::top_bar::{HomeLink, PageBar};
use crate::ui::widgets::{Icon, Line, Link, Span, mark};

#[component]
pub fn NotFoundPage() -> impl IntoView {
    let store = use_store();
    view! {
        <PageBar>
            <HomeLink />
        </PageBar>
        <main class="not-found" data-busy=move || mark(store.is_busy())>
            <Icon class="logo" name="face-1" />
            <h1 tabindex="-1" prop:textContent=store.say(Phrase::NotFound)></h1>
            <Line text=store.say(Phrase::NotFoundHint) />
            <Link to=Route::Home class="button primary">
                <Span text=store.say(Phrase::BackHome) />
            </Link>
        </main>
    }
}
