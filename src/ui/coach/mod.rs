//! The coach's line, and what the coach and the review draw over the board.

mod line;
mod marks;

pub use line::CoachLine;
pub use marks::Marks;
