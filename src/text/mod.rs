//! Everything the app says, in English and French.

mod aim;
mod coach;
mod cup;
mod dates;
mod events;
mod import;
mod names;
mod pairs;
mod phrases;
mod pig_puzzles;
mod problems;
mod puzzles;
mod review;
mod rivals;
mod status;
mod why;

use std::fmt::Display;

use face_a_face::{ByPlayer, Player};
pub use phrases::Phrase;

use crate::scorebook::{Language, People, Sides};

/// A language, the people and the names at the table: all that it takes to put something into words.
#[derive(Clone, PartialEq)]
pub struct Words {
    pub language: Language,
    roster: People,
    names: ByPlayer<String>,
}

impl Words {
    pub fn new(language: Language, roster: &People, sides: Option<&Sides>) -> Self {
        let mut words = Self { language, roster: roster.clone(), names: ByPlayer::default() };
        if let Some(sides) = sides {
            words.names = ByPlayer::from_fn(|player| words.who_among(sides, player));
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
        self.push_value(
            text,
            blank.split('|').nth(if is_singular { 1 } else { 2 }).unwrap_or(&value),
        );
    }

    /// A chance as a percentage with one decimal. Only a certainty is shown as 0 or 100.
    pub fn percent(&self, chance: f64) -> String {
        let is_open = chance > 0.0 && chance < 1.0;
        self.fill(
            Phrase::Percent,
            &[&self.points(if is_open { chance.clamp(0.001, 0.999) } else { chance })],
        )
    }

    /// A difference between two chances, in percentage points and without its sign.
    pub fn points(&self, chance: f64) -> String {
        let points = format!("{:.1}", chance.abs() * 100.0);
        match self.language {
            Language::English => points,
            Language::French => points.replace('.', ","),
        }
    }

    pub fn signed_points(&self, chance: f64) -> String {
        let sign = match (chance * 2000.0) as i32 {
            0 => "",
            1.. => "+",
            _ => "−",
        };
        [sign, &self.points(chance)].concat()
    }

    pub fn thousands(&self, count: usize) -> String {
        match count / 1000 {
            0 => count.to_string(),
            thousands => self.fill(
                Phrase::Thousands,
                &[&self.thousands(thousands), &format!("{:03}", count % 1000)],
            ),
        }
    }
}

/// A chance as so many games in 100. Only a certainty is 0 or 100.
pub fn in_a_hundred(chance: f64) -> u32 {
    let games = (chance * 100.0).round() as u32;
    if chance > 0.0 && chance < 1.0 { games.clamp(1, 99) } else { games }
}

/// The parts that there are, on one line.
pub fn joined(parts: &[Option<String>], separator: &str) -> String {
    parts
        .iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .cloned()
        .collect::<Vec<_>>()
        .join(separator)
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

pub const fn language_code(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::French => "fr",
    }
}

#[cfg(test)]
mod tests;
