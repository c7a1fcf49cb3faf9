//! After a game: where it turned, and how much of it was luck.

use crate::{Action, Advisor, ByPlayer, Game, Outcome, Player, Position};

/// Below this, a difference between two chances is rounding.
const NEGLIGIBLE: f64 = 1e-9;

/// A choice that was worse than the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// How many steps came before it.
    pub index: usize,
    pub player: Player,
    pub played: Action,
    pub better: Action,
    /// The player's chance with the better choice.
    pub chance: f64,
    /// How much of that chance was given up.
    pub cost: f64,
}

/// Player 1's first chance, plus their luck and skill, minus player 2's, is their last chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Player 1's chance at the start and after each step.
    pub chances: Vec<f64>,
    /// What each player's own rolls added to their chance.
    pub luck: ByPlayer<f64>,
    /// What each player's choices added: 0 for perfect play, and negative otherwise.
    pub skill: ByPlayer<f64>,
    /// In the order played.
    pub mistakes: Vec<Mistake>,
}

impl Review {
    pub async fn of(game: &Game, advisor: &Advisor) -> Self {
        let positions: Vec<Position> =
            (0..=game.entries().len()).map(|steps| *game.position_after(steps)).collect();
        let advice = advisor.advise_all(&positions).await;
        let mut review = Self::default();
        for (position, advice) in positions.iter().zip(&advice) {
            let movers = match (position.outcome(), advice.best()) {
                (Some(Outcome::Won(winner)), _) => f64::from(u8::from(winner == position.turn())),
                (_, Some((_, best))) => best.chance(),
                _ => 0.5,
            };
            review.chances.push(seen_by(position.turn(), movers));
        }
        for (index, (entry, advice)) in game.entries().iter().zip(&advice).enumerate() {
            let (player, played) = (entry.player, entry.step.action);
            let (before, after) = (review.chance(player, index), review.chance(player, index + 1));
            let chosen = match advice.prospect_of(played) {
                Some(prospect) if entry.step.face.is_some() => prospect.chance(),
                _ => after,
            };
            review.skill[player] += chosen - before;
            review.luck[player] += after - chosen;
            if let Some((better, _)) = advice.best().filter(|_| before - chosen > NEGLIGIBLE) {
                let cost = before - chosen;
                review.mistakes.push(Mistake {
                    index,
                    player,
                    played,
                    better,
                    chance: before,
                    cost,
                });
            }
        }
        review
    }

    /// `player`'s chance once `steps` steps were played.
    pub fn chance(&self, player: Player, steps: usize) -> f64 {
        seen_by(player, self.chances[steps.min(self.chances.len() - 1)])
    }

    /// The `count` costliest mistakes, worst first.
    pub fn costliest(&self, count: usize) -> Vec<Mistake> {
        let mut worst: Vec<Mistake> = Vec::new();
        for &mistake in &self.mistakes {
            worst.insert(worst.partition_point(|worse| worse.cost >= mistake.cost), mistake);
            worst.truncate(count);
        }
        worst
    }

    /// In Classic, the choice after which `loser` never had a way out again.
    pub fn losing_choice(&self, loser: Player) -> Option<Mistake> {
        self.mistakes.iter().rfind(|mistake| mistake.player == loser).copied()
    }
}

/// Converts between player 1's chance and `player`'s.
fn seen_by(player: Player, chance: f64) -> f64 {
    if player == Player::One { chance } else { 1.0 - chance }
}
