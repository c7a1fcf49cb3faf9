use face_a_face::Player;
use face_a_face::arena::Cell;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Art, Icon, Span, mark};
use crate::view::table::{PawnView, PiecesView, PreviewView, body_art};

/// What moves above the map. The cells' names say all of it, so screen readers skip it.
#[component]
pub fn Pieces(view: ReadSignal<PiecesView>) -> impl IntoView {
    let pawn = move |side| view! { <Pawn view=view.part(move |it| it.pawns[side]) /> };
    view! {
        <div class="pieces" aria-hidden="true" data-brisk=view.part(|it| mark(it.is_brisk))>
            <Panel of=PreviewView::of let:view><Preview view /></Panel>
            {Player::BOTH.map(pawn)}
            <Show when=move || view.read().calls_stranded>
                <Span class="callout" text=use_store().say(Phrase::StrandedFlash) />
            </Show>
        </div>
    }
}

/// A CSS translation that takes a cell-sized element to `cell`.
pub(super) fn place(cell: Cell) -> String {
    format!("{}00% {}00%", cell.column(), cell.row())
}

/// The face of whoever sits there, on a body in their side's colour and shape.
#[component]
fn Pawn(#[prop(into)] view: Signal<PawnView>) -> impl IntoView {
    let underfoot = view.part(|it| it.underfoot);
    view! {
        <div
            class="pawn"
            data-side=view.part(|it| it.side.code())
            data-stance=view.part(|it| it.pose.code())
            data-looks-left=view.part(|it| mark(it.looks_left))
            style:translate=view.part(|it| place(it.cell))
        >
            <div class="pawn-figure">
                <Art class="pawn-body" name=view.part(|it| body_art(it.side)) />
                <Portrait face=view.part(|it| it.face) />
                <Art class="pawn-weapon" name=view.part(|it| it.weapon) />
            </div>
            {move || underfoot.get().map(|name| view! { <Icon class="pawn-underfoot" name /> })}
        </div>
    }
}

#[component]
fn Preview(view: ReadSignal<PreviewView>) -> impl IntoView {
    let side = view.part(|it| it.ghost.side.code());
    view! {
        <For each=move || view.read().crossed.clone() key=|cell| *cell let:cell>
            <div class="footprint" data-side=side style:translate=move || place(cell)></div>
        </For>
        <Pawn view=view.part(|it| it.ghost) />
    }
}
