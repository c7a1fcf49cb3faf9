//! Templates, numbers and names, in both languages.

use std::collections::BTreeSet;

use face_a_face::Player;
use face_a_face::arena::Variant;

use crate::controller::tests::Tab;
use crate::scorebook::Language::{self, English, French};
use crate::text::{Phrase, Words, phrases};

fn words(language: Language) -> Words {
    Words::new(language, &Tab::open("").app.shelf.roster, None)
}

#[test]
fn both_languages_fill_the_same_blanks() {
    for phrase in phrases::all() {
        let blanks = |language| -> BTreeSet<_> {
            phrase.template(language).split('{').skip(1).map(|blank| &blank[..1]).collect()
        };
        assert_eq!(blanks(English), blanks(French), "{}", phrase.template(English));
    }
}

#[test]
fn french_punctuation_is_spaced_and_apostrophes_are_curly() {
    for phrase in phrases::all() {
        let text: Vec<char> = words(French).fill(phrase, &[&1, &2, &3, &4]).chars().collect();
        let is_cramped = |pair: &[char]| ":;!?%»".contains(pair[1]) && pair[0] != '\u{a0}';
        assert!(
            !text.windows(2).any(is_cramped) && !text.contains(&'\''),
            "{}",
            phrase.template(French)
        );
    }
}

#[test]
fn zero_is_singular_in_french_only() {
    let wins = |language, count: u32| words(language).fill(Phrase::Wins, &[&count]);
    assert_eq!([0, 1, 2].map(|count| wins(English, count)), ["0 wins", "1 win", "2 wins"]);
    assert_eq!(
        [0, 1, 2].map(|count| wins(French, count)),
        ["0 victoire", "1 victoire", "2 victoires"]
    );
}

#[test]
fn numbers_follow_the_language() {
    assert_eq!(
        [words(English).percent(0.530_593), words(French).percent(0.999_96)],
        ["53.1%", "99,9\u{a0}%"]
    );
    assert_eq!(
        [-0.012, -0.000_4, 0.2].map(|gap| words(English).signed_points(gap)),
        ["−1.2", "0.0", "+20.0"]
    );
}

#[test]
fn a_name_is_never_read_as_a_template() {
    let tab = Tab::open("dice?player1={1}+%3F&moves=4");
    let words = Words::new(French, &tab.app.shelf.roster, Some(&tab.table().sides));
    assert_eq!(words.about(Phrase::Winner, Player::One), "{1} ? gagne\u{a0}!");
}

#[test]
fn each_rule_set_has_its_own_name() {
    let names: BTreeSet<_> = Variant::ALL
        .iter()
        .map(|&variant| Phrase::of_variant(variant).0.template(English))
        .collect();
    assert_eq!(names.len(), Variant::ALL.len(), "add it to Phrase::of_variant");
}
