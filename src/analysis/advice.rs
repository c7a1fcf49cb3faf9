//! What each action is worth, in terms common to both games.

use crate::Action;
use crate::arena::solver::Verdict;

/// What best play brings a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// Where a die is involved: the chance of winning, from 0 to 1.
    Chance(f64),
    /// In the Classic arena.
    Forced(Verdict),
}

impl Prospect {
    /// A game that neither side can win by force counts as even.
    pub const fn chance(self) -> f64 {
        match self {
            Self::Chance(chance) => chance,
            Self::Forced(Verdict::Win(_)) => 1.0,
            Self::Forced(Verdict::Open) => 0.5,
            Self::Forced(Verdict::Loss(_)) => 0.0,
        }
    }

    /// Higher is better: a quicker win, a slower loss.
    pub(crate) fn merit(self) -> f64 {
        const PLY: f64 = 1e-6;
        match self {
            Self::Forced(Verdict::Win(plies)) => 1.0 - f64::from(plies) * PLY,
            Self::Forced(Verdict::Loss(plies)) => f64::from(plies) * PLY,
            _ => self.chance(),
        }
    }
}

/// The prospect of every action open to the player to move. Empty once the game is over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub options: Vec<(Action, Prospect)>,
}

impl Advice {
    /// The first of the best options.
    pub fn best(&self) -> Option<(Action, Prospect)> {
        let options = self.options.iter().copied();
        options.reduce(|best, option| if option.1.merit() > best.1.merit() { option } else { best })
    }

    pub fn prospect_of(&self, action: Action) -> Option<Prospect> {
        self.options.iter().find(|option| option.0 == action).map(|option| option.1)
    }

    /// The actions whose merit is within `tolerance` of the best.
    pub(crate) fn within(&self, tolerance: f64) -> Vec<Action> {
        let best = self.best().map_or(0.0, |(_, prospect)| prospect.merit());
        let good = self.options.iter().filter(|(_, prospect)| prospect.merit() >= best - tolerance);
        good.map(|&(action, _)| action).collect()
    }
}
