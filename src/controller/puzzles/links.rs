//! The links that name a puzzle.

use face_a_face::link::{self, LinkError, Query};
use face_a_face::puzzle::{Decision, NoDecision, Task};
use face_a_face::{Game, GameKind};

use super::Attempt;
use crate::scorebook::{Day, PuzzleBook, PuzzleId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    Link(LinkError),
    NoSuchNumber(String, PuzzleBook),
    NotADate(String),
    TooEarly(Day),
    /// It names a puzzle in more than one way.
    Ambiguous,
    /// Its rule set has none.
    NoSuchPuzzles,
    NotMoving,
    NoForcedWin,
    NoWrongMove,
    /// Every move is safe, or none is.
    NothingToSave,
    NotScores(String),
    NotARound(String),
    NoDecision(NoDecision),
}

impl From<LinkError> for PuzzleError {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

/// What an address asks for.
pub(super) enum Asked {
    Nothing,
    /// The person's first unsolved puzzle there.
    Book(PuzzleBook),
    Puzzle(Attempt),
}

/// A link with no `book` means the ladder.
const NAMED_BOOKS: [(&str, PuzzleBook); 3] =
    [("first", PuzzleBook::First), ("tide", PuzzleBook::Tide), ("pig", PuzzleBook::Pig)];
/// With it, a Classic position needs no forced win.
const SAFE_GOAL: &str = "safe";

impl Asked {
    pub fn read(text: &str, today: Day) -> Result<Self, PuzzleError> {
        let query = Query::parse(text);
        let known = ["n", "book", "day", "map", "moves", "first", "rules", "scores", "round"];
        query.refuse_slips(&known)?;
        let book = query.get("book")?.map(book_named).transpose()?;
        let on_map = query.get("map")?.or(query.get("moves")?);
        let in_pig = query.get("scores")?.or(query.get("round")?);
        if on_map.and(in_pig).is_some() {
            return Err(PuzzleError::Ambiguous);
        }
        let position = on_map.or(in_pig);
        let attempt = match (book, query.get("n")?, query.get("day")?, position) {
            (book, None, None, None) => return Ok(book.map_or(Self::Nothing, Self::Book)),
            (book, Some(number), None, None) => {
                let book = book.unwrap_or_default();
                let attempt =
                    number.parse().ok().and_then(|number| Attempt::of(book.puzzle(number)));
                attempt.ok_or_else(|| PuzzleError::NoSuchNumber(link::quote(number), book))?
            }
            (None, None, Some(written), None) => {
                let day = if written == "today" { Some(today) } else { Day::parse(written) };
                let day = day.ok_or_else(|| PuzzleError::NotADate(link::quote(written)))?;
                Attempt::of(PuzzleId::Day(day)).ok_or(PuzzleError::TooEarly(day))?
            }
            (None, None, None, Some(_)) => of_position(text)?,
            _ => return Err(PuzzleError::Ambiguous),
        };
        Ok(Self::Puzzle(attempt))
    }
}

fn book_named(name: &str) -> Result<PuzzleBook, LinkError> {
    let found = NAMED_BOOKS.into_iter().find(|named| named.0 == name);
    found.map(|named| named.1).ok_or_else(|| LinkError::BadValue {
        parameter: "book",
        value: link::quote(name),
        allowed: NAMED_BOOKS.map(|named| named.0).to_vec(),
    })
}

pub(super) fn of_position(text: &str) -> Result<Attempt, PuzzleError> {
    let query = Query::parse(text);
    let (scores, round) = (query.get("scores")?, query.get("round")?);
    if scores.or(round).is_some() {
        let decision = read_decision(scores.unwrap_or_default(), round.unwrap_or_default())?;
        return Ok(Attempt::new(decision.game(), None));
    }
    let game = link::read(GameKind::Arena, text)?.and_then(|link| link.game);
    let game = game.ok_or(LinkError::MovesWithoutMap)?;
    match game.position().arena() {
        Some(arena) if !arena.variant().has_puzzles() => Err(PuzzleError::NoSuchPuzzles),
        Some(arena) if arena.is_moving() => Ok(Attempt {
            needs_win: query.get("goal")? != Some(SAFE_GOAL),
            ..Attempt::new(game.branch(usize::MAX, None), None)
        }),
        _ => Err(PuzzleError::NotMoving),
    }
}

fn read_decision(scores: &str, round: &str) -> Result<Decision, PuzzleError> {
    let both = scores.split_once('-');
    let (mine, theirs) = both
        .and_then(|(mine, theirs)| mine.parse().ok().zip(theirs.parse().ok()))
        .ok_or_else(|| PuzzleError::NotScores(link::quote(scores)))?;
    let round = round.parse().map_err(|_| PuzzleError::NotARound(link::quote(round)))?;
    Decision::new(mine, theirs, round).map_err(PuzzleError::NoDecision)
}

pub(super) fn position_query(start: &Game) -> String {
    match Decision::at(start.position()).map(|it| (it.scores(), it.round())) {
        Some(([mine, theirs], round)) => format!("scores={mine}-{theirs}&round={round}"),
        None => link::write(start).replacen("rules=classic&", "", 1),
    }
}

impl PuzzleBook {
    /// It opens whichever of its puzzles is next.
    pub fn query(self) -> String {
        let named = NAMED_BOOKS.into_iter().find(|named| named.1 == self);
        named.map(|(name, _)| format!("book={name}")).unwrap_or_default()
    }
}

impl PuzzleId {
    /// `None` for a person's own mistake, which no other device knows by name.
    pub fn query(self) -> Option<String> {
        match (self, self.place()) {
            (Self::Day(day), _) => Some(format!("day={day}")),
            (_, Some((PuzzleBook::Ladder, number))) => Some(format!("n={number}")),
            (_, place) => place.map(|(book, number)| format!("{}&n={number}", book.query())),
        }
    }
}

impl Attempt {
    /// The link that opens it for anyone.
    pub fn query(&self) -> String {
        self.id.and_then(PuzzleId::query).unwrap_or_else(|| match self.task {
            Some(Task::StaySafe) => format!("{}&goal={SAFE_GOAL}", self.start_query()),
            _ => self.start_query(),
        })
    }

    pub fn start_query(&self) -> String {
        position_query(&self.start)
    }
}
