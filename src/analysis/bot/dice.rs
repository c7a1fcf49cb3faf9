//! Pig, mostly by rule of thumb.

use rand::Rng;

use super::{best_action, one_in};
use crate::dice::Position;
use crate::game::PigStyle;
use crate::{Action, Advisor};

pub(super) async fn choose(
    style: PigStyle,
    position: &Position,
    advisor: &Advisor,
    rng: &mut dyn Rng,
) -> Option<Action> {
    let player = position.turn();
    let round = position.round(player);
    let holds = match style {
        PigStyle::Best => return best_action(crate::Position::Dice(*position), advisor).await,
        _ if position.holding_wins() => true,
        PigStyle::NeverHold => false,
        // It never looks at the scores: it often banks too little, and sometimes pushes too far.
        PigStyle::Whim => round >= 5 && one_in(3, rng),
        PigStyle::HoldAtTen => round >= 10,
        // One more roll stops paying on average at 20, unless the opponent is about to win.
        PigStyle::HoldAtTwenty => round >= 20 && position.needed(player.other()) > 10,
        PigStyle::KeepPace => has_kept_pace(position),
    };
    Some(if holds { Action::Hold } else { Action::Roll })
}

/// Neller and Presser's rule (2010): hold at 21 plus an eighth of the opponent's lead, but roll
/// for the goal once either player is near it.
fn has_kept_pace(position: &Position) -> bool {
    /// From 71 on, in a game to 100.
    const END_RACE: u32 = 29;
    let player = position.turn();
    let (mine, theirs) = (position.needed(player), position.needed(player.other()));
    let their_lead = f64::from(mine) - f64::from(theirs);
    // In a game to 200 a wide lead would bring the goal down to nothing, which can't be held.
    let goal = (21.0 + (their_lead / 8.0).round()).max(1.0);
    mine.min(theirs) > END_RACE && f64::from(position.round(player)) >= goal
}
