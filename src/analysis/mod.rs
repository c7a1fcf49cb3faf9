//! What is built on the solvers: advice and its reasons, opponents, reviews, fair maps and puzzles.

mod advice;
mod advisor;
pub mod bot;
pub mod deck;
pub mod puzzle;
mod reason;
mod review;
pub mod why;

pub use advice::{Advice, Prospect, Standouts};
pub use advisor::Advisor;
pub use reason::Reason;
pub use review::{Grade, Mistake, Review};
