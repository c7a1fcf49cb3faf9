//! Opening a puzzle, and judging its moves.

use std::sync::Arc;

use face_a_face::link::{self, Query, Refusal};
use face_a_face::puzzle::{self, Puzzle};
use face_a_face::{Computer, Game, GameKind, Level, Player};

use super::pace::PACE;
use super::{
    Activity, Announcement, Command, Controller, Cue, Focus, Notice, Purpose, Remark, Table,
};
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

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// `None` for a position given by a link.
    pub id: Option<PuzzleId>,
    pub start: Arc<Game>,
    /// `None` until the solver has checked a linked position.
    pub win_in: Option<u16>,
    /// The solver's moves still needed.
    pub moves_left: u16,
    pub state: PuzzleState,
    /// It was opened as `day=today`.
    follows_calendar: bool,
}

impl Attempt {
    pub fn is_open(&self) -> bool {
        self.state == PuzzleState::Open
    }

    pub fn solver(&self) -> Player {
        self.start.position().turn()
    }

    fn new(id: Option<PuzzleId>, start: Game, win_in: Option<u16>) -> Self {
        let (start, moves_left) = (Arc::new(start), win_in.unwrap_or(0));
        Self { id, start, win_in, moves_left, state: PuzzleState::Open, follows_calendar: false }
    }

    fn of(id: PuzzleId) -> Option<Self> {
        let puzzle = match id {
            PuzzleId::Ladder(number) => Puzzle::of_ladder(number),
            PuzzleId::Day(day) => Puzzle::of_day(day.0),
        }?;
        Some(Self::new(Some(id), puzzle.game, Some(puzzle.win_in)))
    }

    /// `None` if the query names no puzzle.
    fn of_query(text: &str, today: Day) -> Result<Option<Self>, PuzzleError> {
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
                let follows_calendar = written == "today";
                let day = if follows_calendar { Some(today) } else { Day::parse(written) };
                let day = day.ok_or_else(|| PuzzleError::NotADate(link::quote(written)))?;
                Self {
                    follows_calendar,
                    ..Self::of(PuzzleId::Day(day)).ok_or(PuzzleError::TooEarly(day))?
                }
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

impl Controller {
    pub(super) fn arrive_at_puzzles(&mut self, query: &str) {
        let asked = Attempt::of_query(query, self.today).unwrap_or_else(|error| {
            self.notices.show(Notice::BadPuzzle(error));
            None
        });
        let next =
            || Attempt::of(PuzzleId::Ladder(self.shelf.progress.next_unsolved(1).unwrap_or(1)));
        if let Some(attempt) = asked.or_else(next) {
            self.set_puzzle(attempt);
        }
    }

    fn set_puzzle(&mut self, attempt: Attempt) {
        let sides = self
            .shelf
            .roster
            .seat(Some(Computer { level: Level::Perfect, seat: attempt.solver().other() }));
        let start = Arc::clone(&attempt.start);
        self.table = Some(Table::new(Purpose::Puzzle(attempt), start, sides));
        self.settle(PACE);
    }

    pub(super) fn retry_puzzle(&mut self) {
        let Some(attempt) = self.table.as_ref().and_then(Table::attempt).cloned() else { return };
        self.set_puzzle(Attempt {
            state: PuzzleState::Open,
            moves_left: attempt.win_in.unwrap_or(0),
            ..attempt
        });
        self.hold();
        self.command(Command::Announce(Announcement::Turn));
    }

    /// At midnight today's puzzle changes, unless the player is in the middle of it.
    pub(super) fn follow_calendar(&mut self) {
        self.today = self.world.today();
        let Some((table, attempt)) =
            self.table.as_ref().and_then(|table| Some((table, table.attempt()?)))
        else {
            return;
        };
        let is_under_way = attempt.is_open() && table.game != attempt.start;
        if attempt.follows_calendar
            && attempt.id != Some(PuzzleId::Day(self.today))
            && !is_under_way
        {
            self.arrive_at_puzzles("day=today");
            self.hold();
        }
    }

    /// Decides what comes after a step has been shown.
    pub(super) fn settle_puzzle(&mut self) {
        let Some(Table { purpose: Purpose::Puzzle(attempt), game, .. }) = &mut self.table else {
            return;
        };
        let last = game.entries().get(attempt.start.entries().len()..).and_then(<[_]>::last);
        let solver_has_moved = last.is_some_and(|entry| entry.player == attempt.solver());
        let is_fight = game.position().arena().is_some_and(|arena| arena.fight().is_some());
        match attempt.state {
            PuzzleState::Open if solver_has_moved || attempt.win_in.is_none() => {
                return self
                    .begin(Activity::Thinking { choice: None, has_paused: false }, Some(PACE));
            }
            // The defence had nothing left but a fight that it loses.
            PuzzleState::Open if is_fight => self.end_puzzle(PuzzleState::Solved),
            PuzzleState::Refuting => self.end_puzzle(PuzzleState::Missed),
            _ => {}
        }
        self.begin(Activity::Ready, None);
    }

    /// Once the solver has answered, judges the move just played and picks the reply.
    pub(super) fn judge_puzzle(&mut self) {
        let is_due = |table: &&mut Table| table.attempt().is_some() && table.is_thinking();
        let Some(table) = self.table.as_mut().filter(is_due) else { return };
        let Some(advice) = table.insight().map(|insight| insight.advice.clone()) else { return };
        let is_fight = table.fight().is_some();
        let Table {
            purpose: Purpose::Puzzle(attempt),
            activity: Activity::Thinking { choice: choice @ None, .. },
            remark,
            ..
        } = table
        else {
            return;
        };
        if attempt.win_in.is_none() {
            let attempt = Attempt::new(None, Game::clone(&attempt.start), puzzle::win_in(&advice));
            if attempt.win_in.is_some() {
                return self.set_puzzle(attempt);
            }
            self.notices.show(Notice::BadPuzzle(PuzzleError::NoForcedWin));
            return self.arrive_at_puzzles("");
        }
        if is_fight {
            self.end_puzzle(if puzzle::win_in(&advice).is_some() {
                PuzzleState::Solved
            } else {
                PuzzleState::Missed
            });
            return self.begin(Activity::Ready, None);
        }
        // The best reply is the one that refutes the move, or else holds out longest.
        *choice = advice.best().map(|(reply, _)| reply);
        if let Some(moves_left) = puzzle::loss_in(&advice) {
            *remark =
                Some(if moves_left < attempt.moves_left { Remark::Right } else { Remark::Slower });
            attempt.moves_left = moves_left;
            self.command(Command::Announce(Announcement::Detail));
        } else {
            attempt.state = PuzzleState::Refuting;
            self.spoil_puzzle();
        }
    }

    fn end_puzzle(&mut self, state: PuzzleState) {
        let Some(Table { purpose: Purpose::Puzzle(attempt), remark, .. }) = &mut self.table else {
            return;
        };
        (attempt.state, *remark) = (state, None);
        if state == PuzzleState::Solved {
            if let Some(id) = attempt.id {
                self.shelf.progress.change().solve(id, self.world.today());
            }
            self.sound(Cue::Win);
        } else {
            self.spoil_puzzle();
        }
        self.command(Command::Announce(Announcement::Turn));
        self.command(Command::Focus(Focus::SendHome));
    }

    /// It can no longer be solved at the first try.
    pub(super) fn spoil_puzzle(&mut self) {
        if let Some(id) = self.table.as_ref().and_then(|table| table.attempt()?.id) {
            self.shelf.progress.change().spoil(id);
        }
    }
}
