//! The puzzles made from a person's own games.

use face_a_face::GameKind;

use super::traveller;
use crate::controller::Controller;
use crate::scorebook::PuzzleId;
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct MistakesView {
    pub note: String,
    pub mistakes: Vec<MistakeView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MistakeView {
    pub id: PuzzleId,
    /// Of its game, in art/.
    pub picture: &'static str,
    pub label: String,
    pub is_solved: bool,
}

impl MistakesView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (Controller { puzzles, shelf, studies, .. }, words) = (screen.app, screen.words);
        let learning = shelf.learning(traveller(screen)?);
        let offered = puzzles.own_mistakes(shelf, studies);
        let note = words.say(match offered.as_deref() {
            None => Phrase::Working,
            Some([]) => Phrase::NoMistakes,
            Some(_) => Phrase::MistakesNote,
        });
        let mistake = |(number, id): (usize, PuzzleId)| {
            let kind = studies.kind_of(id)?;
            // One that has come back is to be solved afresh.
            let is_solved = learning.is_solved(id) && !learning.has_first_try(id, puzzles.today);
            let result = words.say(if is_solved { Phrase::Solved } else { Phrase::Unsolved });
            let game = words.say(Phrase::of_game(kind));
            Some(MistakeView {
                id,
                picture: match kind {
                    GameKind::Dice => "face-5",
                    GameKind::Arena => "clash",
                },
                label: words.fill(Phrase::MistakeNumber, &[&number, &game, &result]),
                is_solved,
            })
        };
        let mistakes = (1..).zip(offered.unwrap_or_default()).filter_map(mistake).collect();
        Some(Self { note, mistakes })
    }
}
