//! What can happen at a table.

use face_a_face::Action;
use face_a_face::arena::Cell;

use super::pace::PAUSE;
use super::{Activity, Aim, Table};
use crate::controller::jobs::Solution;
use crate::controller::{Context, Press, Ticket};

#[derive(Clone, Debug)]
pub enum TableInput {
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

    /// Reviews a finished game, as it stood after so many steps.
    ShowStep(usize),
    /// Likewise, with the next step as the subject.
    Study(usize),
    /// Has the review step through the game by itself, or stop.
    PlayItself,
    RetryFrom(usize),
    /// Closes the review, or ends a retry.
    Leave,

    Timer(Ticket),
    Solved(Solution),
    /// A dialog has opened over it, or the last one has closed.
    Covered,
    Uncovered,
    /// Plays a step that isn't a person's, if it is known and its time has come.
    PlayIfDue,
}

impl Table {
    pub(in crate::controller) fn update(&mut self, input: TableInput, cx: &mut Context) {
        match input {
            TableInput::Pressed(press) => self.feel(press, cx),
            TableInput::Point(cell) => self.point(cell),
            TableInput::Tap(cell) => self.tap(cell, cx),
            TableInput::Play(action) => self.play(action, cx),
            TableInput::Agree(action) => self.commit(action, cx),
            TableInput::FightItOut => self.fight_it_out(cx),
            TableInput::Undo => self.undo(cx),
            TableInput::Hint => self.give_hint(cx),
            TableInput::ToggleCoach => self.toggle_coach(cx),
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
    }
}
