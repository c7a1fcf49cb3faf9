//! What the puzzles' judge has decided about the table on show.

use face_a_face::Action;

use super::{Activity, PAUSE, Purpose, Remark, Table};
use crate::controller::{Attempt, Context};

#[derive(Clone, Debug)]
pub enum Ruling {
    /// Nothing can be played until the solver has answered.
    Pending,
    /// The position is a puzzle, and may be played.
    Open(Attempt),
    /// The move was right, and the defence answers it.
    Reply(Attempt, Action, Remark),
    /// The attempt has changed, and the board hasn't.
    Noted(Attempt),
    /// It is solved or missed.
    Over(Attempt),
}

impl Table {
    pub(super) fn accept(&mut self, ruling: Ruling, cx: &mut Context) {
        match ruling {
            Ruling::Pending => {
                self.begin(Activity::Thinking { choice: None, has_paused: false }, Some(PAUSE), cx)
            }
            Ruling::Open(attempt) => {
                self.purpose = Purpose::Puzzle(attempt);
                self.settle(PAUSE, cx);
            }
            Ruling::Reply(attempt, reply, remark) => {
                if let Activity::Thinking { choice, .. } = &mut self.activity {
                    *choice = Some(reply);
                }
                (self.purpose, self.remark) = (Purpose::Puzzle(attempt), Some(remark));
                self.play_if_due(cx);
            }
            Ruling::Noted(attempt) => self.purpose = Purpose::Puzzle(attempt),
            Ruling::Over(attempt) => {
                (self.purpose, self.remark) = (Purpose::Puzzle(attempt), None);
                self.begin(Activity::Ready, None, cx);
            }
        }
    }
}
