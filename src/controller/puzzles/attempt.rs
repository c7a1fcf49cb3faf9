//! A puzzle being tried, and the link that names it.

use std::sync::Arc;

use face_a_face::link::{self, Query, Refusal};
use face_a_face::puzzle::Puzzle;
use face_a_face::{Game, GameKind, Player};

use crate::controller::Table;
use crate::scorebook::{Day, PuzzleId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    Link(Refusal),
    NoSuchNumber(String),
    NotADate(String),
    TooEarly(Day),
    /// It gives more than one of `n`, `day` and `map`.
    Ambiguous,
    NotClassic,
    NotMoving,
    NoForcedWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleState {
    Open,
    /// A wrong move has been played, and its refutation is on the way.
    Refuting,
    Missed,
    Solved,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    /// `None` for a position given by a link.
    pub id: Option<PuzzleId>,
    pub start: Arc<Game>,
    /// `None` until the solver has checked a linked position.
    pub win_in: Option<u16>,
    /// The solver's moves still needed.
    pub moves_left: u16,
    pub state: PuzzleState,
    /// The review that it was taken from, if it is the retry of a missed win.
    pub back: Option<Box<Table>>,
}

impl Attempt {
    pub fn is_open(&self) -> bool {
        self.state == PuzzleState::Open
    }

    pub fn solver(&self) -> Player {
        self.start.position().turn()
    }

    pub(in crate::controller) fn new(
        id: Option<PuzzleId>,
        start: Game,
        win_in: Option<u16>,
    ) -> Self {
        let (start, moves_left) = (Arc::new(start), win_in.unwrap_or(0));
        Self { id, start, win_in, moves_left, state: PuzzleState::Open, back: None }
    }

    pub(super) fn of(id: PuzzleId) -> Option<Self> {
        let puzzle = match id {
            PuzzleId::Ladder(number) => Puzzle::of_ladder(number),
            PuzzleId::Day(day) => Puzzle::of_day(day.0),
        }?;
        Some(Self::new(Some(id), puzzle.game, Some(puzzle.win_in)))
    }

    /// `None` if the query names no puzzle.
    pub(super) fn of_query(text: &str, today: Day) -> Result<Option<Self>, PuzzleError> {
        let query = Query::parse(text);
        query.refuse_slips(&["day", "map", "moves", "first"]).map_err(PuzzleError::Link)?;
        let [number, day, map, moves] = ["n", "day", "map", "moves"]
            .map(|name| query.get(name).map_err(|error| PuzzleError::Link(error.into())));
        let attempt = match (number?, day?, map?.or(moves?)) {
            (None, None, None) => return Ok(None),
            (Some(number), None, None) => {
                let attempt = number.parse().ok().map(PuzzleId::Ladder).and_then(Self::of);
                attempt.ok_or_else(|| PuzzleError::NoSuchNumber(link::quote(number)))?
            }
            (None, Some(written), None) => {
                let day = if written == "today" { Some(today) } else { Day::parse(written) };
                let day = day.ok_or_else(|| PuzzleError::NotADate(link::quote(written)))?;
                Self::of(PuzzleId::Day(day)).ok_or(PuzzleError::TooEarly(day))?
            }
            (None, None, Some(_)) => Self::of_position(text)?,
            _ => return Err(PuzzleError::Ambiguous),
        };
        Ok(Some(attempt))
    }

    fn of_position(query: &str) -> Result<Self, PuzzleError> {
        let game = link::read(GameKind::Arena, query)
            .map_err(PuzzleError::Link)?
            .and_then(|link| link.game);
        let game = game.ok_or(PuzzleError::Link(link::LinkError::MovesWithoutMap.into()))?;
        if game.options().mode.has_luck() {
            Err(PuzzleError::NotClassic)
        } else if game.position().arena().is_some_and(|arena| arena.is_moving()) {
            Ok(Self::new(None, game.branch(usize::MAX, None), None))
        } else {
            Err(PuzzleError::NotMoving)
        }
    }
}
