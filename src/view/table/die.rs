//! The die that both games roll.

use face_a_face::Face;

use crate::controller::{Activity, Table};
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct DieView {
    /// The face on which it last landed. Before the first roll there is none.
    pub landed: Option<Face>,
    /// While it is in the air, the face on which it will land.
    pub thrown: Option<Face>,
    pub is_brisk: bool,
    /// It never gives a roll away.
    pub name: String,
}

impl DieView {
    pub fn on_table(screen: &Screen) -> Option<Self> {
        Some(Self::of(screen, screen.app.table.as_ref()?))
    }

    pub fn of(screen: &Screen, table: &Table) -> Self {
        let landed = table.shown_entries().iter().rev().find_map(|entry| entry.step.face);
        let coming = table.coming().filter(|_| table.activity == Activity::Throwing);
        let thrown = coming.and_then(|entry| entry.step.face);
        let name = match (thrown, landed) {
            (Some(_), _) => screen.words.say(Phrase::DieRolling),
            (None, Some(face)) => screen.words.fill(Phrase::DieShows, &[&face.pips()]),
            (None, None) => screen.words.say(Phrase::DieUnrolled),
        };
        Self { landed, thrown, is_brisk: table.is_brisk(), name }
    }
}
