//! Who wins a Classic fight.
//!
//! Defending costs a whole attack and takes half of one from the opponent, so it never gains a
//! turn: the fight is a race of attacks.

use crate::Player;
use crate::arena::{Fight, Position, Weapon};

pub(crate) fn first_striker_wins(striker: Weapon, target: Weapon) -> bool {
    let hits_needed = |weapon: Weapon| Fight::FULL_HEALTH.div_ceil(weapon.damage());
    hits_needed(striker) <= hits_needed(target)
}

/// Whether `player` wins the fight under way with best play.
pub(crate) fn wins_fight(position: &Position, player: Player) -> bool {
    let mover = position.turn();
    (position.hits_needed(mover) <= position.hits_needed(mover.other())) == (player == mover)
}
