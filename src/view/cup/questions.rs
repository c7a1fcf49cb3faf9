//! What the cup asks before someone leaves it, or leaves one of its games.

use face_a_face::Player;

use super::NamedFace;
use crate::controller::Dialog;
use crate::scorebook::Id;
use crate::scorebook::cup::Consequence;
use crate::text::Phrase;
use crate::view::home::Scoreline;
use crate::view::{FaceChoice, FaceView, Screen};

impl Screen<'_> {
    /// A sentence for each.
    pub(in crate::view) fn foretold(&self, foreseen: &[Consequence]) -> Vec<String> {
        foreseen.iter().map(|it| self.words.foretold(it)).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WithdrawView {
    pub faces: Vec<FaceChoice>,
    /// What will happen, once someone is picked.
    pub warnings: Vec<String>,
    pub is_picked: bool,
}

impl WithdrawView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let Dialog::Withdraw { cup, who: picked } = screen.app.dialogs.top()? else { return None };
        let cup = screen.app.shelf.cups.get(*cup)?;
        let field = cup.field().into_iter().map(|entrant| cup.who(entrant));
        let warnings = match picked {
            Some(who) => screen.foretold(&screen.app.foretell_withdrawal(cup.id, who)),
            None => vec![screen.words.say(Phrase::PickLeaver)],
        };
        Some(Self {
            faces: field
                .map(|who| FaceChoice::of(screen, who, picked.as_ref() == Some(who)))
                .collect(),
            warnings,
            is_picked: picked.is_some(),
        })
    }
}

/// A cup's game under way is put off or conceded, never erased.
#[derive(Clone, Debug, PartialEq)]
pub struct CupGameView {
    pub game: Id,
    pub score: Scoreline,
    /// One for each person at it. Nobody concedes for the computer.
    pub concessions: Vec<(Player, FaceView, String)>,
}

impl CupGameView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let Dialog::CupGame(game) = screen.app.dialogs.top()? else { return None };
        let saved = screen.app.shelf.game(*game)?;
        let people = Player::BOTH.into_iter().filter(|&seat| saved.sides[seat].person().is_some());
        let concession = |seat| {
            let NamedFace { face, name } = NamedFace::of(screen, &saved.sides[seat]);
            (seat, face, screen.words.fill(Phrase::Concedes, &[&name]))
        };
        Some(Self {
            game: saved.id,
            score: Scoreline::of(screen, saved),
            concessions: people.map(concession).collect(),
        })
    }
}
