//! Opening a puzzle, and judging its moves.

mod attempt;

use std::sync::Arc;

pub use attempt::{Attempt, PuzzleError, PuzzleState};
use face_a_face::puzzle::{self, LADDER_LENGTH};
use face_a_face::{ByPlayer, Game, Level};

use super::table::PAUSE;
use super::{
    Activity, Announcement, Command, Context, Cue, Focus, Notice, Purpose, Remark, Route, Table,
};
use crate::scorebook::{Day, PuzzleId, Sides, Solved, Try, Who};

#[derive(Clone, Debug)]
pub enum PuzzleInput {
    Retry,
    Next,
    /// The date may have changed.
    ReadCalendar,
    /// The table has shown a step.
    Settled,
    /// The solver has answered on the position shown.
    Judge,
    /// It can no longer be solved at the first try.
    Spoil,
}

pub struct Puzzles {
    pub today: Day,
}

impl Puzzles {
    pub(super) const fn new(today: Day) -> Self {
        Self { today }
    }

    pub(super) fn arrive(&self, query: &str, place: &mut Option<Table>, cx: &mut Context) {
        let asked = Attempt::of_query(query, self.today).unwrap_or_else(|error| {
            cx.notices.show(Notice::BadPuzzle(error));
            None
        });
        let solver = cx.shelf.roster.solver();
        let next = || {
            Attempt::of(PuzzleId::Ladder(cx.shelf.learning(solver).next_unsolved(1).unwrap_or(1)))
        };
        if let Some(attempt) = asked.or_else(next) {
            let mut sides = ByPlayer::from_fn(|_| Who::Computer(Level::Perfect));
            sides[attempt.solver()] = Who::Person(solver);
            lay(attempt, sides, place, cx);
        }
    }

    pub(super) fn update(
        &mut self,
        input: PuzzleInput,
        place: &mut Option<Table>,
        cx: &mut Context,
    ) {
        self.today = cx.world.today();
        let Some((table, attempt)) =
            place.as_mut().and_then(|it| it.attempt().cloned().map(|attempt| (it, attempt)))
        else {
            return;
        };
        match input {
            PuzzleInput::ReadCalendar => {}
            PuzzleInput::Retry => {
                let (state, moves_left) = (PuzzleState::Open, attempt.win_in.unwrap_or(0));
                lay(Attempt { state, moves_left, ..attempt }, table.sides.clone(), place, cx);
                cx.command(Command::Announce(Announcement::Turn));
            }
            PuzzleInput::Next => {
                let from = match attempt.id {
                    Some(PuzzleId::Ladder(number)) => number % LADDER_LENGTH + 1,
                    _ => 1,
                };
                let number =
                    cx.shelf.learning(cx.shelf.roster.solver()).next_unsolved(from).unwrap_or(from);
                cx.command(Command::Go(Route::Puzzles, format!("n={number}")));
            }
            PuzzleInput::Settled => settle(&attempt, table, cx),
            PuzzleInput::Judge if attempt.win_in.is_none() => {
                let win_in = table.insight().and_then(|insight| puzzle::win_in(&insight.advice));
                if win_in.is_some() {
                    let checked = Attempt::new(None, Game::clone(&attempt.start), win_in);
                    lay(Attempt { back: attempt.back, ..checked }, table.sides.clone(), place, cx);
                } else {
                    cx.notices.show(Notice::BadPuzzle(PuzzleError::NoForcedWin));
                    self.arrive("", place, cx);
                }
            }
            PuzzleInput::Judge => judge(table, cx),
            PuzzleInput::Spoil => note(table, false, cx),
        }
    }
}

fn lay(attempt: Attempt, sides: Sides, place: &mut Option<Table>, cx: &mut Context) {
    let start = Arc::clone(&attempt.start);
    place.insert(Table::new(Purpose::Puzzle(attempt), start, sides)).settle(PAUSE, cx);
}

/// Decides what comes after a step has been shown.
fn settle(attempt: &Attempt, table: &mut Table, cx: &mut Context) {
    let last = table.game.entries().get(attempt.start.entries().len()..).and_then(<[_]>::last);
    let solver_has_moved = last.is_some_and(|entry| entry.player == attempt.solver());
    match attempt.state {
        PuzzleState::Open if solver_has_moved || attempt.win_in.is_none() => {
            table.begin(Activity::Thinking { choice: None, has_paused: false }, Some(PAUSE), cx)
        }
        // The defence had nothing left but a fight that it loses.
        PuzzleState::Open if table.fight().is_some() => end(table, PuzzleState::Solved, cx),
        PuzzleState::Refuting => end(table, PuzzleState::Missed, cx),
        _ => {}
    }
}

/// Judges the move just played, and picks the reply.
fn judge(table: &mut Table, cx: &mut Context) {
    let Some(advice) = table.insight().map(|insight| insight.advice.clone()) else { return };
    if table.fight().is_some() {
        let state = if puzzle::win_in(&advice).is_some() {
            PuzzleState::Solved
        } else {
            PuzzleState::Missed
        };
        return end(table, state, cx);
    }
    let Table {
        purpose: Purpose::Puzzle(attempt),
        activity: Activity::Thinking { choice, .. },
        remark,
        ..
    } = table
    else {
        return;
    };
    // The best reply is the one that refutes the move, or else holds out longest.
    *choice = advice.best().map(|(reply, _)| reply);
    if let Some(moves_left) = puzzle::loss_in(&advice) {
        *remark =
            Some(if moves_left < attempt.moves_left { Remark::Right } else { Remark::Slower });
        attempt.moves_left = moves_left;
        cx.command(Command::Announce(Announcement::Detail));
    } else {
        attempt.state = PuzzleState::Refuting;
        note(table, false, cx);
    }
    cx.tell(super::TableInput::PlayIfDue);
}

fn end(table: &mut Table, state: PuzzleState, cx: &mut Context) {
    if let Purpose::Puzzle(attempt) = &mut table.purpose {
        (attempt.state, table.remark) = (state, None);
    }
    table.begin(Activity::Ready, None, cx);
    note(table, state == PuzzleState::Solved, cx);
    if state == PuzzleState::Solved {
        cx.sound(Cue::Win);
    }
    cx.command(Command::Announce(Announcement::Turn));
    cx.command(Command::Focus(Focus::SendHome));
}

/// Adds a solution, or else a miss, to the solver's progress.
fn note(table: &Table, is_solved: bool, cx: &mut Context) {
    let Some((puzzle, attempt)) = table.attempt().and_then(|attempt| Some((attempt.id?, attempt)))
    else {
        return;
    };
    let who = &table.sides[attempt.solver()];
    let solved = match who.person().and_then(|id| cx.shelf.learning(id).result(puzzle)) {
        _ if !is_solved => Solved::NotYet,
        None => Solved::FirstTry,
        Some(_) => Solved::Eventually,
    };
    let on_the_day = is_solved && puzzle == PuzzleId::Day(cx.world.today());
    cx.shelf.progress.change().notes_of(who).keep_best(Try { puzzle, solved, on_the_day });
}
