//! Which positions make a puzzle, and which moves solve it.

use super::{Decision, Odds};
use crate::arena::solver::Verdict;
use crate::arena::{self, Cell};
use crate::{Action, Advice, Game, Grade, Mistake, Position, Prospect};

/// Where a die has a say, a move this close to the best is right too.
const AS_GOOD: f64 = 0.02;
/// What a move must cost to be plainly wrong. Losing a forced win or a safe position costs more.
pub const CLEAR_COST: f64 = 0.15;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Force a winning fight in so many moves, against the longest defence.
    Win(u16),
    /// Neither side can force one. Find a move that keeps it so.
    StaySafe,
    /// Find the move with the best chance.
    BestMove,
    RollOrHold(Odds),
}

impl Task {
    /// `None` if there is nothing to find in `position`, which `advice` is on.
    pub fn of(position: &Position, advice: &Advice) -> Option<Self> {
        let Position::Arena(arena) = position else {
            return Decision::at(position).and(Odds::of(advice)).map(Self::RollOrHold);
        };
        let has_miss = right_moves(advice).len() < advice.options.len();
        match advice.best().filter(|_| can_be_puzzle(arena))?.1 {
            Prospect::Forced(Verdict::Win(_)) => super::win_in(advice).map(Self::Win),
            Prospect::Forced(Verdict::Open) => has_miss.then_some(Self::StaySafe),
            Prospect::Forced(Verdict::Loss(_)) => None,
            Prospect::Chance(_) => has_miss.then_some(Self::BestMove),
        }
    }
}

fn can_be_puzzle(position: &arena::Position) -> bool {
    position.is_moving() && position.variant().has_puzzles()
}

/// The moves that are no miss, best first. They keep a forced win, or else a safe position. Where a
/// die has a say, they come within 2 points of the best.
pub fn right_moves(advice: &Advice) -> Vec<Cell> {
    let best = advice.best().map_or(0.0, |(_, prospect)| prospect.chance());
    let mut right = advice.options.clone();
    right.retain(|&(_, prospect)| {
        best - prospect.chance() <= AS_GOOD
            && !matches!(prospect, Prospect::Forced(Verdict::Loss(_)))
    });
    right.sort_by(|one, other| other.1.merit().total_cmp(&one.1.merit()));
    let cell_of = |(action, _)| if let Action::Move(cell) = action { Some(cell) } else { None };
    right.into_iter().filter_map(cell_of).collect()
}

/// `game` up to one of its review's mistakes, with no computer, if that makes a fair puzzle: a move
/// that was plainly wrong, or a decision in Pig that cost a point of chance or more.
pub fn of_mistake(game: &Game, mistake: &Mistake) -> Option<Game> {
    let position = game.position_after(mistake.index);
    let is_fair = match position {
        Position::Dice(_) => {
            Decision::at(position).is_some() && Grade::of_cost(mistake.cost) >= Grade::Mistake
        }
        Position::Arena(arena) => {
            can_be_puzzle(arena)
                && matches!(mistake.played, Action::Move(_))
                && mistake.cost >= CLEAR_COST
        }
    };
    is_fair.then(|| game.branch(mistake.index, None))
}
