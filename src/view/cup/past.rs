use super::{NamedFace, ScoresView};
use crate::scorebook::Who;
use crate::scorebook::cup::Cup;
use crate::text::{Phrase, joined};
use crate::view::{FaceView, Screen};

/// Each champion's titles, and the cups that were won. It is on everyone's page of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastCupsView {
    pub titles: Vec<TitlesView>,
    /// The latest first.
    pub cups: Vec<PastCupView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TitlesView {
    pub face: FaceView,
    pub said: String,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastCupView {
    pub heading: String,
    pub details: String,
    pub scores: ScoresView,
}

impl PastCupsView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (shelf, words) = (&screen.app.shelf, screen.words);
        let titles = |(who, count): (Who, usize)| {
            let NamedFace { face, name } = NamedFace::of(screen, &who);
            TitlesView { face, said: words.fill(Phrase::Titles, &[&name, &count]), count }
        };
        let past = |cup: &Cup| {
            let day = cup.ended().map(|at| words.day_and_month(at));
            Some(PastCupView {
                heading: words.of_entrant(Phrase::WonCup, cup.champion()?),
                details: joined(&[day, Some(words.cup_rules(cup)), words.tie_break(cup)], " · "),
                scores: ScoresView::of(screen, cup, &cup.standings(&[])),
            })
        };
        let won = shelf.cups.won();
        (screen.app.history.person.is_none() && !won.is_empty()).then(|| Self {
            titles: shelf.cups.titles(shelf.roster.identities()).into_iter().map(titles).collect(),
            cups: won.into_iter().filter_map(past).collect(),
        })
    }
}
