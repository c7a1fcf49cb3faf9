//! Finished games.

use face_a_face::{ByPlayer, Event, Game, GameKind, Player, link};
use serde::{Deserialize, Serialize};

use super::record::PlainRecord;
use super::{Faces, Id, Sides, Timestamp};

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
}

/// With what the records need of it, so that adding them up replays nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub played: Played,
    won: ByPlayer<bool>,
    /// These two leave out the steps that came with a link, whose dice anyone could have typed.
    pub faces: ByPlayer<Faces>,
    pub best_turn: ByPlayer<u32>,
}

impl PlainRecord for PastGame {
    const VERSION: u32 = 1;
}

impl PastGame {
    /// `None` unless the game is over.
    pub fn of(
        id: Id,
        finished: Timestamp,
        game: &Game,
        sides: Sides,
        linked: usize,
    ) -> Option<Self> {
        let winner = game.position().outcome()?.winner();
        let (mut faces, mut best_turn) = (ByPlayer::<Faces>::default(), ByPlayer([0; 2]));
        for entry in game.entries().iter().skip(linked) {
            if let Some(face) = entry.step.face {
                faces[entry.player].0[usize::from(face.pips() - 1)] += 1;
            }
            if let Event::Held { banked, .. } = entry.event {
                best_turn[entry.player] = banked.max(best_turn[entry.player]);
            }
        }
        let played =
            Played { id, finished, kind: game.kind(), game: link::write(game), sides, linked };
        Some(Self {
            played,
            won: ByPlayer::from_fn(|player| winner == Some(player)),
            faces,
            best_turn,
        })
    }

    /// Checks a backup's game by replaying it.
    pub(super) fn check(
        Played { id, finished, kind, game, sides, linked }: Played,
    ) -> Option<Self> {
        Self::of(id, finished, &link::read_saved(kind, &game)?, sides, linked)
    }

    pub fn replay(&self) -> Option<Game> {
        link::read_saved(self.played.kind, &self.played.game)
    }

    pub fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.won[player])
    }
}

/// Finished games on their way to the history. Writing there takes a moment, and may fail.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outbox {
    pub games: Vec<PastGame>,
}

impl PlainRecord for Outbox {
    const VERSION: u32 = 1;
}
