//! What a puzzle says.

use face_a_face::Action;
use face_a_face::arena::Variant;
use face_a_face::puzzle::{self, FirstStep, Idea, Lesson, TideIdea};

use super::{Phrase, Words, joined};
use crate::controller::{Attempt, Hint, PuzzleState, Remark, Reward, Table};
use crate::scorebook::{Learning, PuzzleBook, PuzzleId, Solved};

impl Phrase {
    pub const fn of_book(book: PuzzleBook) -> Self {
        match book {
            PuzzleBook::First => Self::FirstSteps,
            PuzzleBook::Ladder => Self::Ladder,
            PuzzleBook::Tide => Self::of_variant(Variant::Tide).0,
        }
    }

    /// The title of what a book's puzzle teaches, and a hint at it.
    pub fn of_chapter(book: PuzzleBook, number: usize) -> Option<(Self, Self)> {
        Some(match book {
            PuzzleBook::First => Self::of_lesson(FirstStep::numbered(number)?.lesson),
            PuzzleBook::Ladder => Self::of_idea(puzzle::chapter_of(number)?),
            PuzzleBook::Tide => Self::of_tide_idea(*TideIdea::ALL.get(book.chapter_of(number))?),
        })
    }

    const fn of_lesson(lesson: Lesson) -> (Self, Self) {
        let title = match lesson {
            Lesson::ReachTheRival => Self::LessonReach,
            Lesson::GoRoundARock => Self::LessonRock,
            Lesson::TakeTheWeapon => Self::LessonTake,
            _ => Self::LessonKeep,
        };
        (title, Self::FollowTheHand)
    }

    const fn of_tide_idea(idea: TideIdea) -> (Self, Self) {
        match idea {
            TideIdea::LeaveTheRing => (Self::IdeaLeaveRing, Self::TipLeaveRing),
            TideIdea::Strand => (Self::IdeaStrand, Self::TipStrand),
            TideIdea::DaggerAgainstHammer => (Self::IdeaDagger, Self::TipDagger),
            _ => (Self::IdeaFirstBlow, Self::TipFirstBlow),
        }
    }

    const fn of_idea(idea: Idea) -> (Self, Self) {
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
    pub fn puzzle_name(&self, id: Option<PuzzleId>) -> String {
        let in_book = |book, number| {
            self.fill(Phrase::NumberInBook, &[&self.say(Phrase::of_book(book)), &number])
        };
        match id {
            Some(PuzzleId::First(number)) => in_book(PuzzleBook::First, number),
            Some(PuzzleId::Ladder(number)) => self.fill(Phrase::PuzzleNumber, &[&number]),
            Some(PuzzleId::Tide(number)) => in_book(PuzzleBook::Tide, number),
            Some(PuzzleId::Day(day)) => self.fill(Phrase::PuzzleOfDay, &[&self.date(day)]),
            Some(PuzzleId::Mistake { .. }) => self.say(Phrase::OwnMistake),
            None => self.say(Phrase::LinkedPuzzle),
        }
    }

    pub fn puzzle_title(&self, attempt: &Attempt) -> String {
        let chapter = chapter_of(attempt).map(|(title, _)| self.say(title));
        let depth = attempt.win_in.filter(|_| attempt.book() != Some(PuzzleBook::First));
        let depth = depth.map(|moves| self.fill(Phrase::WinIn, &[&moves]));
        joined(&[Some(self.puzzle_name(attempt.id)), chapter, depth], " · ")
    }

    pub fn puzzle_result(&self, id: PuzzleId, learning: &Learning) -> String {
        let result = self.say(match learning.result(id) {
            Some(Solved::FirstTry) => Phrase::SolvedFirstTry,
            Some(Solved::Eventually) => Phrase::Solved,
            Some(Solved::NotYet) | None => Phrase::Unsolved,
        });
        if learning.was_late(id) { self.fill(Phrase::SolvedLate, &[&result]) } else { result }
    }

    /// A line to share. It gives no move away.
    pub fn brag(&self, attempt: &Attempt, learning: &Learning) -> String {
        // To whoever gets it, the sender's own mistake is only a position.
        let id = attempt.id.filter(|id| !id.is_mistake());
        let result = self.say(match id.and_then(|id| learning.result(id)) {
            Some(Solved::FirstTry) => Phrase::SolvedFirstTry,
            Some(Solved::Eventually) => Phrase::Solved,
            _ if attempt.state == PuzzleState::Solved => Phrase::Solved,
            _ => Phrase::Unsolved,
        });
        self.fill(Phrase::PuzzleBrag, &[&self.puzzle_name(id), &result])
    }

    pub fn reward(&self, attempt: &Attempt) -> Option<String> {
        Some(match attempt.reward? {
            Reward::Chapter => self.say(Phrase::ChapterDone),
            Reward::Book if attempt.book().is_none() => self.say(Phrase::MistakesDone),
            Reward::Book => self.say(Phrase::BookDone),
            Reward::Streak(days) => self.fill(Phrase::DayStreak, &[&days]),
            Reward::Early => self.say(Phrase::CountsOnItsDay),
            Reward::Late => self.say(Phrase::TooLateForStreak),
        })
    }

    pub(super) fn puzzle_prompt(&self, table: &Table) -> Option<String> {
        let attempt = table.attempt()?;
        Some(match attempt.state {
            PuzzleState::Solved => self.say(Phrase::PuzzleSolved),
            PuzzleState::Missed => self.say(Phrase::PuzzleMissed),
            PuzzleState::Open
                if table.is_computers_turn()
                    && !attempt.is_one_decision()
                    && table.fight().is_none() =>
            {
                return None;
            }
            PuzzleState::Open
                if !attempt.is_checked
                    || table.turn() != attempt.solver()
                    || !table.arena()?.is_moving() =>
            {
                self.say(Phrase::Working)
            }
            PuzzleState::Open if attempt.is_one_decision() => self.say(Phrase::FindTheBest),
            PuzzleState::Open if attempt.book() == Some(PuzzleBook::First) => {
                self.say(Phrase::FollowTheHand)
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
        let chances = |phrase| {
            let critique = table.critique()?;
            Some(self.fill(
                phrase,
                &[&self.percent(critique.chance), &self.percent(critique.best_chance)],
            ))
        };
        Some(match (attempt.state, table.remark) {
            // A fight with the die is never certain, so only stranding the rival is.
            (PuzzleState::Solved, _)
                if attempt.is_one_decision() && table.critique()?.chance == 1.0 =>
            {
                self.about(Phrase::SolvedByStranding, rival)
            }
            (PuzzleState::Solved, _) if attempt.is_one_decision() => chances(Phrase::SolvedChance)?,
            (PuzzleState::Missed, _) if attempt.is_one_decision() => {
                chances(Phrase::MissedChanceOf)?
            }
            (PuzzleState::Open, _) if attempt.is_one_decision() => self.say(Phrase::TideGoal),
            (PuzzleState::Solved, _) => fight(Phrase::SolvedFight, Phrase::SolvedByFirstBlow),
            (PuzzleState::Missed, _) if table.fight().is_some() => {
                fight(Phrase::MissedFight, Phrase::MissedByFirstBlow)
            }
            (PuzzleState::Missed, _) => self.setback(table.why()?)?,
            (PuzzleState::Open, Some(Remark::Slower)) => self.say(Phrase::PuzzleSlower),
            (PuzzleState::Open, Some(Remark::Right)) => self.say(Phrase::PuzzleRight),
            (PuzzleState::Open, _) => self.say(Phrase::PuzzleGoal),
        })
    }

    /// The coach's line: a hint, why a move was wrong, or what a solution has earned.
    pub(super) fn puzzle_coach(&self, table: &Table) -> Option<String> {
        let attempt = table.attempt()?;
        match attempt.state {
            PuzzleState::Open => self.puzzle_hint(attempt, table),
            PuzzleState::Missed => table.why().map(|why| self.miss(why)),
            PuzzleState::Solved => self.reward(attempt),
        }
    }

    /// The idea first, with the price of asking again. Then the move.
    fn puzzle_hint(&self, attempt: &Attempt, table: &Table) -> Option<String> {
        let position = table.arena().filter(|_| table.hint != Hint::None)?;
        let Some(insight) = table.insight() else { return Some(self.say(Phrase::Working)) };
        let (Action::Move(cell), _) = insight.advice.best()? else { return None };
        if table.hint == Hint::Move {
            return Some(self.fill(Phrase::HintMove, &[&cell]));
        }
        // A Classic puzzle has several moves, and each has its own idea.
        let idea = match (attempt.book(), chapter_of(attempt)) {
            (Some(PuzzleBook::First | PuzzleBook::Tide), Some((_, hint))) => hint,
            _ if attempt.is_one_decision() => Phrase::TipTide,
            _ => Phrase::of_idea(Idea::of(position, &position.walk_to(cell)?)).1,
        };
        let price =
            if attempt.is_first_try { Phrase::HintCostsFirstTry } else { Phrase::HintShowsMove };
        Some([self.say(idea), self.say(price)].join(" "))
    }
}

fn chapter_of(attempt: &Attempt) -> Option<(Phrase, Phrase)> {
    let (book, number) = attempt.id?.place()?;
    Phrase::of_chapter(book, number)
}
