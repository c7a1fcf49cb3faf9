use std::collections::BTreeSet;

use face_a_face::Language::{English, French};
use face_a_face::arena::{Cell, Variant};
use face_a_face::{Action, Player};

use super::*;
use crate::controller::tests::{Tab, far, map, near};
use crate::controller::{Input, Preference, Switch};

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

fn preview(address: &str, cell: &str) -> String {
    let mut tab = Tab::open(address);
    tab.send(Input::Point(Cell::parse(cell)));
    tab.words().detail(tab.table())
}

#[test]
fn the_last_move_before_the_bell_is_previewed_with_its_true_first_striker() {
    let rows = map(&["1", "", "", "", "", "", "", "", "", "ooooooooa2"]);
    let after = |last_moves| {
        format!("arena?rules=duel&map={rows}&moves={}{last_moves}", "a2-j9-a1-j10-".repeat(4))
    };
    assert_eq!(
        preview(&after("a2-j9-a1"), "j10"),
        "j10: the bell rings! You’d hold the dagger (10), and Player 2 would strike first."
    );
    assert!(preview(&after("a2-i10-a1"), "i9").contains("the spear (14), and Player 1 would"));
}

#[test]
fn a_preview_tells_of_the_water_and_of_the_dagger_against_the_hammer() {
    assert!(preview(&far("rules=tide&moves=b1-j9-a1-i9-b1-h9"), "a1").contains("could strand you"));
    assert!(
        preview(&near("rules=tide"), "c1")
            .ends_with("Beware: the dagger deals 30 against the war hammer.")
    );
    assert!(
        preview(&near("rules=tide&moves=c1"), "d1")
            .contains("strike first with the dagger (30 against the war hammer)")
    );
}

#[test]
fn the_hint_calls_a_riposte_by_its_name() {
    let mut tab = Tab::open(&near("rules=duel&moves=d1-p-x3"));
    tab.press([Input::Set(Preference::Toggle(Switch::Coach)), Input::Hint]);
    assert!(tab.words().coach(tab.table()).starts_with("No choice here but to riposte."));
}

#[test]
fn the_review_of_a_draw_blames_no_move_for_a_loss_and_numbers_steps_one_way() {
    // Each in turn steps within the other's reach, and is let off.
    let rows = map(&["1oooooo2"]);
    let mut tab =
        Tab::open(&format!("arena?map={rows}&moves=d1-h2-a1-h1-{}draw", "a2-h2-a1-h1-".repeat(9)));
    tab.press([Input::ShowStep(usize::MAX)]);
    let (review, mistake) =
        (tab.table().review.clone().unwrap(), tab.table().lessons(Player::One)[0]);
    let lesson = tab.words().lesson(tab.table(), &review, mistake);
    assert!(
        lesson.starts_with(
            "Step 1 · Player 1: choosing to move to d1 gave the other side a sure win"
        ),
        "{lesson}"
    );
    tab.press([Input::Study(mistake.index)]);
    assert_eq!(
        tab.words().caption(tab.table()),
        "1/41 · Blunder · Player 1 is about to move to d1."
    );
}

#[test]
fn an_ending_that_is_no_knockout_is_named() {
    let mut resigned = Tab::open(&near(""));
    resigned.press([Input::Play(Action::Resign), Input::Confirm]);
    let stranded = Tab::open(&far("rules=tide&moves=b1-j9-a1-i9-b1-h9-a1-h8"));
    let endings = [resigned, stranded].map(|tab| tab.words().ending(tab.table()).unwrap());
    assert_eq!(endings, ["Player 1 resigned.", "Player 1 is stranded by the tide."]);
}

#[test]
fn against_perfect_the_page_says_what_can_be_hoped_for() {
    let hope = |address: &str| preview(address, "");
    assert!(hope("arena?vs=perfect").contains("a draw is the best result"));
    assert!(hope("dice?vs=perfect").contains("you win 53 games in 100"));
    assert!(!hope(&near("vs=perfect")).contains("draw"));
}
