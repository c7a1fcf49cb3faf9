//! The games of Face à Face: rules, links, solvers and computer opponents.
//!
//! Nothing here knows a browser, a clock or a source of entropy. A die's face is part of the step:
//!
//! ```
//! use face_a_face::{Action, Face, Game, Mode, Options, Outcome, Player, dice::Target, link};
//!
//! let options = Options::new(Mode::Pig(Target::Fifty));
//! let mut game = Game::with_options(options, None).unwrap();
//! let six = Face::new(6).unwrap();
//! for _ in 0..9 {
//!     game.play(Action::Roll.showing(six)).unwrap();
//! }
//! game.play(Action::Hold).unwrap();
//!
//! assert_eq!(game.position().outcome(), Some(Outcome::Won(Player::One)));
//! assert_eq!(link::write(&game), "target=50&moves=666666666h");
//! ```

pub mod arena;
pub mod dice;
pub mod work;

mod analysis;
mod game;

mod turn;

pub use analysis::{
    Advice, Advisor, Grade, Mistake, Prospect, Reason, Review, Standouts, bot, deck, puzzle, why,
};
pub use game::{Action, Event, Step};
pub use game::{
    Computer, Entry, Game, GameKind, Lair, Level, Mode, Name, NameTooLong, Options, Position,
    Seating, link,
};

pub use turn::{ByPlayer, Ending, Face, Illegal, Outcome, Player};
