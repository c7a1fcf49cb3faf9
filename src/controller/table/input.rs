//! What can happen at a table.

use face_a_face::Action;
use face_a_face::arena::Cell;

use super::pace::PAUSE;
use super::{Activity, Aim, Purpose, Ruling, Table};
use crate::controller::jobs::Finding;
use crate::controller::{Access, Context, Press, Ticket};
use crate::scorebook::Id;

#[derive(Clone, Debug)]
pub enum TableInput {
    /// Shows that game of the shelf.
    Open(Id),
    /// Shows anything else: a replay, a puzzle or a link's finished game.
    Lay(Box<Table>),
    /// What is stored may have changed.
    Refresh,
    Ruling(Ruling),
    /// A press has begun, anywhere on the page.
    Pressed(Press),
    /// A cell is hovered or focused, or none is.
    Point(Option<Cell>),
    Tap(Cell),
    Play(Action),
    /// A step that was asked about first.
    Agree(Action),
    FightItOut,
    Undo,
    Hint,
    ToggleCoach,

    /// Reviews a finished game, from its costliest mistake.
    Review,
    /// Likewise, as it stood after so many steps.
    ShowStep(usize),
    /// Likewise, with the next step as the subject.
    Study(usize),
    /// Has the board act out what follows the mistake being studied.
    ActOut,
    /// Has the review step through the game by itself, or stop.
    PlayItself,
    RetryFrom(usize),
    /// Closes the review, or ends a retry.
    Leave,

    Timer(Ticket),
    Solved(Finding),
    /// A dialog has opened over it, or the last one has closed.
    Covered,
    Uncovered,
    /// Plays a step that isn't a person's, if it is known and its time has come.
    PlayIfDue,
}

impl TableInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        use Access::{Corrects, Looks, MovesOn, Plays, Writes};
        match self {
            Self::Point(_) | Self::Pressed(_) | Self::Covered | Self::Uncovered => Looks,
            Self::Review | Self::ShowStep(_) | Self::Study(_) => Looks,
            Self::ActOut | Self::PlayItself => Looks,
            Self::Timer(_) | Self::Solved(_) => MovesOn,
            Self::Open(_) | Self::Lay(_) | Self::Refresh | Self::Ruling(_) => Writes,
            Self::PlayIfDue | Self::Agree(_) | Self::RetryFrom(_) | Self::Leave => Writes,
            Self::Undo | Self::Hint | Self::ToggleCoach => Corrects,
            Self::Tap(_) | Self::Play(_) | Self::FightItOut => Plays,
        }
    }
}

/// The only way to change what is on the table.
pub(in crate::controller) fn update(
    place: &mut Option<Table>,
    input: TableInput,
    cx: &mut Context,
) {
    match input {
        TableInput::Open(id) => {
            *place = cx.shelf.game(id).cloned().map(|saved| Table::of_saved(&saved, PAUSE, cx))
        }
        TableInput::Lay(table) => match place.insert(*table) {
            replay @ Table { purpose: Purpose::Replay, .. } => replay.review_step(0, false, cx),
            table => table.settle(PAUSE, cx),
        },

        TableInput::Refresh => *place = place.take().and_then(|table| table.refreshed(cx)),
        input => {
            if let Some(table) = place {
                table.update(input, cx);
            }
        }
    }
}

impl Table {
    fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Open(_) | TableInput::Lay(_) | TableInput::Refresh => {}
            TableInput::Ruling(ruling) => self.accept(ruling, cx),
            TableInput::Pressed(press) => self.feel(press, cx),
            TableInput::Point(cell) => self.point(cell),
            TableInput::Tap(cell) => self.tap(cell, cx),
            TableInput::Play(action) => self.play(action, cx),
            TableInput::Agree(action) => self.commit(action, cx),
            TableInput::FightItOut => self.fight_it_out(cx),
            TableInput::Undo => self.undo(cx),
            TableInput::Hint => self.give_hint(cx),
            TableInput::ToggleCoach => self.toggle_coach(cx),
            TableInput::Review => self.study_costliest(cx),
            TableInput::ActOut => self.act_out(cx),
            TableInput::ShowStep(steps) => self.review_step(steps, false, cx),
            TableInput::Study(index) => self.review_step(index, true, cx),
            TableInput::PlayItself => self.play_itself(cx),
            TableInput::RetryFrom(index) => self.retry_from(index, cx),
            TableInput::Leave => self.leave(cx),
            TableInput::Timer(ticket) if ticket == self.ticket => self.on_timer(cx),
            TableInput::Timer(_) => {}
            TableInput::Solved(solution) => self.take_solution(solution, cx),
            TableInput::Covered => {
                self.stop_fighting_it_out(cx);
                (self.aim, self.plays_itself) = (Aim::default(), false);
            }
            // The computer has waited behind the dialog. It pauses again, so that its step is seen.
            TableInput::Uncovered => {
                if let Activity::Thinking { choice, has_paused: true } = self.activity {
                    self.begin(Activity::Thinking { choice, has_paused: false }, Some(PAUSE), cx);
                }
            }
            TableInput::PlayIfDue => self.play_if_due(cx),
        }
        self.answer_miss(cx);
    }
}
