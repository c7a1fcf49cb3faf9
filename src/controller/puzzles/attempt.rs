//! A puzzle being tried.

use std::sync::Arc;

use face_a_face::puzzle::{Decision, FirstStep, PigPuzzle, Puzzle, Task, TidePuzzle};
use face_a_face::{Action, Game, Player};

use crate::controller::Table;
use crate::scorebook::{Day, PuzzleBook, PuzzleId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleState {
    Open,
    Missed,
    Solved,
}

/// What a solution has earned, beyond itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// One more of its chapter's stars, short of the last.
    Star,
    /// It was the last one unsolved of its chapter.
    Chapter,
    /// Likewise of its book, or of the person's own mistakes for today.
    Book,
    /// A daily puzzle that counts, and the days in a row so far.
    Streak(usize),
    /// One that will count once its day has come.
    Early,
    /// One that doesn't count.
    Late,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    /// `None` for a position that counts in nobody's progress.
    pub id: Option<PuzzleId>,
    pub start: Arc<Game>,
    /// `None` until the solver has found what there is to do. It takes no move before then.
    pub task: Option<Task>,
    /// The solver's moves still needed for a forced win.
    pub moves_left: u16,
    pub state: PuzzleState,
    /// What was chosen in Pig, where answering plays no step.
    pub answer: Option<Action>,
    /// Whether a solution would now be noted as a first try.
    pub is_first_try: bool,
    pub reward: Option<Reward>,
    /// The review that it was taken from, if it is the retry of a missed win.
    pub back: Option<Box<Table>>,
    /// The day on which it was opened, if it can count.
    pub(super) begun: Option<Day>,
    /// Its link asks for a forced win, so a position that can only be kept safe is refused.
    pub(super) needs_win: bool,
    /// Its whole chapter had been solved before it was opened.
    pub(super) is_replay: bool,
}

impl Attempt {
    /// Of a position that has yet to be checked.
    pub(in crate::controller) fn new(start: Game, back: Option<Box<Table>>) -> Self {
        Self {
            id: None,
            start: Arc::new(start),
            task: None,
            moves_left: 0,
            state: PuzzleState::Open,
            answer: None,
            is_first_try: false,
            reward: None,
            back,
            begun: None,
            needs_win: false,
            is_replay: false,
        }
    }

    /// Of a shipped puzzle. In the arena it needs no check.
    pub(super) fn of(id: PuzzleId) -> Option<Self> {
        let classic = |puzzle: Puzzle| (puzzle.game, Some(Task::Win(puzzle.win_in)));
        let (start, task) = match id {
            PuzzleId::First(number) => classic(FirstStep::numbered(number)?.puzzle),
            PuzzleId::Ladder(number) => classic(Puzzle::of_ladder(number)?),
            PuzzleId::Day(day) => classic(Puzzle::of_day(day.0)?),
            PuzzleId::Tide(number) => (TidePuzzle::numbered(number)?.game, Some(Task::BestMove)),
            PuzzleId::Pig(number) => (PigPuzzle::numbered(number)?.decision.game(), None),
            PuzzleId::Mistake { .. } => return None,
        };
        Some(Self { id: Some(id), ..Self::new(start, None) }.set(task))
    }

    /// With all of `task` still to do.
    pub(super) fn set(mut self, task: Option<Task>) -> Self {
        self.task = task;
        self.moves_left = self.win_in().unwrap_or(0);
        self
    }

    pub const fn win_in(&self) -> Option<u16> {
        if let Some(Task::Win(moves)) = self.task { Some(moves) } else { None }
    }

    /// In Pig.
    pub fn decision(&self) -> Option<Decision> {
        Decision::at(self.start.position())
    }

    pub fn is_open(&self) -> bool {
        self.state == PuzzleState::Open
    }

    pub fn solver(&self) -> Player {
        self.start.position().turn()
    }

    pub fn book(&self) -> Option<PuzzleBook> {
        self.id?.book()
    }

    /// With no forced win to play out, the first move settles it.
    pub const fn is_one_decision(&self) -> bool {
        self.win_in().is_none()
    }
}
