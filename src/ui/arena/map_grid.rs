use face_a_face::arena::{Cell, Direction};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusEvent, KeyboardEvent, PointerEvent};

use super::cell::MapCell;
use crate::controller::{Announcement, TableInput};
use crate::text::Phrase;
use crate::ui::browser::{focus, page};
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::mark;
use crate::view::table::{CellView, MapView};

/// The map as an ARIA grid. It knows no rules: it is handed its cells, and reports the one chosen.
#[component]
pub fn MapGrid(view: ReadSignal<MapView>) -> impl IntoView {
    let store = use_store();

    // The grid's one tab stop starts each turn on the player to move, then follows the focus.
    let turn = view.part(|it| (it.steps, it.mover));
    let tab_stop = RwSignal::new(turn.get_untracked().1);
    Effect::new(move || {
        let (_, mover) = turn.get();
        tab_stop.set(mover);
        if let Some(mover) = mover.filter(|_| focus::is_within("[role=grid]")) {
            focus_cell(mover);
        }
    });
    let is_tab_stop = Selector::new(move || tab_stop.get());

    let cells = cell_signals(view);
    let row = |row| {
        let in_row = Cell::all().filter(|cell| cell.row() == row).map(|cell| {
            view! { <MapCell cell view=cells[cell.index()] tab_stop=is_tab_stop.clone() /> }
        });
        view! { <div role="row">{in_row.collect_view()}</div> }
    };
    let rows = (0..Cell::PER_SIDE).map(row).collect_view();

    let hover = move |event: &PointerEvent, cell| {
        if event.pointer_type() != "touch" {
            store.send(TableInput::Point(cell));
        }
    };
    // From one cell to another, `focusin` follows, and the preview is drawn once.
    let on_focus_out = move |event: FocusEvent| {
        let next = event.related_target().and_then(|next| next.dyn_into::<Element>().ok());
        if !next.is_some_and(|next| next.has_attribute("data-cell")) {
            store.send(TableInput::Point(None));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let Some(cell) = cell_of(&event).filter(|_| !event.alt_key() && !event.meta_key()) else {
            return;
        };
        if let Some(target) = destination(cell, &event) {
            event.prevent_default();
            focus_cell(target);
            if view.read_untracked().has_preview {
                store.announce(Announcement::Detail);
            }
        } else if matches!(event.key().as_str(), "Enter" | " ") && !event.ctrl_key() {
            event.prevent_default();
            if !event.repeat() {
                store.send(TableInput::Tap(cell));
            }
        }
    };
    view! {
        <div
            class="map"
            role="grid"
            aria-label=store.say(Phrase::Map)
            data-previewing=move || mark(view.read().has_preview)
            on:click=move |event| cell_of(&event).into_iter().for_each(|cell| store.send(TableInput::Tap(cell)))
            on:keydown=on_key
            // Not `pointerover`, which a resting mouse also gets whenever the board changes under it.
            on:pointermove=move |event| hover(&event, cell_of(&event))
            on:pointerleave=move |event| hover(&event, None)
            on:focusin=move |event| {
                tab_stop.set(cell_of(&event));
                store.send(TableInput::Point(cell_of(&event)));
            }
            on:focusout=on_focus_out
        >
            {rows}
        </div>
    }
}

/// A signal for each cell, set only when it differs. Memos would all be asked at every change.
fn cell_signals(view: ReadSignal<MapView>) -> Vec<ReadSignal<CellView>> {
    let signals: Vec<_> = view.get_untracked().cells.into_iter().map(RwSignal::new).collect();
    let readers = signals.iter().map(RwSignal::read_only).collect();
    Effect::new(move || {
        for (signal, cell) in signals.iter().zip(&view.read().cells) {
            if *signal.read_untracked() != *cell {
                signal.set(cell.clone());
            }
        }
    });
    readers
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::parse(&page::target_within(event, "[data-cell]")?.get_attribute("data-cell")?)
}

fn focus_cell(cell: Cell) {
    focus::move_to(&format!("[data-cell={cell}]"));
}

/// Where a key takes the focus from `cell`, if it is one that does.
fn destination(cell: Cell, key: &KeyboardEvent) -> Option<Cell> {
    let toward = |direction| Some(cell.neighbour(direction).unwrap_or(cell));
    let end = |at| Cell::new(at, if key.ctrl_key() { at } else { cell.row() });
    match key.key().as_str() {
        "ArrowUp" => toward(Direction::Up),
        "ArrowRight" => toward(Direction::Right),
        "ArrowDown" => toward(Direction::Down),
        "ArrowLeft" => toward(Direction::Left),
        "Home" => end(0),
        "End" => end(Cell::PER_SIDE - 1),
        _ => None,
    }
}
