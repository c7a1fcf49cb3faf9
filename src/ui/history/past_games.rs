use leptos::prelude::*;

use crate::controller::{HistoryInput, Route};
use crate::text::Phrase;
use crate::ui::browser::{address, place};
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Heading, Icon, Line, Link, Span, mark};
use crate::view::history::{PastGameView, PastGamesView};

#[component]
pub fn PastGames() -> impl IntoView {
    let store = use_store();
    let view = store.watch(PastGamesView::of);
    view! {
        <section class="sheet past-games">
            <Heading text=view.part(|it| it.heading.clone()) />
            <Show when=move || view.read().games.is_empty()>
                <div class="no-games">
                    <Icon class="picture" name="book" />
                    <Line text=store.say(Phrase::NoGamesYet) />
                </div>
            </Show>
            <ol>
                <For each=move || view.get().games key=PastGameView::clone let:game>
                    <PastGame game />
                </For>
            </ol>
            <Show when=move || view.read().has_more>
                <Button action="more" label=store.say(Phrase::OlderGames) on_press=store.sender(HistoryInput::More) />
            </Show>
        </section>
    }
}

/// The whole row opens its replay, where it can be shared or deleted.
#[component]
fn PastGame(game: PastGameView) -> impl IntoView {
    let PastGameView {
        id,
        link,
        replay,
        faces: [first, second],
        is_draw,
        result,
        details,
        when,
        picture,
    } = game;
    let row = format!("game-{}", id.0);
    let (selector, query) = (format!("#{row} a"), replay.clone());
    let on_follow = Callback::new(move |()| {
        place::leave_from(selector.clone());
        address::go(Route::History, &replay);
    });
    view! {
        <li id=row data-game=link data-drawn=mark(is_draw)>
            <Link to=Route::History query on_follow class="past">
                <span class="two-faces"><Portrait face=first /> <Portrait face=second /></span>
                <Span class="outcome" text=result />
                <span class="note"><Span text=details /> " " <Span text=when /></span>
                <Icon class="picture" name=picture />
            </Link>
        </li>
    }
}
