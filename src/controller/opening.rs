//! The pages from which a replay is opened, and how an address names them.

use face_a_face::link::Query;

use super::Route;
use crate::scorebook::Id;

/// A replay's address says which it came from, so that its way back outlives a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// Everyone's page of the history.
    #[default]
    History,
    /// By id: a name in a query would reach the host's logs.
    Person(Id),
    Cup,
}

impl Opening {
    /// `None` if it names a person by something that is no id.
    pub(super) fn read(query: &Query) -> Option<Self> {
        Some(match (query.get("person").ok()?, query.get("from")) {
            (Some(id), _) => Self::Person(Id(id.parse().ok()?)),
            (None, Ok(Some("cup"))) => Self::Cup,
            (None, _) => Self::History,
        })
    }

    pub const fn person(self) -> Option<Id> {
        match self {
            Self::Person(id) => Some(id),
            Self::History | Self::Cup => None,
        }
    }

    /// Its route and its query.
    pub fn address(self) -> (Route, String) {
        match self {
            Self::History => (Route::History, String::new()),
            Self::Person(id) => (Route::History, format!("person={}", id.0)),
            Self::Cup => (Route::Cup, String::new()),
        }
    }

    pub fn replay_query(self, game: Id) -> String {
        match self {
            Self::History => format!("game={}", game.0),
            Self::Person(id) => format!("game={}&person={}", game.0, id.0),
            Self::Cup => format!("game={}&from=cup", game.0),
        }
    }
}
