//! The game that `/dice` or `/arena` resumes.

use std::sync::Arc;

use face_a_face::save::{self, SaveError};
use face_a_face::{Game, GameKind, Series, link};
use serde::{Deserialize, Serialize};

use super::record::{Record, versioned};
use super::{Id, Sides};

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub game: Arc<Game>,
    /// Version 1 has neither an id nor sides.
    pub id: Option<Id>,
    pub sides: Option<Sides>,
    /// How many of its steps came with a link. Their dice weren't rolled here.
    pub linked: usize,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    /// The game as a link's query string.
    game: String,
    id: Option<Id>,
    sides: Option<Sides>,
    #[serde(default)]
    linked: usize,
}

impl SavedGame {
    /// The series that version 1 kept with a game. It is read on its own, so that it outlives any
    /// damage to the rest.
    pub fn series_in(text: &str) -> Option<Series> {
        let (_, rest) = text.split_once("\"series\"")?;
        let rest = rest.trim_start().strip_prefix(':')?;
        Series::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()
    }
}

/// `None` until there is a game.
impl Record for Option<SavedGame> {
    fn read(name: &str, text: &str) -> Result<Self, SaveError> {
        let kind = GameKind::BOTH.into_iter().find(|kind| kind.code() == name);
        let Fields { game, id, sides, linked } = save::read(text, VERSION)?;
        let game =
            kind.and_then(|kind| link::read_saved(kind, &game)).ok_or(SaveError::Impossible)?;
        Ok(Some(SavedGame { game: Arc::new(game), id, sides, linked }))
    }

    fn write(&self) -> Option<String> {
        let SavedGame { game, id, sides, linked } = self.clone()?;
        Some(versioned(VERSION, &Fields { game: link::write(&game), id, sides, linked }))
    }
}
