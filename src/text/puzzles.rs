//! What a puzzle says.

use face_a_face::Action;
use face_a_face::arena::Variant;
use face_a_face::puzzle::{FirstStep, Idea, Lesson, PigIdea, Task, TideIdea};

use super::{Phrase, Words, joined};
use crate::controller::{Attempt, Hint, PuzzleState, Remark, Reward, Table};
use crate::scorebook::{Chapter, Learning, PuzzleBook, PuzzleId, Solved};

impl Phrase {
    pub const fn of_book(book: PuzzleBook) -> Self {
        match book {
            PuzzleBook::First => Self::FirstSteps,
            PuzzleBook::Ladder => Self::Ladder,
            PuzzleBook::Tide => Self::of_variant(Variant::Tide).0,
            PuzzleBook::Pig => Self::DiceGame,
        }
    }

    pub fn of_chapter(chapter: Chapter) -> Self {
        Self::of_chapters_idea(chapter).0
    }

    /// The title of what it teaches, and a hint at it.
    fn of_chapters_idea(Chapter { book, index }: Chapter) -> (Self, Self) {
        match book {
            PuzzleBook::First => (Self::FirstSteps, Self::FollowTheHand),
            PuzzleBook::Ladder => Self::of_idea(Idea::ALL[index]),
            PuzzleBook::Tide => Self::of_tide_idea(TideIdea::ALL[index]),
            PuzzleBook::Pig => Self::of_pig_idea(PigIdea::ALL[index]),
        }
    }

    const fn of_lesson(lesson: Lesson) -> Self {
        match lesson {
            Lesson::ReachTheRival => Self::LessonReach,
            Lesson::GoRoundARock => Self::LessonRock,
            Lesson::TakeTheWeapon => Self::LessonTake,
            Lesson::KeepTheWeapon => Self::LessonKeep,
        }
    }

    const fn of_tide_idea(idea: TideIdea) -> (Self, Self) {
        match idea {
            TideIdea::LeaveTheRing => (Self::IdeaLeaveRing, Self::TipLeaveRing),
            TideIdea::Strand => (Self::IdeaStrand, Self::TipStrand),
            TideIdea::DaggerAgainstHammer => (Self::IdeaDagger, Self::TipDagger),
            TideIdea::FirstBlow => (Self::IdeaFirstBlow, Self::TipFirstBlow),
        }
    }

    const fn of_idea(idea: Idea) -> (Self, Self) {
        match idea {
            Idea::StrikeFirst => (Self::IdeaStrikeFirst, Self::TipStrikeFirst),
            Idea::ArmOnTheWay => (Self::IdeaArm, Self::TipArm),
            Idea::CutOff => (Self::IdeaCutOff, Self::TipCutOff),
            Idea::Deny => (Self::IdeaDeny, Self::TipDeny),
            Idea::Wait => (Self::IdeaWait, Self::TipWait),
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
            Some(PuzzleId::Pig(number)) => in_book(PuzzleBook::Pig, number),
            Some(PuzzleId::Day(day)) => self.fill(Phrase::PuzzleOfDay, &[&self.date(day)]),
            Some(PuzzleId::Mistake { .. }) => self.say(Phrase::OwnMistake),
            None => self.say(Phrase::LinkedPuzzle),
        }
    }

    pub fn puzzle_title(&self, attempt: &Attempt) -> String {
        let chapter = match attempt.id {
            Some(PuzzleId::First(number)) => {
                FirstStep::numbered(number).map(|step| Phrase::of_lesson(step.lesson))
            }
            id => id.and_then(PuzzleId::chapter).map(Phrase::of_chapter),
        };
        let chapter = chapter.map(|title| self.say(title));
        let depth = attempt.win_in().filter(|_| attempt.book() != Some(PuzzleBook::First));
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
            Reward::Star => self.say(Phrase::StarWon),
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
        let is_fighting = table.arena().is_some_and(|arena| !arena.is_moving());
        Some(self.say(match (attempt.state, attempt.task) {
            (PuzzleState::Solved, _) => Phrase::PuzzleSolved,
            (PuzzleState::Missed, _) => Phrase::PuzzleMissed,
            (_, Some(Task::Win(_))) if table.is_computers_turn() && !is_fighting => return None,
            (_, None) => Phrase::Working,
            _ if table.turn() != attempt.solver() || is_fighting => Phrase::Working,
            (_, Some(Task::RollOrHold(_))) => Phrase::WouldYouRoll,
            (_, Some(Task::BestMove)) => Phrase::FindTheBest,
            (_, Some(Task::StaySafe)) => Phrase::FindTheSafeMove,
            _ if attempt.book() == Some(PuzzleBook::First) => Phrase::FollowTheHand,
            (_, Some(Task::Win(_))) => {
                return Some(self.fill(Phrase::FindTheWin, &[&attempt.moves_left]));
            }
        }))
    }

    pub(super) fn puzzle_detail(&self, table: &Table) -> Option<String> {
        let attempt = table.attempt()?;
        let Some(position) = table.arena() else {
            return Some(match attempt.task.filter(|_| !attempt.is_open()) {
                Some(Task::RollOrHold(odds)) => self.both_chances(odds),
                _ => self.say(Phrase::PigGoal),
            });
        };
        let is_to_stay_safe = attempt.task == Some(Task::StaySafe);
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
            (PuzzleState::Solved, _) if table.has_luck() && table.critique()?.chance == 1.0 => {
                self.about(Phrase::SolvedByStranding, rival)
            }
            (PuzzleState::Solved, _) if table.has_luck() => chances(Phrase::SolvedChance)?,
            (PuzzleState::Missed, _) if table.has_luck() => chances(Phrase::MissedChanceOf)?,
            (PuzzleState::Open, _) if table.has_luck() => self.say(Phrase::TideGoal),
            (PuzzleState::Open, _) if is_to_stay_safe => self.say(Phrase::SafeGoal),
            (PuzzleState::Solved, _) if is_to_stay_safe => self.about(Phrase::SolvedSafe, rival),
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

    /// The puzzle's line: a hint, why a move was wrong, or what a solution has earned.
    pub fn puzzle_coach(&self, table: &Table) -> Option<String> {
        let attempt = table.attempt()?;
        if let Some(Task::RollOrHold(odds)) = attempt.task {
            return self.pig_line(attempt, odds, table.hint);
        }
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
        let idea = match (attempt.task?, attempt.id.and_then(PuzzleId::chapter)) {
            (_, Some(chapter)) if chapter.book != PuzzleBook::Ladder => {
                Phrase::of_chapters_idea(chapter).1
            }
            (Task::Win(_), _) => Phrase::of_idea(Idea::of(position, &position.walk_to(cell)?)).1,
            _ => Phrase::TipBestReply,
        };
        Some(self.first_hint(idea, attempt))
    }

    pub(super) fn first_hint(&self, idea: Phrase, attempt: &Attempt) -> String {
        let price =
            if attempt.is_first_try { Phrase::HintCostsFirstTry } else { Phrase::HintShowsMove };
        [self.say(idea), self.say(price)].join(" ")
    }
}
