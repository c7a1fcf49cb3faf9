use face_a_face::Action;
use face_a_face::arena::{Cell, Direction};
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::Aim;
use super::cell_view::{MapCell, cell_views};
use super::pieces::Pieces;
use super::status_line::aim_note;
use crate::text::Phrase;
use crate::ui::browser::{focus, page};
use crate::ui::live::{quietly, text, watch};
use crate::ui::store::{Activity, Store, Table, use_store};

/// The arena's floor: an ARIA grid whose hundred cells are built once, with the pieces above it.
#[component]
pub fn MapGrid(table: &'static Table, aim: RwSignal<Aim>) -> AnyView {
    let store = use_store();
    let input = Input { store, table, aim };
    // A signal for each cell, set only when it differs: a move wakes the cells concerned alone.
    let current = move || cell_views(store, table, aim.get());
    let views: Vec<_> = untrack(current).into_iter().map(RwSignal::new).collect();
    let rows = (0..Cell::PER_SIDE).map(|row| {
        let cells = Cell::all().filter(|cell| cell.row() == row);
        let cells: Vec<_> = cells
            .map(|cell| view! { <MapCell cell=cell view=views[cell.index()] /> }.into_any())
            .collect();
        view! { <div role="row">{cells}</div> }.into_any()
    });
    let rows: Vec<_> = rows.collect();
    watch(move || {
        for (view, fresh) in views.iter().zip(current()) {
            if view.get_untracked() != fresh {
                view.set(fresh);
            }
        }
    });
    // Changes whenever a turn begins, by a step, an undo or a new game.
    let turn = text(move || {
        format!("{} {}", table.scene().steps, Aim::default().tab_stop(&table.scene()))
    });
    watch(move || {
        turn.get();
        quietly(&|| input.start_turn());
    });
    view! {
        <div class="board">
            <div
                class="floor"
                role="grid"
                aria-label=store.label(Phrase::Map)
                on:pointerdown=move |event| input.change(&|aim| aim.by_touch = is_touch(&event))
                on:click=move |event| input.click(&event)
                on:keydown=move |event| input.key(&event)
                on:pointerover=move |event| input.hover(&event, cell_of(&event))
                on:pointerleave=move |event| input.hover(&event, None)
                on:focusin=move |event| input.change(&|aim| (aim.cursor, aim.pointed) = (cell_of(&event), cell_of(&event)))
                on:focusout=move |_| input.change(&|aim| aim.pointed = None)
            >
                {rows}
            </div>
            <Pieces table=table aim=aim />
        </div>
    }
    .into_any()
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::parse(&page::target_within(event, "[data-cell]")?.get_attribute("data-cell")?)
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

fn focus_cell(cell: Cell) {
    focus::move_to(&format!("[data-cell={cell}]"));
}

/// Turns pointer and key events into an aim or a move.
#[derive(Clone, Copy)]
struct Input {
    store: Store,
    table: &'static Table,
    aim: RwSignal<Aim>,
}

impl Input {
    /// A focused cell reports its blur as the page goes, when the aim may be gone already.
    fn change(self, change: &dyn Fn(&mut Aim)) {
        self.aim.try_update(change);
    }

    fn start_turn(self) {
        self.aim.set(Aim::default());
        if focus::is_within("[role=grid]") {
            focus_cell(Aim::default().tab_stop(&self.table.scene()));
        }
    }

    fn hover(self, event: &PointerEvent, cell: Option<Cell>) {
        if !is_touch(event) {
            self.change(&|aim| (aim.pointed, aim.refused) = (cell, None));
        }
    }

    fn click(self, event: &Event) {
        let (Some(cell), aim) = (cell_of(event), self.aim.get()) else { return };
        let previews_first =
            aim.by_touch && self.store.settings().tap_to_preview && aim.tapped != Some(cell);
        if previews_first && self.table.scene().allows(Action::Move(cell)) {
            self.aim.set(Aim { pointed: Some(cell), tapped: Some(cell), refused: None, ..aim });
            self.speak();
        } else {
            self.choose(cell);
        }
    }

    fn choose(self, cell: Cell) {
        let scene = self.table.scene();
        if scene.allows(Action::Move(cell)) {
            self.store.dispatch(self.table, Action::Move(cell));
        } else if scene.activity == Activity::Waiting && scene.is_moving() {
            self.change(&|aim| (aim.refused, aim.tapped) = (Some(cell), None));
            self.speak();
        }
    }

    fn key(self, event: &KeyboardEvent) {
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
                    self.choose(cell);
                }
                None
            }
            _ => return,
        };
        event.prevent_default();
        if let Some(target) = target {
            self.change(&|aim| (aim.refused, aim.tapped) = (None, None));
            focus_cell(target);
            self.speak();
        }
    }

    fn speak(self) {
        if let Some(note) = aim_note(self.store, self.table, self.aim.get()) {
            self.store.announce(note);
        }
    }
}
