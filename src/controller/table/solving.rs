//! What a table asks of the solvers.

use std::sync::Arc;

use super::{Activity, Hint, Table};
use crate::controller::jobs::Finding;
use crate::controller::{Announcement, Attempt, Command, Context, Job, PuzzleInput};

impl Table {
    /// The most urgent first. They start on the position as played, so the answer is usually there
    /// when its animation ends.
    pub(in crate::controller) fn jobs(&self) -> [Option<Job>; 4] {
        let position = *self.game.position();
        let level = self.game.seating().level_of(position.turn());
        let is_choosing = matches!(self.activity, Activity::Thinking { choice: None, .. });
        let question = self.choice_in_question();
        let wants_reply_or_hint =
            |it: &Attempt| it.is_open() && (question.is_none() || !it.is_one_decision());
        let needs_insight = self.is_coached
            || self.attempt().is_some_and(wants_reply_or_hint)
            || self.opens_against_perfect()
            || self.activity == Activity::WeighingDraw;
        [
            level.filter(|_| is_choosing).map(|level| Job::Choose(level, position, self.ticket)),
            question.filter(|_| self.critique().is_none()).map(Job::Criticise),
            (needs_insight && position.outcome().is_none() && self.insight_on(&position).is_none())
                .then_some(Job::Assess(position)),
            (self.is_reviewing() && self.review.is_none())
                .then(|| Job::Review(Arc::clone(&self.game), self.fought_out.clone())),
        ]
    }

    pub(super) fn take_solution(&mut self, solution: Finding, cx: &mut Context) {
        match (solution, &mut self.activity) {
            (Finding::Choice(action, ticket), Activity::Thinking { choice, .. })
                if ticket == self.ticket =>
            {
                *choice = action
            }
            (Finding::Insight(insight), _) if *self.game.position() == insight.position => {
                self.insights = [self.insight_on(self.position()).cloned(), Some(insight)];
                // Even under a dialog, so that the page isn't busy while it asks whose turn it is.
                if self.attempt().is_some_and(|attempt| attempt.task.is_none()) {
                    cx.tell(PuzzleInput::Judge);
                }
                if self.hint != Hint::None {
                    cx.command(Command::Announce(Announcement::Hint));
                }
            }
            (Finding::Critique(critique), _) => {
                self.critiques.push(critique);
                if self.is_reviewing() {
                    cx.command(Command::Announce(Announcement::Caption));
                }
            }
            (Finding::Review(game, review), _) if self.game == game => {
                self.review = Some(review);
                if self.is_studying() {
                    self.study_costliest(cx);
                }
            }
            _ => {}
        }
    }
}
