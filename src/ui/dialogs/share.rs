use face_a_face::{Game, GameKind, Seating, link};
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::browser::share::{Shared, share};
use crate::ui::live::{spawn, text, when};
use crate::ui::route::Route;
use crate::ui::store::{Store, Table};
use crate::ui::widgets::{Button, Line};

pub fn body(store: Store, table: &'static Table) -> AnyView {
    let (result, last_url) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let button = move |action, label, query: fn(&Game) -> String| {
        let on_click = Box::new(move || {
            let origin = window().location().origin().unwrap_or_default();
            let url =
                [&origin, &Route::Game(table.kind).path(), "?", &table.with_game(query)].concat();
            spawn(async move {
                let (message, url) = match share(&url).await {
                    Shared::BySheet => return,
                    Shared::Copied => (Phrase::LinkCopied, String::new()),
                    Shared::Refused => (Phrase::CopyByHand, url),
                };
                // The dialog may have closed meanwhile.
                result.try_set(store.words().say(message));
                last_url.try_set(url);
            });
        });
        view! { <Button action=action icon="share" class="primary" label=store.say(label) on_click=on_click /> }.into_any()
    };
    let url_field = move || {
        let name = store.label(Phrase::Link);
        view! { <input type="text" readonly="" aria-label=name prop:value=text(move || last_url.get()) /> }.into_any()
    };
    view! {
        <Line text=store.say(Phrase::ShareHint) />
        {button("share-game", Phrase::ShareGame, link::write)}
        {when(move || table.kind == GameKind::Arena, move || button("share-map", Phrase::ShareMap, map_only))}
        <p class="result" role="status" prop:textContent=text(move || result.get())></p>
        {when(move || !last_url.get().is_empty(), url_field)}
    }
    .into_any()
}

/// The same start for two people. Who moves first stays, since the map's fairness depends on it.
fn map_only(game: &Game) -> String {
    link::write(&Game::new(game.setup(), Seating { computer: None, ..game.seating() }))
}
