//! What serves only programs and saves from the first release, which knew neither High tide nor
//! head starts. Each item is public at the path that it had then. New code has no need of them.

pub mod link;
mod setup;

pub use setup::{RuleSet, Setup};
