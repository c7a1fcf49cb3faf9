use face_a_face::arena::{Cell, Direction};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, KeyboardEvent, PointerEvent};

use super::arrows::Arrows;
use super::cell::MapCell;
use super::cell_view::{CellView, cell_views, is_behind_fight};
use super::fight_stage::FightStage;
use super::lesson::{Hand, Refutation};
use super::pieces::Pieces;
use crate::controller::{Announcement, TableInput};
use crate::text::Phrase;
use crate::ui::browser::{focus, page};
use crate::ui::store::{GameStore, use_store};

/// The arena's floor: an ARIA grid whose hundred cells are built once, with the pieces above it.
#[component]
pub fn MapGrid() -> impl IntoView {
    let store = use_store();
    // It changes whenever a turn begins, by a step, an undo or a new game.
    let turn = store.on_table(|table| {
        (
            table.shown,
            table.arena().map(|arena| arena.board().cell_of(arena.turn())).unwrap_or_default(),
        )
    });
    // The grid's one tab stop. It starts each turn on the active fighter, then follows the focus.
    let tab_stop = RwSignal::new(turn.get_untracked().1);
    Effect::new(move || {
        let (_, fighter) = turn.get();
        tab_stop.set(fighter);
        if focus::is_within("[role=grid]") {
            focus_cell(fighter);
        }
    });

    // A signal for each cell, set only when it differs: a move wakes the cells concerned alone.
    let current = store.select(move |controller| {
        controller
            .table
            .as_ref()
            .map(|table| cell_views(table, &controller.shelf.settings, tab_stop.get()))
            .unwrap_or_default()
    });
    let view_of =
        move |cell: Cell| current.read_untracked().get(cell.index()).copied().unwrap_or_default();
    let views: Vec<RwSignal<CellView>> =
        Cell::all().map(|cell| RwSignal::new(view_of(cell))).collect();
    let row = |row| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        let cells =
            cells.map(|cell| view! { <MapCell cell view=views[cell.index()].read_only() /> });
        view! { <div role="row">{cells.collect_view()}</div> }
    };
    let rows = (0..Cell::PER_SIDE).map(row).collect_view();
    Effect::new(move || {
        for (view, fresh) in views.iter().zip(current.get()) {
            if view.get_untracked() != fresh {
                view.set(fresh);
            }
        }
    });

    let hover = move |event: &PointerEvent, cell| {
        if event.pointer_type() != "touch" {
            store.send(TableInput::Point(cell));
        }
    };
    // From one cell to another, `focusin` follows, and the preview is drawn once.
    let forget_focus = move |event: FocusEvent| {
        let next = event.related_target().and_then(|next| next.dyn_into::<Element>().ok());
        if !next.is_some_and(|next| next.has_attribute("data-cell")) {
            store.send(TableInput::Point(None));
        }
    };
    let is_fighting = store.on_table(is_behind_fight);
    view! {
        <div class="board">
            <div class="scene">
                <div
                    class="floor"
                    role="grid"
                    aria-label=store.say(Phrase::Map)
                    on:click=move |event| cell_of(&event).into_iter().for_each(|cell| store.send(TableInput::Tap(cell)))
                    on:keydown=move |event| on_key(store, &event)
                    // Not `pointerover`, which a resting mouse also gets whenever the board changes under it.
                    on:pointermove=move |event| hover(&event, cell_of(&event))
                    on:pointerleave=move |event| hover(&event, None)
                    on:focusin=move |event| {
                        tab_stop.set(cell_of(&event).unwrap_or_default());
                        store.send(TableInput::Point(cell_of(&event)));
                    }
                    on:focusout=forget_focus
                >
                    {rows}
                </div>
                <Pieces is_fighting />
                <Arrows />
                <Refutation />
                <Hand />
            </div>
            <Show when=move || is_fighting.get()>
                <FightStage />
            </Show>
        </div>
    }
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::parse(&page::target_within(event, "[data-cell]")?.get_attribute("data-cell")?)
}

fn focus_cell(cell: Cell) {
    focus::move_to(&format!("[data-cell={cell}]"));
}

fn on_key(store: GameStore, event: &KeyboardEvent) {
    let Some(cell) = cell_of(event).filter(|_| !event.alt_key() && !event.meta_key()) else {
        return;
    };
    let last = Cell::PER_SIDE - 1;
    let target = match event.key().as_str() {
        "ArrowUp" => cell.neighbour(Direction::Up),
        "ArrowRight" => cell.neighbour(Direction::Right),
        "ArrowDown" => cell.neighbour(Direction::Down),
        "ArrowLeft" => cell.neighbour(Direction::Left),
        "Home" => Cell::new(0, if event.ctrl_key() { 0 } else { cell.row() }),
        "End" => Cell::new(last, if event.ctrl_key() { last } else { cell.row() }),
        "Enter" | " " if !event.ctrl_key() => {
            if !event.repeat() {
                store.send(TableInput::Tap(cell));
            }
            None
        }
        _ => return,
    };
    event.prevent_default();
    if let Some(target) = target {
        focus_cell(target);
        if store.peek(|controller, _| {
            controller.table.as_ref().is_some_and(|table| table.aimed_walk().is_some())
        }) {
            store.announce(Announcement::Detail);
        }
    }
}
