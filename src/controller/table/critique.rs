//! What the solvers say of one choice: a puzzle's move, or a mistake that the review is studying.

use face_a_face::arena::Cell;
use face_a_face::puzzle::{self, FirstStep};
use face_a_face::why::Why;
use face_a_face::{Action, Advisor, Mistake, Position};

use super::Table;
use crate::controller::PuzzleState;
use crate::scorebook::PuzzleId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    position: Position,
    played: Action,
    /// The choice to compare it with, if the review has named one.
    better: Option<Action>,
}

#[derive(Debug)]
pub struct Critique {
    question: Question,
    /// Whether a puzzle would take it.
    pub is_right: bool,
    /// The chooser's chance after it, and after the best choice.
    pub chance: f64,
    pub best_chance: f64,
    /// `None` for a puzzle's right move, and for a choice that is no move.
    pub why: Option<Why>,
}

impl Critique {
    pub(in crate::controller) async fn of(question: Question, advisor: &Advisor) -> Self {
        let Question { position, played, better } = question;
        let advice = advisor.advise(&position).await;
        let is_right =
            puzzle::right_moves(&advice).into_iter().any(|cell| Action::Move(cell) == played);
        let better = better.or(advice.best().filter(|_| !is_right).map(|(best, _)| best));
        let why = match position.arena().zip(better) {
            Some((arena, better)) => advisor.why(arena, &advice, [played, better]).await,
            None => None,
        };
        let chance = advice.prospect_of(played).map_or(0.0, |prospect| prospect.chance());
        let best_chance = advice.best().map_or(0.0, |(_, prospect)| prospect.chance());
        Self { question, is_right, chance, best_chance, why }
    }
}

impl Table {
    /// The solver's move if it is a puzzle's last step, or the mistake being studied.
    pub(in crate::controller) fn choice_in_question(&self) -> Option<Question> {
        let Some(attempt) = self.attempt() else { return self.mistake_in_question() };
        let (index, last) = self.game.entries().iter().enumerate().next_back()?;
        let is_solvers = index >= attempt.start.entries().len() && last.player == attempt.solver();
        is_solvers.then(|| Question {
            position: *self.game.position_after(index),
            played: last.step.action,
            better: None,
        })
    }

    fn mistake_in_question(&self) -> Option<Question> {
        let Mistake { played, better, .. } = self.studied()?;
        let question = Question { position: *self.position(), played, better: Some(better) };
        matches!(played, Action::Move(_)).then_some(question)
    }

    fn answer_to(&self, question: Question) -> Option<&Critique> {
        self.critiques.iter().map(AsRef::as_ref).find(|critique| critique.question == question)
    }

    /// Of the choice in question, once the solvers have finished.
    pub fn critique(&self) -> Option<&Critique> {
        self.answer_to(self.choice_in_question()?)
    }

    /// What is wrong with a puzzle's miss, or with the mistake being studied.
    pub fn why(&self) -> Option<&Why> {
        let is_judged = self.attempt().is_none_or(|attempt| attempt.state == PuzzleState::Missed);
        self.critique().filter(|_| is_judged)?.why.as_ref()
    }

    /// The cell that a hand points at, in First steps.
    pub fn pointed_goal(&self) -> Option<Cell> {
        let attempt = self.attempt().filter(|_| self.takes_steps())?;
        let PuzzleId::First(number) = attempt.id? else { return None };
        if attempt.start == self.game {
            return FirstStep::numbered(number).map(|first| first.goal);
        }
        puzzle::right_moves(&self.insight()?.advice).first().copied()
    }
}
