//! Each phrase in English, then in French, by subject. One that lacks either does not compile.
//!
//! See [`super::Words::fill`] for the blanks. Type plain spaces around French punctuation: they are
//! made non-breaking on the way out.

use crate::scorebook::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Phrase(&'static [&'static str; 2]);

impl Phrase {
    pub const fn template(self, language: Language) -> &'static str {
        let [english, french] = self.0;
        match language {
            Language::English => english,
            Language::French => french,
        }
    }
}

macro_rules! phrases {
    ($($name:ident: $english:literal, $french:literal;)*) => {
        // They are named like variants, which is how they are used.
        #[allow(non_upper_case_globals)]
        impl super::Phrase {
            $(pub const $name: Self = Self(&[$english, $french]);)*
        }

        #[cfg(test)]
        pub(super) const ALL: &[super::Phrase] = &[$(super::Phrase::$name,)*];
    };
}

mod backup;
mod coach;
mod controls;
mod cup;
mod dialogs;
mod history;
mod how_to_play;
mod journey;
mod links;
mod pig_puzzles;
mod puzzles;
mod review;
mod rivals;
mod shell;
mod table;
mod why;

#[cfg(test)]
pub fn all() -> Vec<Phrase> {
    [
        backup::ALL,
        coach::ALL,
        controls::ALL,
        cup::ALL,
        dialogs::ALL,
        history::ALL,
        how_to_play::ALL,
        journey::ALL,
        links::ALL,
        pig_puzzles::ALL,
        puzzles::ALL,
        review::ALL,
        rivals::ALL,
        shell::ALL,
        table::ALL,
        why::ALL,
    ]
    .concat()
}
