//! Which of a finished game's mistakes the review goes over.

use face_a_face::arena::Position;
use face_a_face::{Mistake, Player, link};

use super::{Activity, Table};

impl Table {
    /// The sides that the computer doesn't play.
    pub fn people(&self) -> Vec<Player> {
        Player::BOTH.into_iter().filter(|&player| self.sides[player].level().is_none()).collect()
    }

    /// People's mistakes, costliest first.
    pub fn lessons(&self) -> Vec<Mistake> {
        let lessons = self.review.as_ref().map(|review| review.lessons(&self.game, &self.people()));
        lessons.unwrap_or_default()
    }

    /// Whether the review is on the mistakes, rather than stepping through the game.
    pub fn is_studying(&self) -> bool {
        self.activity == Activity::Reviewing { studying: true }
    }

    /// Whether trying `mistake` again is a puzzle, whose answer is the player's to find.
    pub fn retries_as_puzzle(&self, mistake: Mistake) -> bool {
        !self.has_luck()
            && mistake.is_missed_win()
            && mistake.index <= link::MAX_STEPS
            && self.game.position_after(mistake.index).arena().is_some_and(Position::is_moving)
    }
}
