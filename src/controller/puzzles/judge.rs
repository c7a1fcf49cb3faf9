//! Judging a puzzle's moves, and noting the result.

use face_a_face::puzzle::{self, Task};
use face_a_face::{Action, Game};

use super::resume::put_bookmark;
use super::{Attempt, PuzzleError, PuzzleState, Reward};

use crate::controller::{
    Announcement, Command, Context, Cue, Focus, Remark, Ruling, Table, TableInput,
};
use crate::scorebook::{Day, Learning, PuzzleId, Solved, Try};

/// Decides what comes after a step has been shown.
pub(super) fn settle(attempt: &Attempt, table: &Table, cx: &mut Context) {
    if !attempt.is_open() {
        return;
    }
    if attempt.task.is_none() || table.choice_in_question().is_some() {
        cx.tell(TableInput::Ruling(Ruling::Pending));
    } else if table.fight().is_some() {
        // The defence had nothing left but a fight that it loses.
        end(PuzzleState::Solved, attempt.clone(), table, cx);
    }
}

/// Lets a linked position be played, once the solver has found it to be a puzzle.
pub(super) fn check(attempt: Attempt, table: &Table, cx: &mut Context) -> Result<(), PuzzleError> {
    let Some(insight) = table.insight() else { return Ok(()) };
    let task = Task::of(attempt.start.position(), &insight.advice);
    match task.filter(|&task| !(attempt.needs_win && task == Task::StaySafe)) {
        None if attempt.needs_win && !table.has_luck() => Err(PuzzleError::NoForcedWin),
        None if table.has_luck() => Err(PuzzleError::NoWrongMove),
        None => Err(PuzzleError::NothingToSave),
        task => {
            cx.tell(TableInput::Ruling(Ruling::Open(attempt.set(task))));
            Ok(())
        }
    }
}

/// Roll or hold. No die is rolled, so luck has no say in the result.
pub(super) fn answer(choice: Action, attempt: Attempt, table: &Table, cx: &mut Context) {
    if let (Some(Task::RollOrHold(odds)), true) = (attempt.task, attempt.is_open()) {
        let state = if odds.is_right(choice) { PuzzleState::Solved } else { PuzzleState::Missed };
        end(state, Attempt { answer: Some(choice), ..attempt }, table, cx);
    }
}

/// Judges the move just played, and picks the reply, as soon as the solver has answered.
pub(super) fn judge(mut attempt: Attempt, table: &Table, cx: &mut Context) {
    let Some(critique) = table.critique() else { return };
    if !critique.is_right {
        return end(PuzzleState::Missed, attempt, table, cx);
    } else if attempt.is_one_decision() || table.fight().is_some() {
        return end(PuzzleState::Solved, attempt, table, cx);
    }
    let Some(advice) = table.insight().map(|insight| &insight.advice) else { return };
    // The best reply is the one that holds out longest.
    let (Some((reply, _)), Some(moves_left)) = (advice.best(), puzzle::loss_in(advice)) else {
        return;
    };
    let remark = if moves_left < attempt.moves_left { Remark::Right } else { Remark::Slower };
    attempt.moves_left = moves_left;
    let mut game = Game::clone(&table.game);
    if game.play(reply).is_ok() {
        put_bookmark(&attempt, &table.sides, Some(&game), cx);
    }
    cx.command(Command::Announce(Announcement::Detail));
    cx.tell(TableInput::Ruling(Ruling::Reply(attempt, reply, remark)));
}

/// Its move has been given away.
pub(super) fn spoil(mut attempt: Attempt, table: &Table, cx: &mut Context) {
    note(&mut attempt, table, cx);
    cx.tell(TableInput::Ruling(Ruling::Noted(attempt)));
}

fn end(state: PuzzleState, mut attempt: Attempt, table: &Table, cx: &mut Context) {
    attempt.state = state;
    note(&mut attempt, table, cx);
    // A miss leaves the right moves before it marked.
    if state == PuzzleState::Solved || table.shown <= attempt.start.entries().len() + 1 {
        put_bookmark(&attempt, &table.sides, None, cx);
    }
    if state == PuzzleState::Solved && table.position().outcome().is_none() {
        cx.sound(Cue::Win);
    }
    cx.tell(TableInput::Ruling(Ruling::Over(attempt)));
    cx.command(Command::Announce(Announcement::Turn));
    cx.command(Command::Focus(Focus::SendHome));
}

/// Adds a solution to the solver's progress, or else the end of their first try.
fn note(attempt: &mut Attempt, table: &Table, cx: &mut Context) {
    let (who, today) = (&table.sides[attempt.solver()], cx.world.today());
    let (Some(puzzle), Some(person)) = (attempt.id, who.person()) else { return };
    let before = cx.shelf.learning(person);
    let is_first_try =
        std::mem::take(&mut attempt.is_first_try) && before.has_first_try(puzzle, today);
    let solved = match attempt.state {
        PuzzleState::Solved if is_first_try => Solved::FirstTry,
        PuzzleState::Solved => Solved::Eventually,
        PuzzleState::Open | PuzzleState::Missed => Solved::NotYet,
    };
    let on_the_day = solved > Solved::NotYet && is_in_time(attempt, today);
    let tried_on = puzzle.is_mistake().then_some(today);
    cx.shelf.progress.change().notes_of(who).keep_best(Try {
        puzzle,
        solved,
        on_the_day,
        tried_on,
    });
    if solved > Solved::NotYet {
        attempt.reward = reward(puzzle, &before, &cx.shelf.learning(person), today);
    }
}

/// A daily puzzle counts if it was begun by its day, even if midnight came before the solution.
fn is_in_time(attempt: &Attempt, today: Day) -> bool {
    let (Some(PuzzleId::Day(day)), Some(begun)) = (attempt.id, attempt.begun) else { return false };
    begun.min(today) <= day && today.earlier_by(1) <= day
}

fn reward(puzzle: PuzzleId, before: &Learning, after: &Learning, today: Day) -> Option<Reward> {
    if let PuzzleId::Day(day) = puzzle {
        return match after.streak(today) {
            _ if after.was_late(puzzle) => Some(Reward::Late),
            _ if day > today => Some(Reward::Early),
            days => (days > 0).then_some(Reward::Streak(days)),
        };
    }
    let chapter = puzzle.chapter().filter(|it| it.stars(after) > it.stars(before))?;
    Some(match after.next_unsolved(chapter.book, 1) {
        None => Reward::Book,
        Some(_) if chapter.is_done(after) => Reward::Chapter,
        Some(_) => Reward::Star,
    })
}
