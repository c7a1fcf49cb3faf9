//! What follows a move when both sides play their best.

use std::cmp::Reverse;

use crate::arena::solver::Verdict;
use crate::arena::{Position, Walk};
use crate::{Action, Advice, Advisor, Player, Prospect};

/// Where nobody can force a win, best play has no end. It is followed for two moves each.
const OPEN_ENDED: usize = 4;

/// A move, then best play up to the fight or to a player stranded.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub start: Position,
    pub walks: Vec<Walk>,
    /// What the first move is worth to its player.
    pub prospect: Prospect,
}

impl Line {
    /// The position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.walks.iter().scan(self.start, |position, walk| {
            *position = position.after(walk);
            Some(*position)
        })
    }

    pub fn end(&self) -> Position {
        self.positions().last().unwrap_or(self.start)
    }
}

impl Advisor {
    /// `advice` is for `start`. `None` unless `first` is one of its moves.
    pub async fn line(&self, start: &Position, advice: &Advice, first: Action) -> Option<Line> {
        let Action::Move(cell) = first else { return None };
        let (first, prospect) = (start.walk_to(cell)?, advice.prospect_of(first)?);
        let (mut walks, mut position) = (vec![first], start.after(&first));
        if position.is_moving() {
            let best_moves = self.best_play(&position, 1.0 - prospect.chance()).await;
            let is_open = prospect == Prospect::Forced(Verdict::Open);
            while position.is_moving() && !(is_open && walks.len() == OPEN_ENDED) {
                let walk = most_telling(&position, &best_moves)?;
                walks.push(walk);
                position = position.after(&walk);
            }
        }
        Some(Line { start: *start, walks, prospect })
    }
}

/// Among equally good moves, the one that a player would expect: it ends the chase, or arms, or
/// keeps out of reach, or heads for a weapon, or closes in.
fn most_telling(position: &Position, best_moves: &dyn Fn(&Position) -> Vec<Walk>) -> Option<Walk> {
    let mover = position.turn();
    best_moves(position).into_iter().max_by_key(|walk| {
        let after = position.after(walk);
        let is_caught = best_moves(&after).iter().any(|reply| !after.after(reply).is_moving());
        let board = after.board();
        let next_weapon = board.walks(mover).iter().map(Walk::weapon).max();
        let gap = board.cell_of(mover).distance(board.cell_of(mover.other()));
        (!after.is_moving(), edge(&after, mover), !is_caught, next_weapon, Reverse(gap))
    })
}

/// How much more `player` deals than the rival does.
pub(super) fn edge(position: &Position, player: Player) -> i16 {
    i16::from(position.damage(player)) - i16::from(position.damage(player.other()))
}
