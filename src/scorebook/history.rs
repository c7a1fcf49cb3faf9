//! Finished games.

use face_a_face::{ByPlayer, Event, Game, GameKind, Player, Position, link};
use serde::{Deserialize, Serialize};

use super::record::{Entries, Record, SaveError, from_json, version_of, versioned};
use super::{Faces, Id, SavedGame, Sides, Study, Timestamp, Who, migrate};

/// Of a past game, and of the outbox.
const VERSION: u32 = 3;

/// All that is needed to replay a game. A backup holds these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub id: Id,
    /// By the clock of its device, right or wrong.
    pub finished: Timestamp,
    /// Its place in the history, if that clock was behind a game that the device already had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ordered_at: Option<Timestamp>,
    pub kind: GameKind,
    /// The game as a link's query string.
    pub game: String,
    pub sides: Sides,
    /// How many of its steps came with a link.
    pub linked: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub coached: bool,
    /// See [`SavedGame::fought_out`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fought_out: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cup: Option<Id>,
    /// The [`super::Tallies`] have counted it already.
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
            ordered_at: None,
            kind: saved.game.kind(),
            game: link::write(&saved.game),
            sides: saved.sides.clone(),
            linked: saved.linked.unwrap_or(0),
            coached: saved.coached,
            fought_out: saved.fought_out.clone(),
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
        // A turn begun in a link is no record: most of its points may have been typed.
        let taken_over = game.position_after(played.linked);
        let mut is_linked_turn =
            taken_over.dice().is_some_and(|it| it.round(taken_over.turn()) > 0);
        for entry in game.entries().iter().skip(played.linked) {
            is_linked_turn &= entry.player == taken_over.turn();
            if let Some(face) = entry.step.face {
                faces[entry.player].0[usize::from(face.pips() - 1)] += 1;
            }
            if is_linked_turn {
                continue;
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
    pub fn order(&self) -> (Timestamp, Id) {
        (self.played.ordered_at.unwrap_or(self.played.finished), self.played.id)
    }

    /// It comes after the game ordered at `latest`, whatever their clocks said.
    #[must_use]
    pub fn after(mut self, latest: Timestamp) -> Self {
        let finished = self.played.finished;
        self.played.ordered_at = Some(finished.after(latest)).filter(|&at| at != finished);
        self
    }

    /// A game under way can be finished on two devices. It then ended where it ended first, unless
    /// that copy came from a link and knew less of who was playing, and for what.
    pub fn prevails_over(&self, same_game: &Self) -> bool {
        let [mine, theirs] = [self, same_game].map(|game| {
            let it = &game.played;
            let knows_less = (it.cup.is_none(), Who::visitor_among(&it.sides));
            (knows_less, game.order(), &it.game, !it.tallied, Who::parties(&it.sides), it.finished)
        });
        mine < theirs
    }

    /// Another ending of a cup's game, as a game of its own. Every device gives it the same id.
    pub(super) fn set_beside(mut self, prevailing: &Self) -> Option<Self> {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let Played { id, game, cup, .. } = &mut self.played;
        cup.filter(|_| *game != prevailing.played.game)?;
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        *id = Id::from_random(game.bytes().fold(id.0, mix));
        Some(self)
    }
}

/// Points in the bank, or health.
pub fn scores(position: &Position) -> ByPlayer<u32> {
    ByPlayer::from_fn(|player| match position {
        Position::Dice(dice) => dice.global(player),
        Position::Arena(arena) => arena.health(player).into(),
    })
}

impl Record for PastGame {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        match version_of(text, VERSION)? {
            VERSION => from_json(text),
            older => migrate::past_game(older, text),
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
        match version_of(text, VERSION)? {
            VERSION => from_json(text),
            older => migrate::outbox(older, text),
        }
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.games.odd
    }
}
