//! View models: plain data for each thing on screen, with its words already chosen.
//!
//! Each has an `of(&Screen)`, which gives `None` while the page has no such thing. The components
//! only draw them, so what the screen says is tested with no screen.

mod choice;
pub mod coach;
pub mod cup;
pub mod dialogs;
mod face;
mod hats;
pub mod history;
pub mod home;
pub mod import;
pub mod journey;
mod model;
pub mod puzzle;
pub mod stage;
pub mod table;
pub mod width;

pub use choice::{FaceChoice, HeadStartView, RulesOption};
pub use face::{FaceView, Mood, name_hook};
pub use hats::{HatsView, PrizeView};
pub use model::{Model, Redraw};

use crate::controller::Controller;
use crate::text::Words;

/// All that a view model is made from. Only this module can look inside.
pub struct Screen<'a> {
    app: &'a Controller,
    words: &'a Words,
}

impl<'a> Screen<'a> {
    pub const fn new(app: &'a Controller, words: &'a Words) -> Self {
        Self { app, words }
    }
}
