//! Which of a finished game's mistakes the review lists.

use face_a_face::arena::Position;
use face_a_face::{Mistake, Outcome, Player, link};

use super::Table;

/// A cost that would be shown as 0.0 is not worth a line.
const WORTH_LISTING: f64 = 0.0005;
const LISTED_EACH: usize = 3;

impl Table {
    /// `player`'s costliest decisions, worst first. However many there are, every missed win is
    /// among them, and so is the choice that lost a Classic game.
    pub fn lessons(&self, player: Player) -> Vec<Mistake> {
        let Some(review) = &self.review else { return Vec::new() };
        let has_lost = !self.has_luck() && self.outcome() == Some(Outcome::Won(player.other()));
        let fatal = review.losing_choice(player).filter(|_| has_lost);
        let is_essential = |mistake: &Mistake| mistake.is_missed_win() || Some(*mistake) == fatal;
        let mut lessons = review.costliest_of(player, usize::MAX);
        let essential = lessons.iter().filter(|mistake| is_essential(mistake)).count();
        let mut room = 0..LISTED_EACH.saturating_sub(essential);
        lessons.retain(|mistake| {
            is_essential(mistake) || (mistake.cost >= WORTH_LISTING && room.next().is_some())
        });
        // In Classic many mistakes cost the same, and the one that lost the game matters most.
        if let Some(place) = lessons.iter().position(|&mistake| Some(mistake) == fatal) {
            lessons[..=place].rotate_right(1);
        }
        lessons
    }

    /// Whether trying `mistake` again is a puzzle, whose answer is the player's to find.
    pub fn retries_as_puzzle(&self, mistake: Mistake) -> bool {
        !self.has_luck()
            && mistake.is_missed_win()
            && mistake.index <= link::MAX_STEPS
            && self.game.position_after(mistake.index).arena().is_some_and(Position::is_moving)
    }
}
