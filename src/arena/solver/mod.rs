//! Exact solvers for the arena. See docs/solvers.md.
//!
//! The app is built for size, so the inner loops are written to be quick without the optimiser's
//! help: boxed slices rather than vectors, `while` rather than iterators. They are also kept out of
//! line, because a browser optimises a small wasm function sooner than a large one.

mod classic;
mod classic_fight;
mod duel;
mod duel_fight;
mod graph;
mod plane;
mod timeline;

pub use classic::{ClassicSolution, Verdict};
pub(crate) use classic_fight::{first_striker_wins, wins_fight};
pub(crate) use duel::{BestPlay, chances_before_bell, is_fair_duel};
pub use duel_fight::DuelFights;
