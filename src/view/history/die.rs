use face_a_face::Face;

use crate::scorebook::{Fairness, Who};
use crate::text::Phrase;
use crate::view::Screen;
use crate::view::table::face_art;

/// How often each face has come up, for everyone or for one person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DieChartView {
    /// Each face's symbol in art/ with its count, and the two in words.
    pub bars: Vec<(&'static str, u32, String)>,
    pub tallest: u32,
    pub total: u32,
    pub verdict: String,
}

impl DieChartView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (history, words) = (&screen.app.history, screen.words);
        let faces = match history.person {
            Some(id) => history.records.standing(&Who::Person(id), None).faces,
            None => history.records.faces,
        };
        let tallest = faces.0.into_iter().max().filter(|&count| count > 0)?;
        let bar = |(face, count): (Face, u32)| {
            (face_art(face), count, words.fill(Phrase::FaceCount, &[&face.pips(), &count]))
        };
        let verdict = match faces.fairness() {
            Fairness::TooFewRolls => Phrase::TooFewRolls,
            Fairness::NormalLuck => Phrase::NormalLuck,
            Fairness::Unusual => Phrase::UnusualLuck,
        };
        Some(Self {
            bars: Face::ALL.into_iter().zip(faces.0).map(bar).collect(),
            tallest,
            total: faces.total(),
            verdict: words.fill(verdict, &[&words.thousands(faces.total() as usize)]),
        })
    }
}
