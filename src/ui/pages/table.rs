use face_a_face::{Action, GameKind, Outcome, Player};
use leptos::prelude::*;

use super::notices::TableNotice;
use super::top_bar::TableBar;
use crate::controller::{Attempt, Controller, PuzzleState, Route, Table};
use crate::scorebook::{PuzzleBook, Tip};
use crate::text::Phrase;
use crate::ui::arena::{ArenaGuide, MapGrid};
use crate::ui::dice::DiceBoard;
use crate::ui::people::name_hook;
use crate::ui::puzzles::{Celebration, PuzzleBar, PuzzleTitle};
use crate::ui::review::ReviewPanel;
use crate::ui::store::{selector, use_store};
use crate::ui::table::{ActionBar, CoachLine, CombatLog, PlayerPanel, StatusLine, WinnerCard};
use crate::ui::widgets::mark;

/// Any table: a game in play, a replay, a practice or a puzzle.
#[component]
pub fn TablePage() -> impl IntoView {
    let store = use_store();
    let kind = store.on_table(|table| Some(table.game.kind()));
    view! { <div class="room">{move || kind.get().map(|kind| view! { <Tabletop kind /> })}</div> }
}

#[component]
fn Tabletop(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let hook = move |read: fn(&Table) -> Option<&'static str>| store.on_table(read);
    let is_reviewing = store.on_table(Table::is_reviewing);
    let has_result = store.on_table(|table| {
        table.outcome().is_some() && !table.is_reviewing() && table.attempt().is_none()
    });
    let title = store.text(move |words, controller| {
        words.say(if controller.route == Route::Puzzles {
            Phrase::Puzzles
        } else {
            Phrase::of_game(kind)
        })
    });
    let start =
        store.table_text(|_, table| table.attempt().map(Attempt::start_query).unwrap_or_default());
    let solver = store.table_text(|words, table| {
        table.attempt().map(|it| name_hook(words.name(it.solver()))).unwrap_or_default()
    });
    view! {
        <main
            class=format!("table {}", kind.code())
            data-phase=hook(|table| Some(phase(table)))
            data-turn=hook(|table| Some(table.turn().code()))
            data-winner=hook(|table| table.outcome().and_then(Outcome::winner).map(Player::code))
            data-busy=selector(move || mark(store.is_busy()))
            data-reviewing=hook(|table| mark(table.is_reviewing()))
            data-puzzle=hook(puzzle_state)
            data-start=move || Some(start.get()).filter(|start| !start.is_empty())
            data-solver=move || Some(solver.get()).filter(|name| !name.is_empty())
            data-book=hook(|table| (table.attempt()?.book()? == PuzzleBook::First).then_some("first"))
            data-coached=store.select(|controller| mark(has_coach_line(controller)))
            data-facing=store.select(facing)
            data-tip=store.select(|controller| controller.tip().map(tip_code))
        >
            <h1 class="unseen" tabindex="-1" prop:textContent=title></h1>
            <TableBar kind />
            <PlayerPanel kind player=Player::One />
            <PlayerPanel kind player=Player::Two />
            <div class="stage">
                {match kind {
                    GameKind::Dice => view! { <DiceBoard /> }.into_any(),
                    GameKind::Arena => view! { <MapGrid /> }.into_any(),
                }}
                <Show when=move || has_result.get()>
                    <WinnerCard />
                </Show>
                <Celebration />
            </div>
            <Show when=move || !is_reviewing.get() fallback=ReviewPanel>
                <Seat kind />
            </Show>
        </main>
    }
}

/// What the player to move reads and presses. Face to face, it turns around as one piece.
#[component]
fn Seat(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let is_puzzle = store.on_table(|table| table.attempt().is_some());
    let has_coach = store.select(has_coach_line);
    let guide = move || (kind == GameKind::Arena).then(ArenaGuide);
    view! {
        <div class="seat" data-guide=store.on_table(guide_width)>
            <div class="talk">
                <StatusLine />
                <TableNotice />
            </div>
            <div class="guide">
                <Show when=move || is_puzzle.get() fallback=guide>
                    <PuzzleTitle />
                </Show>
            </div>
            <Show when=move || is_puzzle.get() fallback=move || view! { <ActionBar kind /> }>
                <PuzzleBar />
            </Show>
            <div class="notes">
                <Show when=move || has_coach.get()>
                    <CoachLine />
                </Show>
                <CombatLog />
            </div>
        </div>
    }
}

fn has_coach_line(controller: &Controller) -> bool {
    controller.table.as_ref().is_some_and(|table| table.is_coached || table.attempt().is_some())
}

/// On a phone the guide shares a row with the log's last step. This is how much of it the guide needs.
fn guide_width(table: &Table) -> Option<&'static str> {
    if table.attempt().is_some() || table.position().check(Action::CallDraw).is_ok() {
        Some("whole")
    } else {
        table.offers_to_fight_it_out().then_some("part")
    }
}

fn phase(table: &Table) -> &'static str {
    match table.arena() {
        _ if table.outcome().is_some() => "over",
        None => "play",
        Some(arena) if arena.fight().is_some() => "fight",
        Some(_) => "move",
    }
}

fn puzzle_state(table: &Table) -> Option<&'static str> {
    Some(match table.attempt()?.state {
        PuzzleState::Open => "open",
        PuzzleState::Missed => "missed",
        PuzzleState::Solved => "solved",
    })
}

/// Face to face, the player whom the controls are turned toward. At the end it is the loser, since
/// the card faces the winner.
fn facing(controller: &Controller) -> Option<&'static str> {
    let table = controller.table.as_ref().filter(|table| !table.is_reviewing())?;
    let is_between_people = table.sides.0.iter().all(|who| who.level().is_none());
    let toward = table.outcome().and_then(Outcome::winner).map_or(table.turn(), Player::other);
    (controller.shelf.settings.face_to_face && is_between_people).then_some(toward.code())
}

const fn tip_code(tip: Tip) -> &'static str {
    match tip {
        Tip::Roll => "roll",
        Tip::Stake => "stake",
        Tip::Cells => "cells",
        Tip::Weapon => "weapon",
        Tip::Attack => "attack",
    }
}
