//! Hints, tips, practice and suggestions.

use face_a_face::Player::{One, Two};
use face_a_face::{Action, ByPlayer, Level};

use super::{CONFIRM, HOLD, REMATCH, RESIGN, Tab, far, near};
use crate::controller::{Hint, LobbyInput, Offer, PuzzleInput, Route, TableInput};
use crate::scorebook::{Tip, Who};

#[test]
fn a_hint_never_comes_back_unasked() {
    let mut tab = Tab::open("puzzles?n=8");
    tab.press([TableInput::Hint, TableInput::Hint]);
    assert_eq!(tab.table().hint, Hint::Move);
    tab.walk("d3");
    tab.press([PuzzleInput::Retry]);
    assert_eq!(tab.table().hint, Hint::None);
}

#[test]
fn a_first_game_shows_each_person_one_tip_at_a_time_and_none_comes_back() {
    let mut tab = Tab::open("dice");
    tab.device.state().dice.extend([4, 4, 4]);
    let tips = [Action::Roll, Action::Roll, Action::Hold, Action::Roll]
        .map(|action| (tab.app.tip(), tab.play(action)).0);
    assert_eq!(tips, [Some(Tip::Roll), Some(Tip::Stake), Some(Tip::Stake), Some(Tip::Roll)]);
    tab.visit("dice?target=50");
    assert_eq!(tab.device.open("dice").app.tip(), None);
    tab.visit(&near(""));
    let tips = ["b1", "e2", "c1", "e3", "a1", "e2"].map(|cell| (tab.app.tip(), tab.walk(cell)).0);
    let [cells, weapon] = [Tip::Cells, Tip::Weapon].map(Some);
    assert_eq!(tips, [cells, cells, weapon, weapon, None, weapon]);
    tab.visit(&near("moves=d1"));
    assert_eq!(tab.app.tip(), Some(Tip::Attack));
}

#[test]
fn practice_from_a_mistake_changes_no_save_series_or_history() {
    let mut tab = Tab::open("dice?target=50&moves=6666666666");
    tab.press(inputs![HOLD, TableInput::ShowStep(usize::MAX)]);
    let stored = tab.device.state().storage.clone();
    tab.press([TableInput::RetryFrom(9)]);
    assert_eq!((tab.moves().len(), &tab.table().sides[Two]), (9, &Who::Computer(Level::Perfect)));
    tab.press(inputs![HOLD, REMATCH]);
    assert!(tab.table().outcome().is_some() && tab.device.state().storage == stored);
    assert_eq!(tab.device.history().len(), 1);
    tab.press([TableInput::Leave]);
    assert!(tab.table().is_reviewing() && tab.moves() == "6666666666h");
}

#[test]
fn a_classic_win_that_was_missed_opens_as_a_puzzle() {
    let mut tab = Tab::open(&near("moves=a2-resign"));
    tab.press(inputs![TableInput::ShowStep(usize::MAX), TableInput::RetryFrom(0)]);
    assert_eq!((tab.app.route, tab.table().attempt().unwrap().win_in()), (Route::Arena, Some(1)));
}

#[test]
fn a_run_of_wins_or_losses_against_the_computer_brings_an_offer() {
    let mut tab = Tab::open("");
    let offers = [(); 2].map(|()| (tab.win(One, "vs=easy"), tab.app.offer()).1);
    assert_eq!(offers, [None, Some(Offer::Harder(Level::Normal))]);
    tab.press([LobbyInput::Rematch(tab.app.offer())]);
    assert_eq!(tab.table().sides[Two], Who::Computer(Level::Normal));

    (0..2).for_each(|_| tab.win(Two, "vs=normal"));
    assert_eq!(tab.app.offer(), Some(Offer::More(One, ByPlayer([5, 0]))));
    for _ in 0..2 {
        tab.visit(&far("vs=normal"));
        tab.press(inputs![RESIGN, CONFIRM]);
    }
    assert_eq!(tab.app.offer(), Some(Offer::Easier(Level::Easy)));
}

#[test]
fn a_classic_review_blames_the_last_slip_and_counts_no_blow_as_a_decision() {
    let mut tab = Tab::open(&near(&format!("moves=a2-e2-d2{}", "-x".repeat(19))));
    tab.press([TableInput::ShowStep(usize::MAX)]);
    let (table, review) = (tab.table(), tab.table().review.as_ref().unwrap());
    assert_eq!(tab.words().summary(table, review), "Player 1 won because Player 2 slipped.");
    assert_eq!(
        [One, Two].map(|player| review.accuracy(&table.game, player)),
        [Some(0.5), Some(0.0)]
    );
}
