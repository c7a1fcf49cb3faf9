//! The base games, and the methods that speak of them.

use rand::Rng;

use crate::arena::{self, Map, Variant};
use crate::dice::Target;
use crate::{Advisor, Game, Mode, Options, Player, Seating};

/// The base rule sets. [`Variant`] has them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleSet {
    #[default]
    Classic,
    Duel,
}

/// A base game. [`Options`] can also express High tide and head starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Dice(Target),
    Arena(RuleSet, Map),
}

impl RuleSet {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Duel];

    pub const fn code(self) -> &'static str {
        self.variant().code()
    }

    const fn variant(self) -> Variant {
        match self {
            Self::Classic => Variant::Classic,
            Self::Duel => Variant::Duel,
        }
    }
}

impl From<RuleSet> for Variant {
    fn from(rules: RuleSet) -> Self {
        rules.variant()
    }
}

impl Variant {
    /// The base rule set whose fight this one uses.
    pub const fn base(self) -> RuleSet {
        if self.rolls_attacks() { RuleSet::Duel } else { RuleSet::Classic }
    }
}

impl arena::Position {
    /// The base rule set: Dice duel for High tide. [`Self::variant`] tells them apart.
    pub const fn rules(&self) -> RuleSet {
        self.variant().base()
    }
}

impl Game {
    /// A base game with no head start. See [`Self::with_options`] for the others.
    pub fn new(setup: Setup, seating: Seating) -> Self {
        match setup {
            Setup::Dice(target) => {
                Self::of_pig(Options::new(Mode::Pig(target)).seated(seating), target)
            }
            Setup::Arena(rules, map) => {
                let variant = rules.into();
                Self::of_arena(Options::new(Mode::Arena(variant)).seated(seating), variant, map)
            }
        }
    }

    /// The base game: Dice duel for High tide, and no head start. [`Self::options`] has it all.
    pub const fn setup(&self) -> Setup {
        match (self.options().mode, self.map()) {
            (Mode::Pig(target), _) => Setup::Dice(target),
            (Mode::Arena(variant), Some(map)) => Setup::Arena(variant.base(), map),
            (Mode::Arena(_), None) => panic!("an arena game is never made without its map"),
        }
    }
}

impl Advisor {
    /// [`Self::fair_start`] for a base rule set.
    pub async fn fair_map(&self, rules: RuleSet, first: Player, rng: &mut dyn Rng) -> Map {
        self.fair_start(rules.into(), rng).await.opened_by(first)
    }
}
