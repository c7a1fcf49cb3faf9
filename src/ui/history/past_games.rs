use std::sync::Arc;

use face_a_face::Player;
use leptos::prelude::*;

use crate::controller::{Controller, Dialog, DialogInput, HistoryInput, Route};
use crate::scorebook::{Id, PastGame, Who};
use crate::text::{Phrase, joined, language_code};
use crate::ui::browser::{address, calendar, place};
use crate::ui::people::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Each, Heading, Icon, Line, Link, Span};

#[component]
pub fn PastGames() -> impl IntoView {
    let store = use_store();
    let listed = store.select(|controller| {
        controller.history.games.iter().flatten().map(|game| game.played.id.0).collect::<Vec<_>>()
    });
    let has_more = store.select(|controller| controller.history.has_more);
    let title = store.text(|words, Controller { history, .. }| match history.person {
        Some(id) => words.fill(Phrase::GamesOf, &[&words.who_briefly(&Who::Person(id))]),
        None => words.fill(Phrase::PastGames, &[&words.thousands(history.records.games)]),
    });
    let row = move |id: Id| {
        let game = store.peek(|controller, _| controller.history.listed_game(id).cloned());
        game.map(|past| view! { <Row past /> })
    };
    view! {
        <section class="sheet games">
            <Heading text=title />
            <Show when=move || listed.read().is_empty()>
                <Line class="note" text=store.say(Phrase::NoGamesYet) />
            </Show>
            <ol>
                <Each keys=listed row=Callback::new(move |id| row(Id(id)).into_any()) />
            </ol>
            <Show when=move || has_more.get()>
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
    let result = store.worded(move |words| words.result(&past));
    let details = store.worded(move |words| {
        joined(
            &[
                Some(words.options(options)),
                played.cup.map(|_| words.say(Phrase::InCup)),
                played.coached.then(|| words.say(Phrase::WithCoach)),
                Some(calendar::format(played.finished, language_code(words.language))),
            ],
            " · ",
        )
    });
    let [winners_face, other_face] =
        [first, first.other()].map(|seat| view! { <Portrait who=sides[seat].clone() seat /> });
    let (row, query) = (format!("game-{}", played.id.0), format!("game={}", played.id.0));
    let (link, replay) = (format!("#{row} a"), query.clone());
    let on_follow = Callback::new(move |()| {
        place::leave_from(link.clone());
        address::go(Route::History, &replay);
    });
    Some(view! {
        <li id=row data-game=format!("/{}?{}", played.kind.code(), played.game)>
            <Link to=Route::History query on_follow class=if winner.is_some() { "past won" } else { "past" }>
                <span class="faces">{winners_face} {other_face} {played.coached.then(|| view! { <Icon class="icon coached" name="coach" /> })}</span>
                <Span class="result" text=result />
                <Span class="note" text=details />
            </Link>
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
