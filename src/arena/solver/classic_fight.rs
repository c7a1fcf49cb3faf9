//! Who wins a Classic fight.
//!
//! Defending costs a whole attack and takes half of one from the opponent, so it never gains a
//! turn: the fight is a race of attacks.

use crate::Player;
use crate::arena::{Fight, Position, Weapon};

fn attacks_needed(weapon: Weapon, health: u8, guarded: bool) -> u8 {
    let absorbed = if guarded { weapon.damage() / 2 } else { 0 };
    (health + absorbed).div_ceil(weapon.damage())
}

pub(crate) fn first_striker_wins(striker: Weapon, target: Weapon) -> bool {
    attacks_needed(striker, Fight::FULL_HEALTH, false)
        <= attacks_needed(target, Fight::FULL_HEALTH, false)
}

/// Whether `player` wins the fight under way with best play.
pub(crate) fn wins_fight(position: &Position, fight: &Fight, player: Player) -> bool {
    let needed = |attacker: Player| {
        let target = attacker.other();
        attacks_needed(
            position.board().held[attacker],
            fight.health(target),
            fight.has_guard(target),
        )
    };
    let mover = position.turn();
    (needed(mover) <= needed(mover.other())) == (player == mover)
}
