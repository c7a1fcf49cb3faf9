//! The moves that answer a mistake, and what comes of them.

use super::sight::{edge, is_safe, is_upgrade};
use crate::arena::{Cell, Engagement, Position, Walk, Weapon};
use crate::{Action, Advice, ByPlayer, Player};

/// Closer than this, two moves are equally good.
const TIE: f64 = 1e-12;
/// The move played and its reply are shown even if nothing comes of them.
const ALWAYS_SHOWN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub player: Player,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// `player` ends a move with `taken` in place of `left`, having found it on `at`.
    Swap {
        player: Player,
        taken: Weapon,
        left: Weapon,
        at: Cell,
    },
    /// The water takes a weapon that the player who erred had a use for.
    Sinks {
        weapon: Weapon,
        at: Cell,
    },
    /// The fight begins, `opener` acts first, and a plain hit by each deals `damage`.
    Fight {
        engagement: Engagement,
        opener: Player,
        damage: ByPlayer<u8>,
    },
    Stranded {
        player: Player,
        at: Cell,
    },
}

/// The equally best moves, the most telling first: one that ends the chase, arms, or stays safe.
pub(super) fn best_moves(position: &Position, advice: &Advice) -> Vec<Walk> {
    let best = advice.within(TIE);
    let mut walks = position.walks();
    walks.retain(|walk| best.contains(&Action::Move(walk.destination())));
    let appeal = |walk: &Walk| {
        let after = position.after(walk);
        (!after.is_moving(), edge(&after, position.turn()), is_safe(position, walk))
    };
    if let Some(telling) = (0..walks.len()).max_by_key(|&index| appeal(&walks[index])) {
        walks.swap(0, telling);
    }
    walks
}

/// Plays `walks`, the mistake first. The arrows leave that one out, and stop at the last that matters.
pub(super) fn trace(start: &Position, walks: &[Walk]) -> (Vec<Arrow>, Vec<Consequence>) {
    let (mut position, mut arrows, mut all, mut shown) = (*start, vec![], vec![], ALWAYS_SHOWN);
    for walk in walks {
        let player = position.turn();
        arrows.push(Arrow {
            player,
            from: position.board().cell_of(player),
            to: walk.destination(),
        });
        let consequences = consequences(&position, walk, start.turn());
        if !consequences.is_empty() {
            shown = shown.max(arrows.len());
        }
        all.extend(consequences);
        position = position.after(walk);
    }
    (arrows.into_iter().take(shown).skip(1).collect(), all)
}

fn consequences(before: &Position, walk: &Walk, erring: Player) -> Vec<Consequence> {
    let (player, after) = (before.turn(), before.after(walk));
    let (board, mut found) = (after.board(), Vec::new());
    if let Some(stride) = walk.strides().iter().rfind(|stride| stride.swap.is_some()) {
        let (taken, left) = (walk.weapon(), before.board().weapon_of(player));
        found.extend((taken != left).then_some(Consequence::Swap {
            player,
            taken,
            left,
            at: stride.cell,
        }));
    }
    let unflooded = before.along(walk).pop().unwrap_or(*before);
    for pad in unflooded.board().pads.iter().flatten() {
        if board.is_water(pad.cell) && is_upgrade(&after, erring, pad.weapon) {
            found.push(Consequence::Sinks { weapon: pad.weapon, at: pad.cell });
        }
    }
    if after.fight().is_some() {
        let engagement = if walk.makes_contact() { Engagement::Contact } else { Engagement::Bell };
        let damage = ByPlayer::from_fn(|player| after.damage(player));
        found.push(Consequence::Fight { engagement, opener: after.turn(), damage });
    } else if let Some(player) = after.stranded() {
        found.push(Consequence::Stranded { player, at: board.cell_of(player) });
    }
    found
}
