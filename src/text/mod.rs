//! Everything the app says, in English and French.

mod events;
mod phrases;
mod problems;

use std::fmt::Display;

use face_a_face::arena::{RuleSet, Weapon};
use face_a_face::{ByPlayer, GameKind, Language, Level, Player, Seating, Settings, Theme};
pub use phrases::Phrase;

/// A language and the names at the table: all that it takes to put something into words.
#[derive(Clone, PartialEq)]
pub struct Words {
    pub language: Language,
    names: ByPlayer<String>,
}

impl Words {
    pub fn new(language: Language, settings: &Settings, seating: Seating) -> Self {
        let mut words = Self { language, names: ByPlayer::default() };
        for player in Player::BOTH {
            words.names[player] = match (seating.level_of(player), settings.names[player].as_str())
            {
                (Some(_), _) => words.say(Phrase::Computer),
                (None, "") => words.fill(Phrase::PlayerNumber, &[&player.code()]),
                // Isolated, or a right-to-left name would drag the next number to its other side.
                (None, name) if name.contains(is_right_to_left) => {
                    ["\u{2068}", name, "\u{2069}"].concat()
                }
                (None, name) => name.to_owned(),
            };
        }
        words
    }

    pub fn name(&self, player: Player) -> &String {
        &self.names[player]
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.fill(phrase, &[])
    }

    /// A phrase whose only blank is a player's name.
    pub fn about(&self, phrase: Phrase, player: Player) -> String {
        self.fill(phrase, &[self.name(player)])
    }

    /// `{0}` stands for the first value, and `{0|cell|cells}` agrees with it in number.
    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let mut text = String::new();
        let mut rest = phrase.template(self.language);
        while let Some((before, after)) = rest.split_once('{') {
            let (blank, after) = after.split_once('}').unwrap_or_default();
            push_typeset(&mut text, before);
            self.push_blank(&mut text, blank, values);
            rest = after;
        }
        push_typeset(&mut text, rest);
        text
    }

    fn push_blank(&self, text: &mut String, blank: &str, values: &[&dyn Display]) {
        let Some(value) =
            blank.bytes().next().and_then(|digit| values.get(usize::from(digit - b'0')))
        else {
            return;
        };
        let value = value.to_string();
        let is_singular = value == "1" || (value == "0" && self.language == Language::French);
        text.push_str(blank.split('|').nth(if is_singular { 1 } else { 2 }).unwrap_or(&value));
    }

    /// A chance as a percentage with one decimal. Integers spare the download a float formatter.
    pub fn percent(&self, chance: f64) -> String {
        self.fill(Phrase::Percent, &[&self.points(chance)])
    }

    /// A difference between two chances, in percentage points and without its sign.
    pub fn points(&self, chance: f64) -> String {
        let tenths = (chance.abs() * 1000.0 + 0.5) as u32;
        self.fill(Phrase::Decimal, &[&(tenths / 10), &(tenths % 10)])
    }

    pub fn signed_points(&self, chance: f64) -> String {
        let sign = match (chance * 2000.0) as i32 {
            0 => "",
            1.. => "+",
            _ => "−",
        };
        [sign, &self.points(chance)].concat()
    }
}

/// Keeps French punctuation, which stands after a space, on the line of its word.
fn push_typeset(text: &mut String, template: &str) {
    let mut letters = template.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_tied = letter == ' '
            && (text.ends_with('«')
                || matches!(letters.peek(), Some(':' | ';' | '!' | '?' | '%' | '»')));
        text.push(if is_tied { '\u{a0}' } else { letter });
    }
}

const fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

pub const fn language_code(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::French => "fr",
    }
}

pub const fn theme_code(theme: Option<Theme>) -> &'static str {
    match theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "system",
    }
}

impl Phrase {
    pub const fn of_game(kind: GameKind) -> Self {
        match kind {
            GameKind::Dice => Self::DiceGame,
            GameKind::Arena => Self::ArenaGame,
        }
    }

    pub const fn of_level(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Perfect => Self::Perfect,
        }
    }

    pub const fn of_rules(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Classic => Self::Classic,
            RuleSet::Duel => Self::DiceDuel,
        }
    }

    pub const fn of_weapon(weapon: Weapon) -> Self {
        [Self::Dagger, Self::Spear, Self::Sword, Self::Axe, Self::Hammer][weapon as usize]
    }

    /// With its article, for the middle of a sentence.
    pub const fn of_the_weapon(weapon: Weapon) -> Self {
        [Self::TheDagger, Self::TheSpear, Self::TheSword, Self::TheAxe, Self::TheHammer]
            [weapon as usize]
    }
}

#[cfg(test)]
mod tests;
