use leptos::prelude::*;

use super::pairing::Pairing;
use crate::controller::Route;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::Link;
use crate::view::cup::{FixturesView, PlayedView};

#[component]
pub fn Fixtures(view: ReadSignal<FixturesView>) -> impl IntoView {
    let store = use_store();
    view! {
        <section class="fixtures">
            <Show when=move || !view.read().to_come.is_empty()>
                <h2 prop:textContent=store.say(Phrase::CupGamesToCome)></h2>
                <ol>{move || view.get().to_come.into_iter().map(|view| view! { <li><Pairing view /></li> }).collect_view()}</ol>
            </Show>
            <Show when=move || !view.read().played.is_empty()>
                <h2 prop:textContent=store.say(Phrase::CupGamesPlayed)></h2>
                <ol>
                    <For each=move || view.get().played key=PlayedView::clone let:game>
                        <li><Played game /></li>
                    </For>
                </ol>
            </Show>
        </section>
    }
}

#[component]
fn Played(game: PlayedView) -> impl IntoView {
    let pairing = move || view! { <Pairing view=game.pairing is_decided=true /> };
    match game.replay {
        Some(query) => {
            view! { <Link to=Route::History query class="replay">{pairing()}</Link> }.into_any()
        }
        None => pairing().into_any(),
    }
}
