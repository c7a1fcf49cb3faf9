//! The dice game, Pig.

mod rules;
mod solver;

pub use rules::{Position, Target};
pub use solver::Solution;
