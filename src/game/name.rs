//! A player's name, in any script.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// A player's chosen name. Empty stands for the default one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

/// One character can be piled with accents without end. Twenty of the longest emoji fit in this.
const MAX_BYTES: usize = 800;
/// As many as Tibetan or pointed Hebrew puts on one letter.
const MAX_MARKS: usize = 4;

impl Name {
    /// As a reader counts them: in grapheme clusters.
    pub const MAX_CHARACTERS: usize = 20;

    pub fn new(typed: &str) -> Result<Self, NameTooLong> {
        let name = tidied(typed);
        if name.len() > MAX_BYTES || name.graphemes(true).count() > Self::MAX_CHARACTERS {
            return Err(NameTooLong);
        }
        Ok(Self(name))
    }

    /// As much of `typed` as fits, in whole characters. A name that fits is kept as it is.
    pub fn shortened(typed: &str) -> Self {
        Self::new(typed).unwrap_or_else(|NameTooLong| {
            let whole = Self(tidied(typed)).legible();
            let characters = whole.grapheme_indices(true).take(Self::MAX_CHARACTERS);
            let ends = characters.map(|(start, character)| start + character.len());
            let end = ends.take_while(|&end| end <= MAX_BYTES).last().unwrap_or(0);
            Self(whole[..end].trim_end().to_owned())
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it shows nothing at all.
    pub fn is_blank(&self) -> bool {
        self.0.chars().all(is_invisible)
    }

    /// The name to show: a pile of accents, which would draw over the page, is cut down.
    pub fn legible(&self) -> String {
        let mut pile = Vec::new();
        let fits = |&letter: &char| {
            if letter != ' ' && is_invisible(letter) {
                return true;
            } else if !is_mark(letter) {
                pile.clear();
                return true;
            }
            let fits = pile.len() < MAX_MARKS && !pile.contains(&letter);
            pile.extend(fits.then_some(letter));
            fits
        };
        self.0.chars().filter(fits).collect()
    }

    /// "Zoé 2", with the name cut short if the number needs the room.
    #[must_use]
    pub fn numbered(&self, number: usize) -> Self {
        let mut kept: Vec<_> = self.0.graphemes(true).collect();
        loop {
            match Self::new(&format!("{} {number}", kept.concat())) {
                Ok(name) => return name,
                Err(NameTooLong) => kept.pop(),
            };
        }
    }

    /// What a reader sees of it, without the spaces.
    pub fn letters_shown(&self) -> String {
        self.legible().replace(is_invisible, "")
    }
}

/// One line, with single spaces.
fn tidied(typed: &str) -> String {
    // Direction overrides would reverse the sentence around the name.
    let is_override = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_gap =
        |letter: char| letter.is_whitespace() || letter.is_control() || is_override(letter);
    let words: Vec<_> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Whether it sits on the letter before it.
fn is_mark(letter: char) -> bool {
    String::from_iter(['a', letter]).graphemes(true).count() == 1
}

/// The space, the blank Braille cell, and Unicode's default ignorable code points.
const fn is_invisible(letter: char) -> bool {
    matches!(letter,
        ' ' | '\u{2800}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}'
        | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::new(&stored).map_err(|NameTooLong| "name too long")
    }
}

impl fmt::Display for NameTooLong {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a name has at most {} characters", Name::MAX_CHARACTERS)
    }
}

impl std::error::Error for NameTooLong {}
