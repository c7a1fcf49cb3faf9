//! A puzzle being tried.

use std::sync::Arc;

use face_a_face::puzzle::{FirstStep, Puzzle, TidePuzzle};
use face_a_face::{Game, Player};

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
    /// A position from a link takes no move until the solver has found it to be a puzzle.
    pub is_checked: bool,
    /// In Classic, once it is checked.
    pub win_in: Option<u16>,
    /// The solver's moves still needed, in Classic.
    pub moves_left: u16,
    pub state: PuzzleState,
    /// Whether a solution would now be noted as a first try.
    pub is_first_try: bool,
    pub reward: Option<Reward>,
    /// The day on which it was opened, if it can count.
    pub(super) begun: Option<Day>,
    /// The review that it was taken from, if it is the retry of a missed win.
    pub back: Option<Box<Table>>,
}

impl Attempt {
    /// Of a position that has yet to be checked.
    pub(in crate::controller) fn new(start: Game, back: Option<Box<Table>>) -> Self {
        Self {
            id: None,
            start: Arc::new(start),
            is_checked: false,
            win_in: None,
            moves_left: 0,
            state: PuzzleState::Open,
            is_first_try: false,
            reward: None,
            begun: None,
            back,
        }
    }

    /// Of a shipped puzzle, which needs no check.
    pub(super) fn of(id: PuzzleId) -> Option<Self> {
        let classic = |puzzle: Puzzle| (puzzle.game, Some(puzzle.win_in));
        let (start, win_in) = match id {
            PuzzleId::First(number) => classic(FirstStep::numbered(number)?.puzzle),
            PuzzleId::Ladder(number) => classic(Puzzle::of_ladder(number)?),
            PuzzleId::Day(day) => classic(Puzzle::of_day(day.0)?),
            PuzzleId::Tide(number) => (TidePuzzle::numbered(number)?.game, None),
            PuzzleId::Mistake { .. } => return None,
        };
        Some(Self { id: Some(id), ..Self::new(start, None) }.checked(win_in))
    }

    pub(super) fn checked(self, win_in: Option<u16>) -> Self {
        Self { is_checked: true, win_in, moves_left: win_in.unwrap_or(0), ..self }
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

    /// With a die there is no forced win to play out, so the first move settles it.
    pub fn is_one_decision(&self) -> bool {
        self.start.options().mode.has_luck()
    }
}
