//! The links that name a puzzle.

use face_a_face::arena::Variant;
use face_a_face::link::{self, LinkError, Query};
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
    /// Its rules are Dice duel's.
    NoSuchPuzzles,
    NotMoving,
    NoForcedWin,
    NoWrongMove,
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
const NAMED_BOOKS: [(&str, PuzzleBook); 2] =
    [("first", PuzzleBook::First), ("tide", PuzzleBook::Tide)];

impl Asked {
    pub fn read(text: &str, today: Day) -> Result<Self, PuzzleError> {
        let query = Query::parse(text);
        let known = ["n", "book", "day", "map", "moves", "first", "rules"];
        query.refuse_slips(&known)?;
        let book = query.get("book")?.map(book_named).transpose()?;
        let position = query.get("map")?.or(query.get("moves")?);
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

pub(super) fn of_position(query: &str) -> Result<Attempt, PuzzleError> {
    let game = link::read(GameKind::Arena, query)?.and_then(|link| link.game);
    let game = game.ok_or(LinkError::MovesWithoutMap)?;
    if game.options().mode.variant() == Some(Variant::Duel) {
        Err(PuzzleError::NoSuchPuzzles)
    } else if game.position().arena().is_some_and(|arena| arena.is_moving()) {
        Ok(Attempt::new(game.branch(usize::MAX, None), None))
    } else {
        Err(PuzzleError::NotMoving)
    }
}

pub(super) fn position_query(start: &Game) -> String {
    link::write(start).replacen("rules=classic&", "", 1)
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
        self.id.and_then(PuzzleId::query).unwrap_or_else(|| self.start_query())
    }

    pub fn start_query(&self) -> String {
        position_query(&self.start)
    }
}
