//! What the solvers made of a finished game. It is kept beside the game, so it is worked out once.

use face_a_face::{Advisor, ByPlayer, Game, Mistake, Player, Review, puzzle};
use serde::{Deserialize, Serialize};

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
    pub async fn of(game: &Game, advisor: &Advisor) -> Self {
        let review = Review::of(game, advisor).await;
        Self {
            accuracy: ByPlayer::from_fn(|player| review.accuracy(game, player).map(percent)),
            slips: ByPlayer::from_fn(|player| slips(game, &review, player)),
        }
    }
}

fn slips(game: &Game, review: &Review, player: Player) -> Vec<Slip> {
    // Two who go to and fro can miss the same win many times.
    let board = |it: &Mistake| game.position_after(it.index).arena().map(|arena| *arena.board());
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
