//! The games of Face à Face: rules, links, saves, solvers and computer opponents.
//!
//! Nothing here knows a browser, a clock or a source of entropy. A die's face is part of the step:
//!
//! ```
//! use face_a_face::{Action, Face, Game, Outcome, Player, Seating, Setup, dice::Target, link};
//!
//! let mut game = Game::new(Setup::Dice(Target::Fifty), Seating::default());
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
pub mod bot;
pub mod dice;
pub mod link;
pub mod save;
pub mod work;

mod advice;
mod advisor;
mod die;
mod game;
mod player;
mod position;
mod review;
mod series;
mod settings;
mod step;

pub use advice::{Advice, Prospect};
pub use advisor::Advisor;
pub use die::Face;
pub use game::{Computer, Entry, Game, GameKind, Level, Seating, Setup};
pub use player::{ByPlayer, Player};
pub use position::Position;
pub use review::{Mistake, Review};
pub use series::Series;
pub use settings::{Language, Name, NameTooLong, Settings, Theme};
pub use step::{Action, Event, Illegal, Outcome, Step};
