//! What teaches on the board: the answer to a wrong move, and the hand of First steps.

use face_a_face::Action;
use face_a_face::arena::{Cell, Direction, Engagement};
use face_a_face::why::{Arrow, Consequence, Why};
use leptos::prelude::*;

use super::arrows::outline;
use super::pieces::place;
use crate::controller::Table;
use crate::ui::store::{selector, use_store};
use crate::ui::table::weapon_art;
use crate::ui::widgets::{Icon, mark, number};

/// A picture on a cell.
type Mark = (Cell, &'static str);

/// The reply as an arrow, any moves that follow it, then what they lead to: one after the other.
#[component]
pub fn Refutation() -> impl IntoView {
    let shown =
        use_store().on_table(|table| table.why().map(|why| (why.line.clone(), marks(why, table))));
    let draw = |(line, marks): (Vec<Arrow>, Vec<Mark>)| {
        let after_arrows = line.len();
        let arrow = |(order, arrow): (usize, Arrow)| {
            view! { <path data-side=arrow.player.code() d=outline((arrow.from, arrow.to)) style:--order=number(move || order) /> }
        };
        let mark = |(order, (cell, name)): (usize, Mark)| {
            view! {
                <div class="piece consequence" style:translate=selector(move || place(cell)) style:--order=number(move || order)>
                    <Icon class="picture" name />
                </div>
            }
        };
        view! {
            <div class="refutation" aria-hidden="true">
                <svg class="arrows" viewBox="0 0 100 100">{line.into_iter().enumerate().map(arrow).collect_view()}</svg>
                {(after_arrows..).zip(marks).map(mark).collect_view()}
            </div>
        }
    };
    move || shown.get().map(draw)
}

fn marks(why: &Why, table: &Table) -> Vec<Mark> {
    let played = table.coming().or(table.shown_entries().last()).map(|entry| entry.step.action);
    let last_stop = match (why.line.last(), played) {
        (Some(arrow), _) => Some(arrow.to),
        (None, Some(Action::Move(cell))) => Some(cell),
        (None, _) => None,
    };
    let mark = |consequence: &Consequence| match *consequence {
        Consequence::Swap { taken, at, .. } => Some((at, weapon_art(taken))),
        Consequence::Sinks { at, .. } | Consequence::Stranded { at, .. } => Some((at, "wave")),
        Consequence::Fight { engagement: Engagement::Contact, .. } => Some((last_stop?, "clash")),
        Consequence::Fight { engagement: Engagement::Bell, .. } => Some((last_stop?, "bell")),
        _ => None,
    };
    why.leads_to.iter().filter_map(mark).collect()
}

/// Points at the goal. Once a first tap has previewed that move, it shows the second.
#[component]
pub fn Hand() -> impl IntoView {
    let store = use_store();
    let goal = store.on_table(Table::pointed_goal);
    let is_armed =
        store.on_table(|table| table.aim.is_armed && table.aim.pointed == table.pointed_goal());
    // The hand must not cover a fighter.
    let is_from_above = store.on_table(|table| {
        let below = table.pointed_goal().and_then(|goal| goal.neighbour(Direction::Down));
        table.arena().zip(below).is_some_and(|(arena, cell)| arena.board().occupant(cell).is_some())
    });
    move || {
        goal.get().map(|cell| {
            view! {
                <div class="piece goal-cell" aria-hidden="true" data-from-above=move || mark(is_from_above.get()) data-again=move || mark(is_armed.get()) style:translate=selector(move || place(cell))>
                    <Icon class="hand" name="hand" />
                </div>
            }
        })
    }
}
