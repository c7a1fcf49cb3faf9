//! Finished games.

use face_a_face::save::SaveError;
use face_a_face::{ByPlayer, Event, Game, GameKind, Player, Position, link};
use serde::{Deserialize, Serialize};

use super::record::{Entries, Record, from_json, version_of, versioned};
use super::{Faces, Id, SavedGame, Sides, Study, Timestamp, Who};

/// Of a past game, and of the outbox.
const VERSION: u32 = 2;

/// All that is needed to replay a game. A backup holds these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub id: Id,
    pub finished: Timestamp,
    pub kind: GameKind,
    /// The game as a link's query string.
    pub game: String,
    pub sides: Sides,
    /// How many of its steps came with a link.
    pub linked: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub coached: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cup: Option<Id>,
    /// An older release finished it, and counted it in the tallies of [`super::Tallies`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tallied: bool,
}

/// With what the records need of it, so that adding them up replays nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastGame {
    pub played: Played,
    won: ByPlayer<bool>,
    /// These leave out the steps that came with a link, whose dice anyone could have typed.
    pub faces: ByPlayer<Faces>,
    pub best_turn: ByPlayer<u32>,
    /// The furthest that the winner was behind, in points or in health.
    pub comeback: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<Study>,
}

impl PastGame {
    /// `None` unless the game is over.
    pub fn of(saved: &SavedGame, finished: Timestamp) -> Option<Self> {
        let played = Played {
            id: saved.id,
            finished,
            kind: saved.game.kind(),
            game: link::write(&saved.game),
            sides: saved.sides.clone(),
            linked: saved.linked.unwrap_or(0),
            coached: saved.coached,
            cup: saved.cup,
            tallied: false,
        };
        Self::sum_up(played, &saved.game)
    }

    /// Checks a game by replaying it.
    pub(super) fn check(played: Played) -> Option<Self> {
        let game = link::read_saved(played.kind, &played.game)?;
        Self::sum_up(Played { game: link::write(&game), ..played }, &game)
    }

    fn sum_up(played: Played, game: &Game) -> Option<Self> {
        let winner = game.position().outcome()?.winner();
        let (mut faces, mut best_turn) = (ByPlayer::<Faces>::default(), ByPlayer([0; 2]));
        let mut comeback = 0;
        for entry in game.entries().iter().skip(played.linked) {
            if let Some(face) = entry.step.face {
                faces[entry.player].0[usize::from(face.pips() - 1)] += 1;
            }
            if let Event::Held { banked, .. } = entry.event {
                best_turn[entry.player] = banked.max(best_turn[entry.player]);
            }
            if let Some(winner) = winner {
                let scores = scores(&entry.after);
                comeback = scores[winner.other()].saturating_sub(scores[winner]).max(comeback);
            }
        }
        let won = ByPlayer::from_fn(|player| winner == Some(player));
        Some(Self { played, won, faces, best_turn, comeback, study: None })
    }

    pub fn replay(&self) -> Option<Game> {
        link::read_saved(self.played.kind, &self.played.game)
    }

    pub fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.won[player])
    }

    /// Its place in the history, which is the same on every device.
    pub const fn order(&self) -> (Timestamp, Id) {
        (self.played.finished, self.played.id)
    }

    /// A game under way can be finished on two devices. It then ended where it ended first.
    pub fn prevails_over(&self, same_game: &Self) -> bool {
        let [mine, theirs] = [&self.played, &same_game.played]
            .map(|it| (it.finished, &it.game, !it.tallied, Who::parties(&it.sides)));
        mine < theirs
    }
}

/// Points in the bank, or health.
pub fn scores(position: &Position) -> ByPlayer<u32> {
    ByPlayer::from_fn(|player| match position {
        Position::Dice(dice) => dice.global(player),
        Position::Arena(arena) => arena.health(player).into(),
    })
}

#[derive(Deserialize)]
struct Version1 {
    played: Played,
}

impl Version1 {
    fn upgrade(&self) -> Option<PastGame> {
        PastGame::check(Played { tallied: true, ..self.played.clone() })
    }
}

impl Record for PastGame {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        match version_of(text, VERSION)? {
            1 => from_json::<Version1>(text)?.upgrade().ok_or(SaveError::Impossible),
            _ => from_json(text),
        }
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }
}

/// Finished games on their way to the history. Writing there takes a moment, and may fail.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outbox {
    pub games: Entries<PastGame>,
}

impl Record for Outbox {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct OutboxVersion1 {
            games: Vec<Version1>,
        }
        if version_of(text, VERSION)? > 1 {
            return from_json(text);
        }
        let OutboxVersion1 { games: old } = from_json(text)?;
        let mut games = Entries::from(old.iter().filter_map(Version1::upgrade).collect::<Vec<_>>());
        games.odd = old.len() - games.len();
        Ok(Self { games })
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.games.odd
    }
}
