use face_a_face::arena::Cell;
use leptos::prelude::*;

use crate::ui::store::Panel;
use crate::ui::widgets::{Icon, Span, mark, number};
use crate::view::coach::{ArrowView, BadgeView, HandView, MarksView};

/// Lies over the map's cells. The coach's line and the review say all of it in words.
#[component]
pub fn Marks() -> impl IntoView {
    view! {
        <Panel of=MarksView::of let:view>
            <Overlay view />
        </Panel>
    }
}

#[component]
fn Overlay(view: ReadSignal<MarksView>) -> impl IntoView {
    let arrow = |arrow: ArrowView| view! { <path data-tone=arrow.tone d=outline(arrow) /> };
    view! {
        <div class="marks" aria-hidden="true">
            <svg class="arrows" viewBox="0 0 100 100">
                {move || view.get().arrows.into_iter().map(arrow).collect_view()}
            </svg>
            <For each=move || view.read().badges.clone() key=|badge| *badge let:badge>
                <Badge badge />
            </For>
            {move || view.get().figure.map(|(cell, text)| view! {
                <div class="on-cell" style:translate=place(cell)>
                    <Span class="cell-chance" text />
                </div>
            })}
            {move || view.read().hand.map(|hand| view! { <Hand hand /> })}
        </div>
    }
}

#[component]
fn Badge(badge: BadgeView) -> impl IntoView {
    view! {
        <div class="on-cell" data-on=badge.cell.to_string() style:translate=place(badge.cell)>
            <Icon class=badge.class name=badge.art />
        </div>
    }
}

#[component]
fn Hand(hand: HandView) -> impl IntoView {
    view! {
        <div class="on-cell goal-cell" data-from-above=mark(hand.is_from_above) data-again=mark(hand.taps_again) style:translate=place(hand.cell)>
            <Icon class="hand" name="hand" />
        </div>
    }
}

/// A CSS translation that takes a cell-sized element to `cell`.
fn place(cell: Cell) -> Memo<String> {
    number(move || format!("{}00% {}00%", cell.column(), cell.row()))
}

/// From the edge of one cell to just inside the other, in tenths of a cell. Each kind of arrow keeps
/// to its own side of the way, so that two along the same line can both be seen.
fn outline(ArrowView { from, to, tone }: ArrowView) -> String {
    let centre = |cell: Cell| [cell.column(), cell.row()].map(|at| f32::from(at) * 10.0 + 5.0);
    let ([x, y], [to_x, to_y]) = (centre(from), centre(to));
    let length = f32::from(from.distance(to)) * 10.0;
    let (dx, dy, tip) = ((to_x - x) / length, (to_y - y) / length, length - 1.0);
    let aside = match tone {
        "bad" => -1.0,
        "good" => 1.0,
        _ => 0.0,
    };
    let neck = tip - 3.0;
    let corners =
        [(4.0, 0.8), (neck, 0.8), (neck, 2.4), (tip, 0.0), (neck, -2.4), (neck, -0.8), (4.0, -0.8)];
    let points = corners.map(|(along, across): (f32, f32)| {
        let across = across + aside;
        format!("{:.1} {:.1}", x + dx * along - dy * across, y + dy * along + dx * across)
    });
    format!("M{}z", points.join("L"))
}
