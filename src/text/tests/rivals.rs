//! The rivals' names in sentences.

use face_a_face::{Level, Player};

use crate::controller::tests::Tab;
use crate::scorebook::{
    Language::{English, French},
    Who,
};
use crate::text::Words;

#[test]
fn a_rivals_article_follows_the_sentence() {
    let roster = &Tab::open("").app.shelf.roster;
    for (language, before, level, expected) in [
        (English, "", Level::Crab, "The Crab"),
        (English, "Tom beats ", Level::Crab, "Tom beats the Crab"),
        (French, "Raté. ", Level::Magpie, "Raté. La Pie"),
        (French, "Tom gagne contre ", Level::Perfect, "Tom gagne contre l’Oracle"),
        (French, "Au tour de ", Level::Hare, "Au tour du Lièvre"),
        (French, "Au tour de ", Level::Tortoise, "Au tour de la Tortue"),
        (French, "Il échappe à ", Level::Shark, "Il échappe au Requin"),
        (French, "À ", Level::Ram, "Au Bélier"),
    ] {
        let (words, mut text) = (Words::new(language, roster, None), before.to_owned());
        words.push_value(&mut text, &words.who(&Who::Computer(level), Player::Two));
        assert_eq!(text, expected);
    }
}

#[test]
fn a_persons_name_is_left_alone() {
    let words = Words::new(French, &Tab::open("").app.shelf.roster, None);
    let mut text = "Au tour de ".to_owned();
    words.push_value(&mut text, "Le Crabeau");
    assert_eq!(text, "Au tour de Le Crabeau");
}
