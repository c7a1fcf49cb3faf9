//! Where each person is in the puzzles that they have begun on this device.

use serde::{Deserialize, Serialize};

use super::record::Entries;
use super::{Day, Id, Identities, PuzzleId};

/// For how long a tab that was left open, or its Back button, may lead to a puzzle again.
const DAYS_IN_REACH: u8 = 14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub person: Id,
    /// `None` for a position given by a link.
    pub puzzle: Option<PuzzleId>,
    /// The starting position, as a puzzle's link.
    pub start: String,
    /// `None` if no right move has been played yet, or the puzzle is over.
    pub half_way: Option<HalfWay>,
    pub begun: Day,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HalfWay {
    /// The link of the game up to the defence's last reply.
    pub game: String,
    pub win_in: u16,
    pub moves_left: u16,
}

impl Bookmark {
    fn is_in_a_book(&self) -> bool {
        self.puzzle.and_then(PuzzleId::book).is_some()
    }

    /// Whether it tells something that its link doesn't: the moves found so far, the day on which a
    /// daily puzzle was begun, or whose mistake a position is.
    fn still_matters(&self, today: Day) -> bool {
        let is_in_no_book = self.puzzle.is_some() && !self.is_in_a_book();
        self.half_way.is_some() || (is_in_no_book && self.begun >= today.earlier_by(DAYS_IN_REACH))
    }
}

/// The latest first. A person's latest in a book says where they are in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmarks(pub(super) Entries<Bookmark>);

impl Bookmarks {
    pub fn of<'a>(
        &'a self,
        person: Id,
        identities: &'a Identities,
    ) -> impl Iterator<Item = &'a Bookmark> {
        self.0.iter().filter(move |mark| identities.of(mark.person) == identities.of(person))
    }

    pub fn put(&mut self, new: Bookmark, identities: &Identities, today: Day) {
        self.0.retain(|old| {
            let is_same = (old.puzzle, &old.start) == (new.puzzle, &new.start);
            let keeps_place = old.is_in_a_book() && !new.is_in_a_book();
            identities.of(old.person) != identities.of(new.person)
                || (!is_same && (keeps_place || old.still_matters(today)))
        });
        self.0.insert(0, new);
    }
}
