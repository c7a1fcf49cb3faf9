//! What a player can work out by looking at the board, with no solver.

use crate::Player;
use crate::arena::{Position, Walk, Weapon};

/// Nobody counts further than this to a weapon.
const FURTHEST_ERRAND: u8 = 3;

/// How much more `player` deals than the rival does.
pub(super) fn edge(position: &Position, player: Player) -> i16 {
    edge_with(position, player, position.board().weapon_of(player))
}

pub(super) fn edge_with(position: &Position, player: Player, weapon: Weapon) -> i16 {
    let (rules, rivals) = (position.variant(), position.board().weapon_of(player.other()));
    i16::from(rules.damage(weapon, rivals)) - i16::from(rules.damage(rivals, weapon))
}

pub(super) fn is_upgrade(position: &Position, player: Player, weapon: Weapon) -> bool {
    edge_with(position, player, weapon) > edge(position, player)
}

/// Whether the mover is neither outgunned in a fight that `walk` starts, nor open to an attack by a
/// weapon as good as theirs.
pub(super) fn is_safe(position: &Position, walk: &Walk) -> bool {
    let (mover, after) = (position.turn(), position.after(walk));
    if after.fight().is_some() {
        return edge(&after, mover) >= 0;
    }
    let hurts = |reply: &Walk| reply.makes_contact() && edge(&after.after(reply), mover) <= 0;
    !after.walks().iter().any(hurts)
}

pub(super) fn safe_moves(position: &Position) -> u8 {
    position.walks().iter().filter(|walk| is_safe(position, walk)).count() as u8
}

/// The fewest moves after which `player` holds `weapon`, if the rival stood still while the water
/// rose: 0 if it is in hand, `None` if it takes more than three or the bell rings first.
pub(super) fn moves_to(position: &Position, player: Player, weapon: Weapon) -> Option<u8> {
    let rules = position.variant();
    let mut ply = position.plies() + u32::from(position.turn() != player);
    let mut boards = vec![*position.board()];
    if position.board().weapon_of(player) == weapon {
        return Some(0);
    }
    for moves in 1..=FURTHEST_ERRAND {
        if rules.bell().is_some_and(|bell| ply >= bell) {
            break;
        }
        let mut next = Vec::new();
        for mut board in boards {
            board.flood(rules.tide_after(ply));
            for walk in board.walks(player) {
                if walk.weapon() == weapon {
                    return Some(moves);
                }
                let mut moved = board;
                walk.strides().iter().for_each(|stride| _ = moved.stride(player, stride.cell));
                if !walk.makes_contact() && !next.contains(&moved) {
                    next.push(moved);
                }
            }
        }
        (boards, ply) = (next, ply + 2);
    }
    None
}

/// Who needs fewer moves to `weapon`. On a tie it is the player to move.
pub(super) fn first_to(position: &Position, weapon: Weapon) -> Option<Player> {
    let errand = |player| Some((moves_to(position, player, weapon)?, player));
    let errands = [position.turn(), position.turn().other()].into_iter().filter_map(errand);
    errands.min_by_key(|&(moves, _)| moves).map(|(_, player)| player)
}
