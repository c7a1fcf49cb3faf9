//! Which moves solve a puzzle, and which positions make one.

use crate::arena::solver::Verdict;
use crate::arena::{Cell, Variant};
use crate::{Action, Advice, Game, Mistake, Prospect};

/// In High tide, a move this close to the best is right too.
const AS_GOOD: f64 = 0.02;
/// What a High tide move must cost to be plainly wrong.
pub const CLEAR_COST: f64 = 0.15;

/// The moves that are no miss, best first. In Classic they keep a forced win, and in High tide they
/// come within 2 points of the best.
pub fn right_moves(advice: &Advice) -> Vec<Cell> {
    let best = advice.best().map_or(0.0, |(_, prospect)| prospect.chance());
    let mut right: Vec<(Cell, f64)> = Vec::new();
    for &(action, prospect) in &advice.options {
        let is_right = match prospect {
            Prospect::Forced(verdict) => matches!(verdict, Verdict::Win(_)),
            Prospect::Chance(chance) => best - chance <= AS_GOOD,
        };
        if let (Action::Move(cell), true) = (action, is_right) {
            let place = right.partition_point(|&(_, merit)| merit >= prospect.merit());
            right.insert(place, (cell, prospect.merit()));
        }
    }
    right.into_iter().map(|(cell, _)| cell).collect()
}

/// Whether a linked position is a puzzle: a forced win in Classic, some miss in High tide.
/// `advice` is for the last position of `game`.
pub fn is_puzzle(game: &Game, advice: &Advice) -> bool {
    let right = right_moves(advice).len();
    match game.options().mode.variant() {
        Some(Variant::Classic) => right > 0,
        Some(Variant::Tide) => (1..advice.options.len()).contains(&right),
        Some(Variant::Duel) | None => false,
    }
}

/// `game` up to one of its review's mistakes, with no computer, if that makes a fair puzzle: before
/// the fight, a forced win let go in Classic, or a move that cost 15 points in High tide.
pub fn of_mistake(game: &Game, mistake: &Mistake) -> Option<Game> {
    let is_fair = match game.options().mode.variant()? {
        Variant::Classic => mistake.chance == 1.0,
        Variant::Tide => mistake.cost >= CLEAR_COST,
        Variant::Duel => false,
    };
    (is_fair && matches!(mistake.played, Action::Move(_))).then(|| game.branch(mistake.index, None))
}
