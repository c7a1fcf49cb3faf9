//! Advice drawn on the board: a good move, a bad one, and the reply to beware of.

use face_a_face::arena::Cell;
use face_a_face::arena::solver::Verdict;
use face_a_face::{Action, Prospect};
use leptos::prelude::*;

use crate::controller::{Hint, Table};
use crate::ui::store::use_store;

type Arrow = (Cell, Cell);

#[component]
pub fn Arrows() -> impl IntoView {
    let store = use_store();
    let path = move |pick: fn(&Table, bool) -> Option<Arrow>| {
        store.table_text(move |_, table| {
            pick(table, table.is_coached && table.takes_steps()).map(outline).unwrap_or_default()
        })
    };
    view! {
        <svg class="arrows" viewBox="0 0 100 100" aria-hidden="true">
            <path class="bad" d=path(bad) />
            <path class="good" d=path(good) />
        </svg>
    }
}

fn of_mover(table: &Table, action: Action) -> Option<Arrow> {
    let Action::Move(to) = action else { return None };
    Some((table.arena()?.board().cell_of(table.turn()), to))
}

fn good(table: &Table, is_coached: bool) -> Option<Arrow> {
    if let Some(mistake) = table.studied() {
        return of_mover(table, mistake.better);
    }
    let (best, prospect, _) = table.insight()?.best()?;
    // Among moves that merely hold, none is the best.
    let is_worth_drawing =
        is_coached && table.aimed_walk().is_none() && prospect != Prospect::Forced(Verdict::Open);
    of_mover(table, best).filter(|_| is_worth_drawing || table.hint == Hint::Move)
}

/// The mistake under review, or the threat behind the coach's reason.
fn bad(table: &Table, is_coached: bool) -> Option<Arrow> {
    if let Some(mistake) = table.studied() {
        return of_mover(table, mistake.played);
    }
    let (board, rival) = (table.arena()?.board(), table.turn().other());
    let insight = table.insight().filter(|_| is_coached)?;
    let action = match table.aimed_walk() {
        Some(walk) => Action::Move(walk.destination()),
        None => insight.best().filter(|best| best.1 != Prospect::Forced(Verdict::Open))?.0,
    };
    Some((board.cell_of(rival), insight.telling_reason(action)?.threat()?))
}

/// From the edge of one cell to just short of the other's centre, in tenths of a cell.
pub(super) fn outline((from, to): Arrow) -> String {
    let centre = |cell: Cell| [cell.column(), cell.row()].map(|at| i32::from(at) * 10 + 5);
    let ([x, y], [to_x, to_y]) = (centre(from), centre(to));
    let (dx, dy, tip) =
        ((to_x - x).signum(), (to_y - y).signum(), i32::from(from.distance(to)) * 10 - 2);
    let corners =
        [(4, 1), (tip - 3, 1), (tip - 3, 3), (tip, 0), (tip - 3, -3), (tip - 3, -1), (4, -1)];
    let points = corners.map(|(along, across)| {
        format!("{} {}", x + dx * along - dy * across, y + dy * along + dx * across)
    });
    format!("M{}z", points.join("L"))
}
