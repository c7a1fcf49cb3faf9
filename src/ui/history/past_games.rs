use std::sync::Arc;

use face_a_face::Player;
use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput, HistoryInput, Route};
use crate::scorebook::{Id, PastGame};
use crate::text::{Phrase, joined, language_code};
use crate::ui::browser::calendar;
use crate::ui::people::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Each, Heading, Line, Link, Span};

#[component]
pub fn PastGames() -> impl IntoView {
    let store = use_store();
    let listed = store.select(|controller| {
        controller.history.games.iter().flatten().map(|game| game.played.id.0).collect::<Vec<_>>()
    });
    let total = store.select(|controller| controller.history.records.games);
    let row = move |id: Id| {
        let game = store.peek(|controller, _| {
            controller.history.games.iter().flatten().find(|game| game.played.id == id).cloned()
        });
        game.map(|past| view! { <Row past /> })
    };
    view! {
        <section class="sheet games">
            <Heading text=store.worded(move |words| words.fill(Phrase::PastGames, &[&total.get()])) />
            <Show when=move || total.get() == 0>
                <Line class="note" text=store.say(Phrase::NoGamesYet) />
            </Show>
            <ol>
                <Each keys=listed row=Callback::new(move |id| row(Id(id)).into_any()) />
            </ol>
            <Show when=move || { listed.read().len() < total.get() }>
                <Button action="more" label=store.say(Phrase::OlderGames) on_press=store.sender(HistoryInput::More) />
            </Show>
        </section>
    }
}

#[component]
fn Row(past: Arc<PastGame>) -> impl IntoView {
    let store = use_store();
    let game = Arc::new(past.replay()?);
    let (played, winner, options) = (past.played.clone(), past.winner(), game.options());
    let (first, sides) = (winner.unwrap_or(Player::One), played.sides.clone());
    let result = store.worded(move |words| {
        let [one, other] = [first, first.other()]
            .map(|player| words.who_exactly(&past.played.sides[player], player));
        words.fill(if winner.is_some() { Phrase::Beat } else { Phrase::Drew }, &[&one, &other])
    });
    let details = store.worded(move |words| {
        joined(
            &[
                Some(words.options(options)),
                Some(calendar::format(played.finished, language_code(words.language))),
            ],
            " · ",
        )
    });
    let [winners_face, other_face] =
        [first, first.other()].map(|seat| view! { <Portrait who=sides[seat].clone() seat /> });
    let share = DialogInput::Open(Dialog::Share { game, sides });
    Some(view! {
        <li data-game=format!("/{}?{}", played.kind.code(), played.game)>
            <Link to=Route::History query=format!("game={}", played.id.0) class=if winner.is_some() { "past won" } else { "past" }>
                <span class="faces">{winners_face} {other_face}</span>
                <Span class="result" text=result />
                <Span class="note" text=details />
            </Link>
            <Button action="share" icon="share" class="tool" label=store.say(Phrase::Share) on_press=store.sender(share) />
            <Button
                action="delete"
                icon="trash"
                class="tool"
                label=store.say(Phrase::Delete)
                on_press=store.sender(DialogInput::Open(Dialog::DeleteGame(played.id)))
            />
        </li>
    })
}
