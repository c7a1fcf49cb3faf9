//! The native tests, in one program so that they link once.

#[path = "../reference/mod.rs"]
mod reference;
mod support;

mod arena_rules;
mod arena_solvers;
mod books;
mod bots;
mod dice_rules;
mod dice_solver;
mod duel_rules;
mod links;
mod maps;
mod names;
mod pig_puzzles;
mod properties;
mod puzzles;
mod reasons;
mod review;
mod rivals;
mod tide_rules;
mod tide_solver;
mod undo;
mod why;
