//! Dice by rule of thumb.

use rand::Rng;

use super::one_in;
use crate::Action;
use crate::dice::Position;

/// Plays by mood and never looks at the scores: often banks too little, sometimes pushes too far.
pub(super) fn easy(position: &Position, rng: &mut dyn Rng) -> Action {
    let round = position.round(position.turn());
    hold_if(position.holding_wins() || (round >= 5 && one_in(3, rng)))
}

/// Holds at 20, where one more roll stops paying on average, unless the opponent is about to win.
pub(super) fn normal(position: &Position) -> Action {
    let player = position.turn();
    let last_chance = position.needed(player.other()) <= 10;
    hold_if(position.holding_wins() || (position.round(player) >= 20 && !last_chance))
}

const fn hold_if(hold: bool) -> Action {
    if hold { Action::Hold } else { Action::Roll }
}
