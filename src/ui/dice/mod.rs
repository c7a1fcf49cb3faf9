//! Pig's part of the table.

mod dice_board;
mod piggy_bank;

pub use dice_board::DiceBoard;
