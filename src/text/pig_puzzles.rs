//! What a decision in Pig teaches.

use face_a_face::Action;
use face_a_face::puzzle::{Decision, NoDecision, Odds, PigIdea, PigPuzzle};

use super::{Phrase, Words};
use crate::controller::{Attempt, Hint, PuzzleState, Reward};
use crate::scorebook::PuzzleId;

impl Phrase {
    /// Its title, and a hint at it.
    pub(super) const fn of_pig_idea(idea: PigIdea) -> (Self, Self) {
        match idea {
            PigIdea::StopNear21 => (Self::IdeaStopNear21, Self::TipStopNear21),
            PigIdea::KeepPace => (Self::IdeaKeepPace, Self::TipKeepPace),
            PigIdea::RaceToTheEnd => (Self::IdeaRaceToTheEnd, Self::TipRaceToTheEnd),
        }
    }

    pub(super) const fn of_no_decision(why: NoDecision) -> Self {
        match why {
            NoDecision::GameOver => Self::DecisionTooLate,
            NoDecision::NothingToHold => Self::DecisionWithNoStake,
            NoDecision::HoldingWins => Self::DecisionAlreadyWon,
        }
    }
}

impl Words {
    pub(super) fn both_chances(&self, odds: Odds) -> String {
        self.fill(Phrase::BothChances, &[&self.percent(odds.roll), &self.percent(odds.hold)])
    }

    /// A hint before the answer, and the idea after it. The last chapter also names the whole rule.
    pub(super) fn pig_line(&self, attempt: &Attempt, odds: Odds, hint: Hint) -> Option<String> {
        let decision = attempt.decision()?;
        let taught = match attempt.id {
            Some(PuzzleId::Pig(number)) => PigPuzzle::numbered(number).map(|puzzle| puzzle.idea),
            _ => None,
        };
        let is_last_chapter = taught == Some(PigIdea::RaceToTheEnd);
        let follows_rule = odds.is_right(decision.by_rule_of_thumb());
        Some(match (attempt.state, hint) {
            (PuzzleState::Open, Hint::None) if is_last_chapter => self.say(Phrase::KeepPaceRule),
            (PuzzleState::Open, Hint::None) => return None,
            (PuzzleState::Open, Hint::Idea) if follows_rule => {
                self.first_hint(Phrase::of_pig_idea(taught.unwrap_or(decision.idea())).1, attempt)
            }
            (PuzzleState::Open, Hint::Idea) => self.first_hint(Phrase::TipPig, attempt),
            (PuzzleState::Open, Hint::Move) => {
                self.say(by_best(odds, Phrase::AnswerIsRoll, Phrase::AnswerIsHold))
            }
            _ if is_last_chapter
                && matches!(attempt.reward, Some(Reward::Chapter | Reward::Book)) =>
            {
                self.say(Phrase::KeepPaceRule)
            }
            _ if follows_rule => self.rule_of_thumb(decision, is_last_chapter),
            _ => self.say(by_best(odds, Phrase::RollAsException, Phrase::HoldAsException)),
        })
    }

    fn rule_of_thumb(&self, decision: Decision, watches_for_race: bool) -> String {
        let Some(enough) = decision.stopping_point() else {
            return self.fill(Phrase::RollForTheGoal, &[&Decision::END_RACE]);
        };
        let [mine, theirs] = decision.scores();
        match decision.idea() {
            _ if watches_for_race => self.fill(Phrase::NoRaceYet, &[&Decision::END_RACE, &enough]),
            PigIdea::KeepPace => {
                let phrase = if mine < theirs { Phrase::GoFurther } else { Phrase::StopSooner };
                self.fill(phrase, &[&mine.abs_diff(theirs), &enough])
            }
            _ if decision.round() < enough => self.fill(Phrase::RollToAbout, &[&enough]),
            _ => self.fill(Phrase::HoldFromAbout, &[&enough]),
        }
    }
}

fn by_best(odds: Odds, to_roll: Phrase, to_hold: Phrase) -> Phrase {
    if odds.best() == Action::Roll { to_roll } else { to_hold }
}
