use face_a_face::{Level, Mode};

use super::on_show;
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::view::{FaceChoice, Screen};

/// The choices for a new cup.
#[derive(Clone, Debug, PartialEq)]
pub struct SetUpView {
    /// The people, then the computer's levels that play both games.
    pub faces: Vec<FaceChoice>,
    pub mode: Mode,
    /// What is still to be done, or how long the cup will be.
    pub status: String,
    pub can_begin: bool,
    /// Says so, if the last cup had no champion.
    pub last_cup: Option<String>,
    pub has_podium: bool,
}

impl SetUpView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (shelf, form) = (&screen.app.shelf, &screen.app.cup.form);
        if shelf.has_cup_under_way() || on_show(screen).is_some() {
            return None;
        }
        let people = shelf.roster.present().map(|person| Who::Person(person.id));
        let choice = |who| FaceChoice::of(screen, &who, form.entrants.contains(&who));
        let was_won = screen.app.cup.state.as_ref().map(|last| last.cup.champion().is_some());
        Some(Self {
            faces: people.chain(Level::ROBOTS.map(Who::Computer)).map(choice).collect(),
            mode: form.mode,
            status: screen.words.cup_length(form),
            can_begin: form.is_complete(),
            last_cup: (was_won == Some(false)).then(|| screen.words.say(Phrase::NoChampion)),
            has_podium: was_won == Some(true),
        })
    }
}
