//! Pig's part of the table.

mod dice_board;

pub use dice_board::DiceBoard;
