use face_a_face::GameKind;

use crate::scorebook::{Feat, Who};
use crate::text::Phrase;
use crate::view::Screen;
use crate::view::cup::NamedFace;

/// What a person's page leads with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrideView {
    pub person: NamedFace,
    pub feats: Vec<FeatView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeatView {
    /// Its symbol in art/.
    pub picture: &'static str,
    pub sentence: String,
    /// The query of the replay that shows it.
    pub replay: Option<String>,
}

impl PrideView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let person = screen.app.history.person?;
        Some(Self {
            person: NamedFace::of(screen, &Who::Person(person)),
            feats: screen
                .app
                .feats(person)
                .into_iter()
                .map(|it| FeatView::of(screen, it))
                .collect(),
        })
    }
}

impl FeatView {
    fn of(screen: &Screen, feat: Feat) -> Self {
        let words = screen.words;
        let (picture, phrase, figure) = match feat {
            Feat::Cups(cups) => ("cup", Phrase::CupsWon, cups),
            Feat::BestTurn(points) => ("coins", Phrase::ScoredInOneTurn, points),
            Feat::BestStreak(wins) => ("podium", Phrase::WinsInARow, wins),
            Feat::Comeback(GameKind::Dice, points) => ("impact", Phrase::ComebackInPoints, points),
            Feat::Comeback(GameKind::Arena, health) => ("shield", Phrase::ComebackInHealth, health),
            Feat::Puzzles(solved) => ("ladder", Phrase::PuzzlesSolved, solved),
            Feat::Played(games) => ("clash", Phrase::GamesPlayed, games),
            Feat::LastWin(at, game) => {
                let sentence = words.fill(Phrase::LastWin, &[&words.day_and_month(at)]);
                let replay = Some(screen.app.history.page().replay_query(game));
                return Self { picture: "laurel", sentence, replay };
            }
        };
        let sentence = words.fill(phrase, &[&words.thousands(figure as usize)]);
        Self { picture, sentence, replay: None }
    }
}
