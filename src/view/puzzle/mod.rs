//! What a puzzle adds to a table.

mod moment;
mod odds;
mod solver;
#[cfg(test)]
mod tests;

use face_a_face::GameKind;
pub use moment::{ChapterView, MomentView};
pub use odds::{ChanceView, OddsView};
pub use solver::{HandOnView, PickSolverView, SolverView};

use super::Screen;
use crate::controller::{Attempt, PuzzleState, Table};
use crate::scorebook::{PuzzleBook, Solved};

fn on_show<'a>(screen: &Screen<'a>) -> Option<(&'a Attempt, &'a Table)> {
    let table = screen.app.table.as_ref()?;
    Some((table.attempt()?, table))
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTitleView {
    /// `None` for a review's retry, which keeps its player.
    pub solver: Option<SolverView>,
    pub title: String,
    /// For where the whole title has no room.
    pub name: String,
}

impl PuzzleTitleView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (attempt, table) = on_show(screen)?;
        let solver = || SolverView::of_who(screen, &table.sides[attempt.solver()]);
        Some(Self {
            solver: attempt.back.is_none().then(solver),
            title: screen.words.puzzle_title(attempt),
            name: screen.words.puzzle_name(attempt.id),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleBarView {
    pub kind: GameKind,
    /// A hint may be asked for, and in Pig the answer given.
    pub takes_input: bool,
    pub can_retry: bool,
    pub has_next: bool,
    /// The button that the answer calls for, once there is one.
    pub due: Option<Sequel>,
    /// A hand points at it, for someone who can't read.
    pub pointed_at: Option<Sequel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Retry,
    Next,
}

impl PuzzleBarView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (attempt, table) = on_show(screen)?;
        let is_begun = attempt.start != table.game || !attempt.is_open();
        let due = match attempt.state {
            PuzzleState::Open => None,
            PuzzleState::Missed => Some(Sequel::Retry),
            PuzzleState::Solved => Some(Sequel::Next),
        };
        Some(Self {
            kind: table.game.kind(),
            takes_input: table.takes_steps(),
            can_retry: is_begun && !table.is_busy(),
            has_next: attempt.back.is_none(),
            due,
            pointed_at: due.filter(|_| attempt.book() == Some(PuzzleBook::First)),
        })
    }
}

/// A hint, why a move was wrong, or what a solution has earned. It may be empty.
pub fn line(screen: &Screen) -> Option<String> {
    Some(screen.words.puzzle_coach(on_show(screen)?.1).unwrap_or_default())
}

/// Whether the puzzle on show is a newcomer's, in the arena, and harder than they need begin with.
pub fn offers_first_steps(screen: &Screen) -> bool {
    let shelf = &screen.app.shelf;
    let is_harder = |(attempt, table): (&Attempt, &Table)| {
        table.arena().is_some()
            && attempt.back.is_none()
            && attempt.book() != Some(PuzzleBook::First)
    };
    on_show(screen).is_some_and(is_harder)
        && shelf.learning(shelf.roster.solver()).count(Solved::Eventually) == 0
}
