//! The moves of the arena's animals. Each has one habit that a player can notice and use.

use rand::Rng;

use super::arena::{RESTLESS_AFTER, best_of, fear_of_water, normal, perfect_move, steps};
use crate::arena::{Position, Walk, Weapon};
use crate::{Action, Advisor};

/// Runs at the opponent, and steps round any weapon on the way.
pub(super) fn charge(position: &Position, rng: &mut dyn Rng) -> Option<Action> {
    const DETOUR: f64 = 4.0;
    let scorn = |walk: &Walk| if walk.swaps() { DETOUR } else { 0.0 };
    best_by(position, |walk| -steps_to_opponent(position, walk) - scorn(walk), rng)
}

/// Goes for the nearest weapon, even one worse than its own. It has no eyes for the opponent
/// until the game drags.
pub(super) fn collect(position: &Position, rng: &mut dyn Rng) -> Option<Action> {
    if position.plies() >= RESTLESS_AFTER {
        return charge(position, rng);
    }
    let board = position.board();
    let here = board.cell_of(position.turn());
    // It has seen enough of the dagger, and of what it has just put down.
    let shiny = board.pads.iter().flatten();
    let shiny = shiny.filter(|pad| pad.weapon != Weapon::Dagger && pad.cell != here);
    let Some(prize) = shiny.min_by_key(|pad| steps(position, here, pad.cell) as u8) else {
        return charge(position, rng);
    };
    best_by(position, |walk| -steps(position, walk.destination(), prize.cell), rng)
}

/// Fetches the hammer and charges with it, even at a dagger. With no hammer to be had, it looks
/// ahead.
pub(super) async fn want_hammer(
    position: &Position,
    advisor: &Advisor,
    rng: &mut dyn Rng,
) -> Option<Action> {
    const IN_HAND: f64 = 100.0;
    let board = position.board();
    let lying = board.pads.iter().flatten().find(|pad| pad.weapon == Weapon::Hammer);
    if lying.is_none() && board.weapon_of(position.turn()) != Weapon::Hammer {
        return normal(position, advisor, rng).await;
    }
    let appeal = |walk: &Walk| match (walk.weapon(), lying) {
        (Weapon::Hammer, _) => IN_HAND - steps_to_opponent(position, walk),
        (_, Some(hammer)) => -steps(position, walk.destination(), hammer.cell),
        (_, None) => 0.0,
    };
    best_by(position, appeal, rng)
}

/// Plays the best move, unless it can start the fight: then it does, whatever the weapons.
pub(super) async fn bite(
    position: &Position,
    advisor: &Advisor,
    rng: &mut dyn Rng,
) -> Option<Action> {
    let bites = position.walks().into_iter().filter(Walk::makes_contact);
    let damage = |walk: Walk| (walk, f64::from(position.after(&walk).damage(position.turn())));
    match best_of(bites.map(damage).collect(), rng) {
        Some(bite) => Some(bite),
        None => perfect_move(position, advisor, rng).await,
    }
}

fn steps_to_opponent(position: &Position, walk: &Walk) -> f64 {
    steps(position, walk.destination(), position.board().cell_of(position.turn().other()))
}

fn best_by(
    position: &Position,
    appeal: impl Fn(&Walk) -> f64,
    rng: &mut dyn Rng,
) -> Option<Action> {
    let score = |walk: Walk| (walk, appeal(&walk) - fear_of_water(position, &walk));
    best_of(position.walks().into_iter().map(score).collect(), rng)
}
