//! The home page. index.html has a copy of it that shows while the app loads: keep the two alike.

use face_a_face::puzzle::LADDER_LENGTH;
use face_a_face::{ByPlayer, GameKind, Player, Position};
use leptos::prelude::*;

use super::top_bar::PageBar;
use crate::controller::{Dialog, Input, Route};
use crate::scorebook::{PuzzleId, SavedGame};
use crate::text::{Phrase, Words, joined};
use crate::ui::browser::address;
use crate::ui::browser::loader::{self, Installation};
use crate::ui::store::use_store;
use crate::ui::widgets::{Art, Button, Icon, Line, Link, Span};

#[component]
pub fn HomePage() -> impl IntoView {
    let store = use_store();
    view! {
        <PageBar>
            <Install />
        </PageBar>
        <main class="home">
            <Icon class="logo" name="logo" />
            <h1 tabindex="-1" translate="no" prop:textContent=store.say(Phrase::AppName)></h1>
            <Line class="tagline" text=store.say(Phrase::Tagline) />
            <div class="boxes">
                <GameBox kind=GameKind::Dice cover="cover-dice" blurb=Phrase::DiceBlurb />
                <GameBox kind=GameKind::Arena cover="cover-arena" blurb=Phrase::ArenaBlurb />
                <Extras />
            </div>
        </main>
    }
}

#[component]
fn Install() -> impl IntoView {
    let store = use_store();
    let installation = RwSignal::new(loader::installation());
    let listener = window_event_listener_untyped(loader::CHANGE_EVENT, move |_| {
        installation.set(loader::installation())
    });
    on_cleanup(move || listener.remove());
    let install = Callback::new(move |()| match installation.get_untracked() {
        Installation::ByHand => store.send(Input::Open(Dialog::InstallByHand)),
        Installation::Prompt | Installation::Unavailable => loader::install(),
    });
    view! {
        <Show when=move || installation.get() != Installation::Unavailable>
            <Button action="install" icon="install" label=store.say(Phrase::Install) on_press=install />
        </Show>
    }
}

#[component]
fn GameBox(kind: GameKind, cover: &'static str, blurb: Phrase) -> impl IntoView {
    let store = use_store();
    let state = store.text(move |words, controller| {
        controller
            .shelf
            .under_way(kind)
            .and_then(|saved| standing(words, saved))
            .unwrap_or_else(|| words.say(blurb))
    });
    let invitation = store.text(move |words, controller| {
        controller.shelf.under_way(kind).map(|_| words.say(Phrase::Resume)).unwrap_or_default()
    });
    // The game's own address would show the last game's result.
    let play = Callback::new(move |()| {
        let last = store.peek(|controller, _| {
            let last = controller.shelf.game(kind).filter(|saved| saved.game.ending().is_some())?;
            Some(last.game.seating().computer.is_some())
        });
        last.map_or_else(
            || address::go(Route::Game(kind), ""),
            |alone| store.send(Input::QuickStart { kind, alone }),
        );
    });
    let start = move |alone| store.sender(Input::QuickStart { kind, alone });
    view! {
        <section class="box">
            <Link to=Route::Game(kind) class="lid" on_follow=play>
                <Icon class="cover" name=cover />
                <h2 prop:textContent=store.say(Phrase::of_game(kind))></h2>
                <Line text=state />
                <Span class="resume" text=invitation />
            </Link>
            <Button action="two-players" icon="people" class="primary" label=store.say(Phrase::TwoPlayers) on_press=start(false) />
            <Button action="alone" icon="computer" class="second" label=store.say(Phrase::Alone) on_press=start(true) />
        </section>
    }
}

/// Who is playing, and their scores or their health.
fn standing(words: &Words, saved: &SavedGame) -> Option<String> {
    let score = |player: Player| match saved.game.position() {
        Position::Dice(dice) => dice.global(player),
        Position::Arena(arena) => arena.health(player).into(),
    };
    Some(words.score(Phrase::ScoreLine, saved.sides.as_ref()?, ByPlayer::from_fn(score)))
}

#[component]
fn Extras() -> impl IntoView {
    let store = use_store();
    let daily = store.text(|words, controller| {
        let (progress, today) = (&controller.shelf.progress, controller.today);
        let streak = Some(progress.streak(today)).filter(|&days| days > 1);
        let result = progress.is_solved(PuzzleId::Day(today));
        let result = words.say(if result { Phrase::Solved } else { Phrase::Unsolved });
        joined(&[Some(result), streak.map(|days| words.fill(Phrase::DayStreak, &[&days]))], " · ")
    });
    let badge = store.select(|controller| {
        match controller.shelf.progress.is_solved(PuzzleId::Day(controller.today)) {
            true => "wins",
            false => "calendar",
        }
    });
    let ladder = store.text(|words, controller| {
        let solved = (1..=LADDER_LENGTH)
            .filter(|&number| controller.shelf.progress.is_solved(PuzzleId::Ladder(number)));
        words.fill(Phrase::LadderProgress, &[&solved.count(), &LADDER_LENGTH])
    });
    view! {
        <nav class="extras">
            <Link to=Route::Puzzles query="day=today".into() class="extra">
                <Art class="picture" name=badge />
                <Span class="name" text=store.say(Phrase::TodaysPuzzle) />
                <Span text=daily />
            </Link>
            <Link to=Route::Puzzles class="extra">
                <Icon class="picture" name="ladder" />
                <Span class="name" text=store.say(Phrase::Puzzles) />
                <Span text=ladder />
            </Link>
            <Link to=Route::History class="extra">
                <Icon class="picture" name="book" />
                <Span class="name" text=store.say(Phrase::History) />
                <Span text=store.say(Phrase::HistoryBlurb) />
            </Link>
        </nav>
    }
}
