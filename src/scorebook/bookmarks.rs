//! Where each person is in the puzzles that they have begun on this device.

use serde::{Deserialize, Serialize};

use super::record::Entries;
use super::{Day, Id, Identities, PuzzleId};

/// For each person. The oldest makes way.
const MOST_KEPT: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub person: Id,
    /// `None` for a position given by a link.
    pub puzzle: Option<PuzzleId>,
    /// The starting position, as a game's link.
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

/// The latest first. A person's latest says what they last played, and their others are half solved.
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

    pub fn put(&mut self, new: Bookmark, identities: &Identities) {
        let mut room = 1..MOST_KEPT;
        self.0.retain(|old| {
            let is_same = (old.puzzle, &old.start) == (new.puzzle, &new.start);
            identities.of(old.person) != identities.of(new.person)
                || (!is_same && old.half_way.is_some() && room.next().is_some())
        });
        self.0.insert(0, new);
    }
}
