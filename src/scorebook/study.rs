//! What the solvers made of a finished game. It is kept beside the game, so it is worked out once.

use face_a_face::{Advisor, ByPlayer, Game, Mistake, Player, Review, puzzle};
use serde::{Deserialize, Serialize};

use super::PastGame;

/// How many of a person's last uncoached games of each kind are charted.
pub const CHARTED: usize = 20;
/// How many of their last games of each kind are searched for mistakes.
pub const SEARCHED: usize = 10;
/// For each player. One long game must not fill their whole book.
const PUZZLES_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// In percent, as the review gives it. `None` for a player who had nothing to decide.
    pub accuracy: ByPlayer<Option<u8>>,
    /// Each player's costliest moves that make fair puzzles.
    pub slips: ByPlayer<Vec<Slip>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// How many steps came before it.
    pub step: usize,
    /// In points of chance.
    pub cost: u8,
}

impl Study {
    /// The `unchosen` steps count for nothing.
    pub async fn of(game: &Game, unchosen: &[usize], advisor: &Advisor) -> Self {
        let review = Review::of(game, advisor).await.excusing(unchosen);
        Self {
            accuracy: ByPlayer::from_fn(|player| review.accuracy(game, player).map(percent)),
            slips: ByPlayer::from_fn(|player| slips(game, &review, player)),
        }
    }
}

/// How many of a person's games have been taken for study so far, going back from their newest.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    /// Pig's, then the arena's.
    all: [usize; 2],
    uncoached: [usize; 2],
}

impl Sample {
    /// `None` if that game would be neither searched nor charted.
    pub fn with(mut self, game: &PastGame) -> Option<Self> {
        let (kind, is_uncoached) = (game.played.kind as usize, !game.played.coached);
        self.all[kind] += 1;
        self.uncoached[kind] += usize::from(is_uncoached);
        let is_charted = is_uncoached && self.uncoached[kind] <= CHARTED;
        (is_charted || self.all[kind] <= SEARCHED).then_some(self)
    }

    pub fn is_complete(self) -> bool {
        self.uncoached == [CHARTED; 2]
    }
}

fn slips(game: &Game, review: &Review, player: Player) -> Vec<Slip> {
    // Two who go to and fro can miss the same win many times.
    let board = |it: &Mistake| {
        let position = game.position_after(it.index);
        (position.arena().map(|arena| *arena.board()), position.dice().copied())
    };
    let mut kept: Vec<Mistake> = Vec::new();
    for mistake in review.costliest_of(player, usize::MAX) {
        if kept.len() < PUZZLES_KEPT
            && kept.iter().all(|other| board(other) != board(&mistake))
            && puzzle::of_mistake(game, &mistake).is_some()
        {
            kept.push(mistake);
        }
    }
    kept.iter().map(|it| Slip { step: it.index, cost: percent(it.cost) }).collect()
}

fn percent(share: f64) -> u8 {
    (share * 100.0).round() as u8
}
