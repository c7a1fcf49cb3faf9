//! Puzzles solved, and what the app has already shown or said once.

use face_a_face::puzzle::LADDER_LENGTH;
use serde::{Deserialize, Serialize};

use super::Day;
use super::record::PlainRecord;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleId {
    Ladder(usize),
    Day(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Solved {
    /// Missed, or its move given away: a later solution is no first try.
    NotYet,
    Eventually,
    FirstTry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Try {
    puzzle: PuzzleId,
    solved: Solved,
    /// A daily puzzle solved on its own day counts toward the streak.
    on_the_day: bool,
}

/// What the board points out during a device's first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tip {
    Roll,
    Stake,
    Cells,
    Weapon,
    Attack,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Sorted by puzzle.
    puzzles: Vec<Try>,
    pub tips_seen: Vec<Tip>,
    pub games_finished: u32,
    pub asked_to_persist: bool,
    pub warned_of_risk: bool,
}

impl PlainRecord for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    fn find(&self, puzzle: PuzzleId) -> Result<usize, usize> {
        self.puzzles.binary_search_by_key(&puzzle, |known| known.puzzle)
    }

    pub fn result(&self, puzzle: PuzzleId) -> Option<Solved> {
        self.find(puzzle).ok().map(|index| self.puzzles[index].solved)
    }

    pub fn is_solved(&self, puzzle: PuzzleId) -> bool {
        self.result(puzzle) > Some(Solved::NotYet)
    }

    /// Of the ladder and the daily puzzles together.
    pub fn count(&self, at_least: Solved) -> usize {
        self.puzzles.iter().filter(|known| known.solved >= at_least).count()
    }

    pub fn spoil(&mut self, puzzle: PuzzleId) {
        self.keep_best(Try { puzzle, solved: Solved::NotYet, on_the_day: false });
    }

    pub fn solve(&mut self, puzzle: PuzzleId, today: Day) {
        let solved =
            if self.result(puzzle).is_none() { Solved::FirstTry } else { Solved::Eventually };
        self.keep_best(Try { puzzle, solved, on_the_day: puzzle == PuzzleId::Day(today) });
    }

    fn keep_best(&mut self, new: Try) {
        match self.find(new.puzzle) {
            Ok(index) => {
                let known = &mut self.puzzles[index];
                known.solved = known.solved.max(new.solved);
                known.on_the_day |= new.on_the_day;
            }
            Err(index) => self.puzzles.insert(index, new),
        }
    }

    /// The first from `from` on, going round, or `None` once the ladder is done.
    pub fn next_unsolved(&self, from: usize) -> Option<usize> {
        (from..=LADDER_LENGTH)
            .chain(1..from)
            .find(|&number| !self.is_solved(PuzzleId::Ladder(number)))
    }

    /// Days in a row whose puzzle was solved on the day. Today's can still be.
    pub fn streak(&self, today: Day) -> usize {
        let counts = |day: &Day| {
            self.find(PuzzleId::Day(*day)).is_ok_and(|index| self.puzzles[index].on_the_day)
        };
        let last = if counts(&today) { today } else { today.earlier_by(1) };
        std::iter::successors(Some(last), |day| Some(day.earlier_by(1))).take_while(counts).count()
    }

    pub fn learn(&mut self, tips: &[Tip]) {
        for &tip in tips {
            if !self.tips_seen.contains(&tip) {
                self.tips_seen.push(tip);
            }
        }
    }

    /// What was asked or warned of on another device still has to be on this one.
    pub(super) fn merge(&mut self, other: &Self) {
        other.puzzles.iter().for_each(|&new| self.keep_best(new));
        self.learn(&other.tips_seen);
        self.games_finished = self.games_finished.max(other.games_finished);
    }
}
