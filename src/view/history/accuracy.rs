use face_a_face::GameKind;

use crate::scorebook::Who;
use crate::text::Phrase;
use crate::view::Screen;

/// A person's accuracy over their last games of each kind. It fills in as they are studied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccuracyView {
    /// One for each game that they have won or lost at.
    pub charts: Vec<AccuracyChart>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccuracyChart {
    pub kind: GameKind,
    pub title: String,
    /// In percent, oldest first.
    pub games: Vec<u8>,
    /// The latest figure, or why there is none.
    pub note: String,
    pub described: String,
}

impl AccuracyView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (history, studies, words) = (&screen.app.history, &screen.app.studies, screen.words);
        let person = history.person?;
        let standing = history.records.standing(&Who::Person(person), None);
        let chart = |kind| {
            let games = studies.accuracy_of(person, kind);
            let note = match games.last() {
                Some(last) => words.fill(Phrase::LastAccuracy, &[last]),
                None if studies.is_charting(person, kind) => words.say(Phrase::Working),
                None => words.say(Phrase::NothingToChart),
            };
            let figures: Vec<_> =
                games.iter().map(|it| words.fill(Phrase::Percent, &[it])).collect();
            let described = words.fill(Phrase::AccuracyInTurn, &[&figures.join(", ")]);
            AccuracyChart { kind, title: words.say(Phrase::of_game(kind)), games, note, described }
        };
        let played = GameKind::BOTH.into_iter().filter(|&it| standing.score(Some(it)) != [0, 0]);
        Some(Self { charts: played.map(chart).collect() }).filter(|it| !it.charts.is_empty())
    }
}
