//! Acts out the line of best play that answers a mistake. Only the board moves: no step is played.

use std::time::Duration;

use face_a_face::arena::Board;
use face_a_face::why::{SOON, Why};

use super::Table;
use super::pace::STRIDE;
use crate::controller::Context;

const BETWEEN_MOVES: Duration = Duration::from_millis(650);
/// In a long line, which is shown for its end.
const HURRIED: Duration = Duration::from_millis(250);
/// The upshot stays on show, before the review goes back to the mistake.
const UPSHOT: Duration = Duration::from_millis(2500);

/// How far the line has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Acted {
    pub moves: usize,
    /// Of the next move.
    strides: usize,
}

impl Table {
    /// The line on the board, and how many of its moves are done.
    pub fn acted_line(&self) -> Option<(&Why, usize)> {
        let acted = self.acted?;
        Some((self.why()?, acted.moves))
    }

    pub(super) fn acted_board(&self) -> Option<Board> {
        let (Acted { moves, strides }, line) = (self.acted?, &self.why()?.line);
        let position = line.positions().take(moves).last().unwrap_or(line.start);
        Some(match strides.checked_sub(1) {
            Some(stride) => *position.along(line.walks.get(moves)?).get(stride)?.board(),
            None => *position.board(),
        })
    }

    /// In the review, from the mistake itself.
    pub(super) fn act_out(&mut self, cx: &mut Context) {
        if self.is_studying() && self.why().is_some() {
            self.acted = Some(Acted::default());
            self.begin(self.activity, Some(HURRIED), cx);
        }
    }

    /// A puzzle's miss is already on the board, and its answer follows unasked.
    pub(super) fn answer_miss(&mut self, cx: &mut Context) {
        if self.acted.is_none()
            && self.attempt().is_some()
            && !self.is_busy()
            && self.why().is_some()
        {
            self.acted = Some(Acted { moves: 1, strides: 0 });
            self.begin(self.activity, Some(BETWEEN_MOVES), cx);
        }
    }

    pub(super) fn act_on(&mut self, cx: &mut Context) {
        let Some((Acted { moves, strides }, why)) = self.acted.zip(self.why()) else { return };
        let length = why.line.walks.len();
        let Some(walk) = why.line.walks.get(moves) else {
            self.acted = self.acted.filter(|_| !self.is_reviewing());
            return;
        };
        let is_walking = strides + 1 < walk.strides().len() && !cx.world.prefers_reduced_motion();
        let done = Acted { moves: moves + 1, strides: 0 };
        let (acted, pause) = match length {
            _ if is_walking => (Acted { moves, strides: strides + 1 }, STRIDE),
            _ if done.moves == length => (done, UPSHOT),
            ..=SOON => (done, BETWEEN_MOVES),
            _ => (done, HURRIED),
        };
        self.acted = Some(acted);
        self.begin(self.activity, Some(pause), cx);
    }
}
