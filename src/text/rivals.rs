//! What the computer's characters are called, and what is said of them.

use face_a_face::{GameKind, Level, Player};

use super::{Phrase, Words};
use crate::scorebook::{Language, Who};

struct Billing {
    epithet: Phrase,
    /// For under its face.
    label: Phrase,
    /// How it plays Pig, then in the arena.
    styles: [Phrase; 2],
    hat: Phrase,
}

const fn billing(level: Level) -> Billing {
    use Phrase as P;
    let (epithet, label, styles, hat) = match level {
        Level::Easy => {
            (P::TheApprentice, P::Easy, [P::ApprenticeAtPig, P::ApprenticeInArena], P::PropellerCap)
        }
        Level::Normal => {
            (P::TheSentinel, P::Normal, [P::SentinelAtPig, P::SentinelInArena], P::GuardsHelmet)
        }
        Level::Perfect => (P::TheOracle, P::Perfect, [P::OraclePlays; 2], P::WizardHat),
        Level::Hare => (P::TheHare, P::Hare, [P::HarePlays; 2], P::RacingCap),
        Level::Tortoise => (P::TheTortoise, P::Tortoise, [P::TortoisePlays; 2], P::StrawHat),
        Level::Chameleon => (P::TheChameleon, P::Chameleon, [P::ChameleonPlays; 2], P::Beret),
        Level::Ram => (P::TheRam, P::Ram, [P::RamPlays; 2], P::FeatherCap),
        Level::Magpie => (P::TheMagpie, P::Magpie, [P::MagpiePlays; 2], P::TopHat),
        Level::Crab => (P::TheCrab, P::Crab, [P::CrabPlays; 2], P::SailorCap),
        Level::Shark => (P::TheShark, P::Shark, [P::SharkPlays; 2], P::PirateHat),
    };
    Billing { epithet, label, styles, hat }
}

impl Phrase {
    /// "The Tortoise".
    pub const fn of_rival(level: Level) -> Self {
        billing(level).epithet
    }

    /// "Tortoise", or a robot's strength: "Easy".
    pub const fn of_level(level: Level) -> Self {
        billing(level).label
    }

    pub const fn of_hat(level: Level) -> Self {
        billing(level).hat
    }
}

impl Words {
    /// One sentence on how it plays that game.
    pub fn rival_style(&self, level: Level, kind: GameKind) -> String {
        let [at_pig, in_arena] = billing(level).styles;
        self.say(match kind {
            GameKind::Dice => at_pig,
            GameKind::Arena => in_arena,
        })
    }

    /// Its name, then that sentence.
    pub fn rival_introduced(&self, level: Level, kind: GameKind) -> String {
        let name = self.who_exactly(&Who::Computer(level), Player::Two);
        format!("{name}. {}", self.rival_style(level, kind))
    }

    /// Why a link to the other game is refused. It follows a colon, so takes no capital.
    pub(super) fn rivals_only_game(&self, level: Level) -> String {
        let phrase = match level.plays(GameKind::Dice) {
            true => Phrase::RivalPlaysOnlyPig,
            false => Phrase::RivalPlaysOnlyArena,
        };
        self.fill(phrase, &[&uncapitalised(&self.say(Phrase::of_rival(level)))])
    }

    /// Adds `value` to a sentence. A rival's article takes no capital in the middle of one, and in
    /// French it merges with the word before: « au tour du Crabe ».
    pub(super) fn push_value(&self, text: &mut String, value: &str) {
        let is_rival = Level::CAST.into_iter().any(|level| {
            let rest = value.strip_prefix(Phrase::of_rival(level).template(self.language));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
        });
        if !is_rival || !text.trim_end().ends_with(|it: char| it.is_alphabetic() || it == ',') {
            return text.push_str(value);
        }
        let last_word = text.trim_end().rsplit(' ').next().unwrap_or_default();
        let merged = match (self.language, last_word) {
            (Language::French, "de") => Some("du"),
            (Language::French, "à") => Some("au"),
            (Language::French, "À") => Some("Au"),
            _ => None,
        };
        if let Some((merged, noun)) = merged.zip(value.strip_prefix("Le")) {
            text.truncate(text.trim_end().len() - last_word.len());
            text.extend([merged, noun]);
        } else {
            text.push_str(&uncapitalised(value));
        }
    }
}

/// An epithet begins with an article, and so with a plain letter.
fn uncapitalised(epithet: &str) -> String {
    epithet[..1].to_ascii_lowercase() + &epithet[1..]
}
