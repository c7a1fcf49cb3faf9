//! The games under way: one of each kind for each pair, and the cup's beside them.

use std::sync::Arc;

use face_a_face::{Game, GameKind, link};
use serde::{Deserialize, Serialize};

use super::record::{Entries, Record, SaveError, from_json, version_of, versioned};
use super::{Id, Identities, Sides, Timestamp, Who, migrate};

const VERSION: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct SavedGame {
    /// The same on every device, and in the history once the game is over.
    pub id: Id,
    pub game: Arc<Game>,
    pub sides: Sides,
    /// If it came with a link, how many steps did. Their dice weren't rolled here.
    pub linked: Option<usize>,
    /// The coach has been on during it.
    pub coached: bool,
    /// The attacks that "Fight it out" played, by how many steps came before each.
    pub fought_out: Vec<usize>,
    pub cup: Option<Id>,
    pub last_played: Timestamp,
}

impl SavedGame {
    pub fn new(id: Id, game: Game, sides: Sides) -> Self {
        let (game, last_played) = (Arc::new(game), Timestamp::NEVER);
        Self {
            id,
            game,
            sides,
            linked: None,
            coached: false,
            fought_out: Vec::new(),
            cup: None,
            last_played,
        }
    }

    /// Whether no step of it has been played on a device.
    pub fn is_untouched(&self) -> bool {
        self.game.entries().len() == self.linked.unwrap_or(0)
    }

    /// Whether the two can't both be kept: a pair has one game of its own, whatever its cup's.
    pub fn shares_place_with(&self, other: &Self, identities: &Identities) -> bool {
        match (self.cup, other.cup) {
            (None, None) => identities.pair(&self.sides) == identities.pair(&other.sides),
            (ours, theirs) => ours == theirs && self.sides == other.sides,
        }
    }

    /// Whether it has all the steps of `other`, from the same start.
    pub fn continues(&self, other: &Self) -> bool {
        self.game.branch(other.game.entries().len(), self.game.seating().computer) == *other.game
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    id: Id,
    kind: GameKind,
    /// As a link's query string.
    game: String,
    sides: Sides,
    linked: Option<usize>,
    coached: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fought_out: Vec<usize>,
    cup: Option<Id>,
    last_played: Timestamp,
}

impl From<SavedGame> for Written {
    fn from(saved: SavedGame) -> Self {
        let SavedGame { id, game, sides, linked, coached, fought_out, cup, last_played } = saved;
        let (kind, game) = (game.kind(), link::write(&game));
        Self { id, kind, game, sides, linked, coached, fought_out, cup, last_played }
    }
}

impl TryFrom<Written> for SavedGame {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let Written { id, kind, game, sides, linked, coached, fought_out, cup, last_played } =
            written;
        let game = link::read_saved(kind, &game).filter(|game| fits(game, &sides));
        let game = Arc::new(game.ok_or("not a legal game")?);
        Ok(Self { id, game, sides, linked, coached, fought_out, cup, last_played })
    }
}

/// Whether `sides` has the computer where the game itself says that it sits.
pub(super) fn fits(game: &Game, sides: &Sides) -> bool {
    Who::computer_among(sides) == game.seating().computer
        && sides.0.iter().any(|who| who.level().is_none())
}

/// The saved games of one kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedGames {
    /// The one played last comes first.
    games: Entries<SavedGame>,
}

impl SavedGames {
    /// The one played last comes first.
    pub fn all(&self) -> &[SavedGame] {
        &self.games
    }

    pub fn get(&self, id: Id) -> Option<&SavedGame> {
        self.games.iter().find(|saved| saved.id == id)
    }

    /// Those that replacing would lose something of.
    pub fn under_way(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(|saved| saved.game.is_under_way())
    }

    /// Another game under way whose place `new` would take.
    pub fn in_the_way_of(&self, new: &SavedGame, identities: &Identities) -> Option<&SavedGame> {
        self.under_way()
            .find(|saved| saved.id != new.id && saved.shares_place_with(new, identities))
    }

    /// Saves a game, over its earlier self. A finished one stays only while it is the last played.
    pub fn put(&mut self, new: SavedGame) {
        let is_outdated = |saved: &SavedGame| {
            saved.game.ending().is_some() && saved.last_played < new.last_played
        };
        self.games.retain(|saved| saved.id != new.id && !is_outdated(saved));
        let place = self.games.partition_point(|saved| saved.last_played > new.last_played);
        self.games.insert(place, new);
    }

    /// Likewise, in the place of whatever game its pair had.
    pub fn replace(&mut self, new: SavedGame, identities: &Identities) {
        // Joining two people can leave a pair with two games. Only the one asked about goes.
        let displaced = self.in_the_way_of(&new, identities).map(|saved| saved.id);
        let is_idle = |saved: &SavedGame| {
            !saved.game.is_under_way() && saved.shares_place_with(&new, identities)
        };
        self.games.retain(|saved| Some(saved.id) != displaced && !is_idle(saved));
        self.put(new);
    }

    pub fn retain(&mut self, keeps: impl FnMut(&SavedGame) -> bool) {
        self.games.retain(keeps);
    }
}

impl Record for SavedGames {
    fn read(name: &str, text: &str) -> Result<Self, SaveError> {
        let kind = GameKind::BOTH.into_iter().find(|kind| kind.code() == name);
        let kind = kind.ok_or(SaveError::Damaged)?;
        let Self { games } = match version_of(text, VERSION)? {
            VERSION => from_json(text)?,
            older => migrate::saved_games(older, kind, text)?,
        };
        Ok(Self { games: games.filter_map(|saved| (saved.game.kind() == kind).then_some(saved)) })
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.games.odd
    }
}
