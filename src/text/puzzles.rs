//! What a puzzle says.

use face_a_face::puzzle::{self, Idea};
use face_a_face::{Action, Language};
use pure_rust_locales::{en_GB, fr_FR};

use super::{Phrase, Words, joined};
use crate::controller::{Attempt, Hint, PuzzleState, Remark, Table};
use crate::scorebook::{Day, Learning, PuzzleId, Solved};

impl Phrase {
    /// Its chapter's title, and its hint.
    pub const fn of_idea(idea: Idea) -> (Self, Self) {
        match idea {
            Idea::StrikeFirst => (Self::IdeaStrikeFirst, Self::TipStrikeFirst),
            Idea::ArmOnTheWay => (Self::IdeaArm, Self::TipArm),
            Idea::CutOff => (Self::IdeaCutOff, Self::TipCutOff),
            Idea::Deny => (Self::IdeaDeny, Self::TipDeny),
            _ => (Self::IdeaWait, Self::TipWait),
        }
    }
}

impl Words {
    fn date(&self, Day(date): Day) -> String {
        let months = match self.language {
            Language::English => en_GB::LC_TIME::MON,
            Language::French => fr_FR::LC_TIME::MON,
        };
        let phrase = if date.day() == 1 { Phrase::FirstOfMonth } else { Phrase::DayOfMonth };
        self.fill(
            phrase,
            &[&date.day(), &months[usize::from(u8::from(date.month())) - 1], &date.year()],
        )
    }

    pub fn weekday(&self, Day(date): Day) -> String {
        let days = match self.language {
            Language::English => en_GB::LC_TIME::ABDAY,
            Language::French => fr_FR::LC_TIME::ABDAY,
        };
        days[usize::from(date.weekday().number_days_from_sunday())].to_owned()
    }

    pub fn puzzle_name(&self, id: Option<PuzzleId>) -> String {
        match id {
            Some(PuzzleId::Ladder(number)) => self.fill(Phrase::PuzzleNumber, &[&number]),
            Some(PuzzleId::Day(day)) => self.fill(Phrase::PuzzleOfDay, &[&self.date(day)]),
            None => self.say(Phrase::LinkedPuzzle),
        }
    }

    pub fn puzzle_title(&self, attempt: &Attempt) -> String {
        let chapter = match attempt.id {
            Some(PuzzleId::Ladder(number)) => puzzle::chapter_of(number),
            _ => None,
        };
        let chapter = chapter.map(|idea| self.say(Phrase::of_idea(idea).0));
        let depth = attempt.win_in.map(|moves| self.fill(Phrase::WinIn, &[&moves]));
        joined(&[Some(self.puzzle_name(attempt.id)), chapter, depth], " · ")
    }

    pub fn puzzle_result(&self, result: Option<Solved>) -> String {
        self.say(match result {
            Some(Solved::FirstTry) => Phrase::SolvedFirstTry,
            Some(Solved::Eventually) => Phrase::Solved,
            Some(Solved::NotYet) | None => Phrase::Unsolved,
        })
    }

    /// A line to share. It gives no move away.
    pub fn brag(&self, attempt: &Attempt, progress: &Learning) -> String {
        let just_now = (attempt.state == PuzzleState::Solved).then_some(Solved::Eventually);
        let result = attempt.id.and_then(|id| progress.result(id)).or(just_now);
        self.fill(Phrase::PuzzleBrag, &[&self.puzzle_name(attempt.id), &self.puzzle_result(result)])
    }

    pub(super) fn puzzle_prompt(&self, table: &Table) -> Option<String> {
        let attempt = table.attempt()?;
        Some(match attempt.state {
            PuzzleState::Solved => self.say(Phrase::PuzzleSolved),
            PuzzleState::Missed | PuzzleState::Refuting => self.say(Phrase::PuzzleMissed),
            PuzzleState::Open if table.is_computers_turn() => return None,
            PuzzleState::Open if attempt.win_in.is_none() || table.fight().is_some() => {
                self.say(Phrase::Working)
            }
            PuzzleState::Open => self.fill(Phrase::FindTheWin, &[&attempt.moves_left]),
        })
    }

    pub(super) fn puzzle_detail(&self, table: &Table) -> Option<String> {
        let (attempt, position) = (table.attempt()?, table.arena()?);
        let (solver, rival) = (attempt.solver(), attempt.solver().other());
        let (yours, theirs) = (position.damage(solver), position.damage(rival));
        let fight = |by_weapon, by_first_blow| {
            self.fill(if yours == theirs { by_first_blow } else { by_weapon }, &[&yours, &theirs])
        };
        Some(match (attempt.state, table.remark) {
            (PuzzleState::Solved, _) => fight(Phrase::SolvedFight, Phrase::SolvedByFirstBlow),
            (PuzzleState::Missed, _) if table.fight().is_some() => {
                fight(Phrase::MissedFight, Phrase::MissedByFirstBlow)
            }
            (PuzzleState::Missed, _) => {
                self.fill(Phrase::MissedReply, &[&position.board().cell_of(rival)])
            }
            (PuzzleState::Refuting, _) => String::new(),
            (_, Some(Remark::Slower)) => self.say(Phrase::PuzzleSlower),
            (_, Some(Remark::Right)) => self.say(Phrase::PuzzleRight),
            _ => self.say(Phrase::PuzzleGoal),
        })
    }

    /// The idea first, then the move.
    pub(super) fn puzzle_hint(&self, table: &Table) -> Option<String> {
        let position = table.arena().filter(|_| table.hint != Hint::None)?;
        let Some(insight) = table.insight() else { return Some(self.say(Phrase::Working)) };
        let (Action::Move(cell), _) = insight.advice.best()? else { return None };
        Some(match table.hint {
            Hint::Move => self.fill(Phrase::HintMove, &[&cell]),
            _ => self.say(Phrase::of_idea(Idea::of(position, &position.walk_to(cell)?)).1),
        })
    }
}
