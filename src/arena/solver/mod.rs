//! Exact solvers for the arena. See docs/solvers.md.

mod classic;
mod classic_fight;
mod duel;
mod duel_fight;
mod graph;
mod plane;

pub use classic::{ClassicSolution, Verdict};
pub(crate) use classic_fight::{first_striker_wins, wins_fight};
pub(crate) use duel::{chances_before_bell, is_fair_duel};
pub use duel_fight::DuelFights;
