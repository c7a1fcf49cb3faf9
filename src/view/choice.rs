//! What is picked from, in a dialog or on a page: people, rules and a head start.

use face_a_face::arena::Variant;
use face_a_face::dice::Target;
use face_a_face::{ByPlayer, GameKind, Mode, Player};

use super::{FaceView, Screen};
use crate::controller::HeadStart;
use crate::scorebook::{Sides, Who};
use crate::text::Phrase;

/// Someone to pick by their face.
#[derive(Clone, Debug, PartialEq)]
pub struct FaceChoice {
    pub who: Who,
    pub name: String,
    pub face: FaceView,
    pub is_picked: bool,
    /// The one that they have taken, where picking seats them.
    pub seat: Option<Player>,
}

impl FaceChoice {
    pub fn of(screen: &Screen, who: &Who, is_picked: bool) -> Self {
        Self { is_picked, ..Self::seated(screen, who, None) }
    }

    pub fn seated(screen: &Screen, who: &Who, seat: Option<Player>) -> Self {
        Self {
            who: who.clone(),
            name: screen.words.who_briefly(who),
            face: FaceView::of(screen, who, seat.unwrap_or_default()),
            is_picked: seat.is_some(),
            seat,
        }
    }
}

/// One way to play a game: a target for Pig, a rule set for the arena.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesOption {
    pub mode: Mode,
    /// As a link has it.
    pub code: &'static str,
    pub name: String,
    pub picture: String,
    pub sentence: String,
}

impl RulesOption {
    pub fn all(screen: &Screen, kind: GameKind) -> Vec<Self> {
        let modes: Vec<Mode> = match kind {
            GameKind::Dice => Target::ALL.into_iter().map(Mode::Pig).collect(),
            GameKind::Arena => Variant::ALL.iter().copied().map(Mode::Arena).collect(),
        };
        modes.into_iter().map(|mode| Self::of(screen, mode)).collect()
    }

    pub fn of(Screen { words, .. }: &Screen, mode: Mode) -> Self {
        let (code, name, sentence) = match mode {
            Mode::Pig(target) => {
                let sentence = words.fill(Phrase::RuleTarget, &[&target.points()]);
                (target.code(), target.code().to_owned(), sentence)
            }
            Mode::Arena(variant) => {
                let (name, sentence) = Phrase::of_variant(variant);
                let bell = variant.bell().unwrap_or_default();
                (variant.code(), words.say(name), words.fill(sentence, &[&bell]))
            }
        };
        Self { mode, code, name, picture: format!("rules-{code}"), sentence }
    }
}

/// One scale between two faces.
#[derive(Clone, Debug, PartialEq)]
pub struct HeadStartView {
    pub sentence: String,
    /// See [`HeadStart::lean`].
    pub lean: i8,
    pub ends: ByPlayer<HeadStartEnd>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeadStartEnd {
    pub face: FaceView,
    pub label: String,
    /// "+20", or a bare "+" to invite a tap.
    pub lead: String,
}

impl HeadStartView {
    pub const MOST_STEPS: i8 = HeadStart::MOST_STEPS;

    pub fn of(screen: &Screen, mode: Mode, sides: &Sides, leads: ByPlayer<u8>) -> Self {
        let words = screen.words;
        let end = |seat| HeadStartEnd {
            face: FaceView::of(screen, &sides[seat], seat),
            label: words.fill(Phrase::HelpMore, &[&words.who(&sides[seat], seat)]),
            lead: if leads[seat] > 0 { format!("+{}", leads[seat]) } else { "+".to_owned() },
        };
        Self {
            sentence: words.head_start(mode.kind(), sides, leads),
            lean: HeadStart::new(mode, leads).lean(),
            ends: ByPlayer::from_fn(end),
        }
    }
}
