use face_a_face::Player;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::table_bar::TableBar;
use crate::ui::arena::{ArenaBoard, ArenaGuide};
use crate::ui::coach::CoachLine;
use crate::ui::dice::DiceBoard;
use crate::ui::notices::TableNotice;
use crate::ui::puzzles::{Celebration, PuzzleBar, PuzzleLine, PuzzleTitle};
use crate::ui::review::ReviewPanel;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::table::{ActionBar, CombatLog, PlayerPanel, Prompt, WinnerCard};
use crate::ui::widgets::mark;
use crate::view::table::{
    ActionsView, BoardView, DiceView, PlayerView, PromptView, TableView, WinnerView, durations,
};

/// Any table: a game in play, a replay, a practice or a puzzle.
#[component]
pub fn TablePage() -> impl IntoView {
    let room = NodeRef::<Div>::new();
    room.on_load(|room| {
        for (name, duration) in durations() {
            let _ = HtmlElement::style(&room).set_property(&name, &duration);
        }
    });
    view! {
        <div class="room" node_ref=room>
            <Panel of=TableView::of let:view><Tabletop view /></Panel>
        </div>
    }
}

#[component]
fn Tabletop(view: ReadSignal<TableView>) -> impl IntoView {
    let store = use_store();
    let kind = view.part(|it| it.kind);
    let is_reviewing = view.part(|it| it.is_reviewing);
    let puzzle = move || view.read().puzzle.clone();
    view! {
        <main
            class=move || format!("table {}", kind.get().code())
            data-phase=view.part(|it| it.phase.code())
            data-turn=view.part(|it| it.turn.code())
            data-winner=view.part(|it| it.winner.map(Player::code))
            data-busy=move || mark(store.is_busy())
            data-reviewing=move || mark(is_reviewing.get())
            data-coached=view.part(|it| mark(it.has_coach))
            data-facing=view.part(|it| it.facing.map(Player::code))
            data-puzzle=move || puzzle().map(|it| it.state)
            data-start=move || puzzle().map(|it| it.start)
            data-solver=move || puzzle().map(|it| it.solver)
            data-book=move || puzzle().and_then(|it| it.is_first_steps.then_some("first"))
        >
            <h1 class="unseen" tabindex="-1" prop:textContent=view.part(|it| it.title.clone())></h1>
            <TableBar />
            <Panel of=|screen| PlayerView::of(screen, Player::One) let:view><PlayerPanel view /></Panel>
            <Panel of=|screen| PlayerView::of(screen, Player::Two) let:view><PlayerPanel view /></Panel>
            <div class="stage">
                <Panel of=DiceView::of leads=true let:view><DiceBoard view /></Panel>
                <Panel of=BoardView::of let:view><ArenaBoard view /></Panel>
                <Panel of=WinnerView::of let:view><WinnerCard view /></Panel>
                <Celebration />
            </div>
            <Show when=move || is_reviewing.get() fallback=move || view! { <Seat view /> }>
                <div class="review-slot"><ReviewPanel /></div>
            </Show>
        </main>
    }
}

/// What the player to move reads and presses. Face to face, it turns around as one piece.
#[component]
fn Seat(view: ReadSignal<TableView>) -> impl IntoView {
    let is_puzzle = view.part(|it| it.puzzle.is_some());
    let has_coach = view.part(|it| it.has_coach);
    view! {
        <div class="seat">
            <Panel of=PromptView::of let:view><Prompt view /></Panel>
            <div class="notice-slot"><TableNotice /></div>
            <div class="guide">
                <Show when=move || is_puzzle.get() fallback=ArenaGuide><PuzzleTitle /></Show>
            </div>
            <div class="controls">
                <Panel of=ActionsView::of let:view><ActionBar view /></Panel>
                <Show when=move || is_puzzle.get()><PuzzleBar /></Show>
            </div>
            <div class="notes">
                <Show when=move || has_coach.get()>
                    <div class="coach-slot"><CoachLine /><PuzzleLine /></div>
                </Show>
                <CombatLog />
            </div>
        </div>
    }
}
