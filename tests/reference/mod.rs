//! Plain solvers, written for obviousness and sharing no logic with the library's.
//! The tests compare tables with them, and the benchmarks compare times.

pub mod arena;
pub mod dice;
pub mod fight;
pub mod tide;
