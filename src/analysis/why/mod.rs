//! Why one choice was worse than another: the line that answers it, and a fact that tells them apart.

mod contrast;
mod line;
mod sight;

use crate::arena::solver::Verdict;
use crate::arena::{self, Walk};
use crate::{Action, Advice, Advisor, Player, Position, Prospect};
pub use contrast::Contrast;
pub use line::{Arrow, Consequence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// Who chose.
    pub player: Player,
    pub better: Action,
    /// The best reply, then up to two more moves of best play if something comes of them. Empty if
    /// the choice was no move, or started the fight.
    pub line: Vec<Arrow>,
    /// What the move and its line bring about, in order.
    pub leads_to: Vec<Consequence>,
    /// For a move in Classic.
    pub setback: Option<Setback>,
    /// `None` where no simple fact tells the two choices apart.
    pub reason: Option<Contrast>,
}

/// What a move did to Classic's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    /// There was a forced win, and now neither side has one.
    WinLetGo,
    /// The rival can force a winning fight in so many moves: 0 if it has begun.
    LosesByForce { moves: u16 },
}

impl Advisor {
    /// Compares two actions open to the player to move. It asks the solver twice at most.
    pub async fn why(&self, position: &Position, played: Action, better: Action) -> Why {
        let mut why = Why {
            player: position.turn(),
            better,
            line: Vec::new(),
            leads_to: Vec::new(),
            setback: None,
            reason: None,
        };
        match (position, played, better) {
            (Position::Dice(dice), ..) => why.reason = contrast::in_pig(dice, played, better),
            (Position::Arena(arena), Action::Move(played), Action::Move(better)) => {
                if let (Some(played), Some(better)) = (arena.walk_to(played), arena.walk_to(better))
                {
                    self.compare_moves(arena, played, better, &mut why).await;
                }
            }
            (Position::Arena(arena), ..) => why.reason = contrast::in_fight(arena, played, better),
        }
        why
    }

    async fn compare_moves(
        &self,
        start: &arena::Position,
        played: Walk,
        better: Walk,
        why: &mut Why,
    ) {
        let after = start.after(&played);
        let advice = self.advise_all(&[*start, after].map(Position::Arena)).await;
        let [Some(worse), Some(best)] = [played, better].map(|walk| prospect(&advice[0], &walk))
        else {
            return;
        };
        why.setback = match (worse, best) {
            (Prospect::Forced(Verdict::Loss(plies)), _) => {
                Some(Setback::LosesByForce { moves: plies / 2 })
            }
            (Prospect::Forced(Verdict::Open), Prospect::Forced(Verdict::Win(_))) => {
                Some(Setback::WinLetGo)
            }
            _ => None,
        };
        let replies = line::best_moves(&after, &advice[1]);
        let choice = contrast::Choice { start: *start, played, better, replies: &replies };
        why.reason = choice.contrast(worse.chance(), best.chance()).await;
        let named = why.reason.and_then(Contrast::reply).and_then(|cell| after.walk_to(cell));
        let mut walks = vec![played];
        if let Some(reply) = named.or(replies.first().copied()) {
            walks.push(reply);
            walks.extend(self.follow_up(&after.after(&reply)).await);
        }
        (why.line, why.leads_to) = line::trace(start, &walks);
    }

    /// The next two moves of best play, or those that there are before the fight.
    async fn follow_up(&self, position: &arena::Position) -> Vec<Walk> {
        let walks = position.walks();
        let mut positions = vec![*position];
        positions.extend(walks.iter().map(|walk| position.after(walk)));
        positions.retain(arena::Position::is_moving);
        let asked: Vec<Position> = positions.iter().copied().map(Position::Arena).collect();
        let advice = self.advise_all(&asked).await;
        let best_in = |position: &arena::Position| {
            let index = positions.iter().position(|known| known == position)?;
            line::best_moves(position, &advice[index]).first().copied()
        };
        let first = best_in(position);
        first.into_iter().chain(first.and_then(|walk| best_in(&position.after(&walk)))).collect()
    }
}

fn prospect(advice: &Advice, walk: &Walk) -> Option<Prospect> {
    advice.prospect_of(Action::Move(walk.destination()))
}
