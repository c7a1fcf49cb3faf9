//! What each action is worth, in terms common to both games.

use crate::arena::solver::Verdict;
use crate::{Action, Grade};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standouts {
    /// Empty where most options are as good, and it is the costly ones that stand out.
    pub best: Vec<Action>,
    pub costly: Vec<Action>,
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

    /// The options that differ from the rest. There are none where all are alike.
    pub fn standouts(&self) -> Standouts {
        let Some((_, top)) = self.best() else { return Standouts::default() };
        let graded = |is_wanted: &dyn Fn(Prospect, Grade) -> bool| -> Vec<Action> {
            let grade = |prospect: Prospect| Grade::of_cost(top.chance() - prospect.chance());
            let wanted = self.options.iter().filter(|option| is_wanted(option.1, grade(option.1)));
            wanted.map(|option| option.0).collect()
        };
        // A slower forced win can go round in circles.
        let is_forced_win = matches!(top, Prospect::Forced(Verdict::Win(_)));
        let mut best = graded(&|prospect, grade| {
            if is_forced_win { prospect == top } else { grade <= Grade::Good }
        });
        let costly = graded(&|_, grade| grade == Grade::Blunder);
        let is_the_rule =
            2 * best.len() > self.options.len() && !costly.is_empty() && !is_forced_win;
        if is_the_rule || best.len() == self.options.len() {
            best.clear();
        }
        Standouts { best, costly }
    }

    /// The actions whose merit is within `tolerance` of the best.
    pub(crate) fn within(&self, tolerance: f64) -> Vec<Action> {
        let best = self.best().map_or(0.0, |(_, prospect)| prospect.merit());
        let good = self.options.iter().filter(|(_, prospect)| prospect.merit() >= best - tolerance);
        good.map(|&(action, _)| action).collect()
    }
}
