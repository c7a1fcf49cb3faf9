//! The robots in the arena, and what every rival there shares.

use rand::Rng;

use super::{TIE, any_of, best_action, one_in, quirks};
use crate::arena::{Cell, Position, Walk, Weapon};
use crate::game::ArenaStyle;
use crate::work::pause;
use crate::{Action, Advisor, Player};

/// After this many plies with no fight, Normal stops keeping out of reach,
pub(super) const RESTLESS_AFTER: u32 = 24;
/// and after this many it attacks whatever the odds, so that a game against it always ends.
const RECKLESS_AFTER: u32 = 36;

pub(super) async fn choose(
    style: ArenaStyle,
    position: &Position,
    advisor: &Advisor,
    rng: &mut dyn Rng,
) -> Option<Action> {
    match (style, position.is_moving()) {
        (ArenaStyle::GrabAndCharge, _) => easy(position, rng),
        (ArenaStyle::LookAhead, _) | (ArenaStyle::WantHammer, false) => {
            normal(position, advisor, rng).await
        }
        (ArenaStyle::Charge, true) => quirks::charge(position, rng),
        (ArenaStyle::Collect, true) => quirks::collect(position, rng),
        (ArenaStyle::WantHammer, true) => quirks::want_hammer(position, advisor, rng).await,
        (ArenaStyle::Bite, true) => quirks::bite(position, advisor, rng).await,
        (ArenaStyle::Best, true) => perfect_move(position, advisor, rng).await,
        (ArenaStyle::Charge | ArenaStyle::Collect, false) => Some(Action::Attack),
        (ArenaStyle::Bite | ArenaStyle::Best, false) => {
            best_action(crate::Position::Arena(*position), advisor).await
        }
    }
}

/// Grabs what is in reach and charges without counting. Now and then it wanders, or defends for
/// no reason.
fn easy(position: &Position, rng: &mut dyn Rng) -> Option<Action> {
    let wanders = one_in(4, rng);
    if !position.is_moving() {
        return if wanders { any_of(&position.actions(), rng) } else { Some(Action::Attack) };
    }
    let rival = position.board().cell_of(position.turn().other());
    let eagerness = |walk: &Walk| {
        let damage = position.after(walk).damage(position.turn());
        let charge = f64::from(damage) - steps(position, walk.destination(), rival);
        (if wanders { 0.0 } else { charge }) - fear_of_water(position, walk)
    };
    best_of(position.walks().iter().map(|walk| (*walk, eagerness(walk))).collect(), rng)
}

/// Arms itself, then hunts. It sees three plies ahead, so a deeper trap catches it.
pub(super) async fn normal(
    position: &Position,
    advisor: &Advisor,
    rng: &mut dyn Rng,
) -> Option<Action> {
    match (position.is_moving(), position.variant().rolls_attacks()) {
        (true, _) => {}
        (false, false) => return Some(Action::Attack),
        (false, true) => {
            let advice = advisor.advise(&crate::Position::Arena(*position)).await;
            return any_of(&advice.within(0.03), rng);
        }
    }
    let odds = advisor.fight_odds(position.variant()).await;
    let player = position.turn();
    let mut scored = Vec::new();
    for walk in position.walks() {
        let after = position.after(&walk);
        let outlook = match position.plies() {
            ..RESTLESS_AFTER => look_ahead(&after, player, 2, &odds),
            RESTLESS_AFTER..RECKLESS_AFTER => look_ahead(&after, player, 0, &odds),
            _ => look_ahead(&after, player, 0, &odds).max(0.5),
        };
        let progress = match position.plies() {
            ..RESTLESS_AFTER => ambition(&after, player),
            _ => -steps(&after, walk.destination(), after.board().cell_of(player.other())),
        };
        scored.push((walk, 200.0 * outlook + progress - fear_of_water(position, &walk)));
        pause().await;
    }
    best_of(scored, rng)
}

/// Picks among the moves that the solver rates best: toward the better weapon, and where the most
/// replies lose.
pub(super) async fn perfect_move(
    position: &Position,
    advisor: &Advisor,
    rng: &mut dyn Rng,
) -> Option<Action> {
    let best = advisor.advise(&crate::Position::Arena(*position)).await.within(TIE);
    let mut scored = Vec::new();
    for walk in position.walks() {
        if !best.contains(&Action::Move(walk.destination())) {
            continue;
        }
        let after = position.after(&walk);
        let pressure = if position.variant().rolls_attacks() {
            // If the best fight on offer can start now, waiting for it gains nothing.
            f64::from(u8::from(walk.makes_contact())) * 10.0
        } else {
            share_of_losing_replies(&after, advisor).await
        };
        scored.push((walk, ambition(&after, position.turn()) + 6.0 * pressure));
    }
    best_of(scored, rng)
}

/// What a move is marked down for: a little for wet feet, and outright for a risk of being stranded.
pub(super) fn fear_of_water(position: &Position, walk: &Walk) -> f64 {
    if position.risks_stranding(walk) {
        1000.0
    } else if !walk.makes_contact() && position.floods_soon(walk.destination()) {
        3.0
    } else {
        0.0
    }
}

async fn share_of_losing_replies(after: &Position, advisor: &Advisor) -> f64 {
    let replies = advisor.advise(&crate::Position::Arena(*after)).await.options;
    let losing = replies.iter().filter(|(_, prospect)| prospect.chance() == 0.0).count();
    losing as f64 / replies.len() as f64
}

/// `player`'s chance as far as `depth` more plies show, and even beyond them.
fn look_ahead(
    position: &Position,
    player: Player,
    depth: u8,
    odds: &dyn Fn(&Position, Player) -> f64,
) -> f64 {
    let mover = position.turn();
    let movers = if position.fight().is_some() {
        odds(position, mover)
    } else if !position.is_moving() {
        // Stranded.
        0.0
    } else if depth == 0 {
        0.5
    } else {
        let replies = position.walks().into_iter();
        replies
            .map(|walk| look_ahead(&position.after(&walk), mover, depth - 1, odds))
            .fold(0.0, f64::max)
    };
    if mover == player { movers } else { 1.0 - movers }
}

/// Higher with a better weapon in hand or close by and, once none is left to fetch, with the
/// opponent nearer.
fn ambition(position: &Position, player: Player) -> f64 {
    let board = position.board();
    let (here, held) = (board.cell_of(player), board.weapon_of(player));
    let worth = |weapon: Weapon| 5.0 * f64::from(weapon.damage());
    let upgrades = board.pads.iter().flatten().filter(|pad| pad.weapon > held);
    let errands = upgrades.map(|pad| worth(pad.weapon) - 8.0 - steps(position, here, pad.cell));
    let hunt = worth(held) - steps(position, here, board.cell_of(player.other())) / 3.0;
    errands.fold(hunt, f64::max)
}

/// The walking distance, around the rocks.
pub(super) fn steps(position: &Position, from: Cell, to: Cell) -> f64 {
    position.board().rings(from).take_while(|ring| !ring.contains(to)).count() as f64
}

/// Ties are drawn at random, so that no two games need be alike.
pub(super) fn best_of(scored: Vec<(Walk, f64)>, rng: &mut dyn Rng) -> Option<Action> {
    let top = scored.iter().map(|&(_, score)| score).fold(f64::MIN, f64::max);
    let best = scored.iter().filter(|&&(_, score)| score >= top - TIE);
    any_of(&best.map(|(walk, _)| Action::Move(walk.destination())).collect::<Vec<_>>(), rng)
}
