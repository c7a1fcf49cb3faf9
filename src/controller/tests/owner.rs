//! The table shows the game that was asked for, and the shelf alone holds it.

use face_a_face::Player::{One, Two};
use face_a_face::dice::Target;
use face_a_face::{GameKind, Mode};

use super::{CONFIRM, NEW_GAME, ROLL, Tab};
use crate::controller::{Choice, CupInput, Dialog, DialogInput, LobbyInput, Route};
use crate::scorebook::Who;

const PIG: GameKind = GameKind::Dice;

fn family() -> Tab {
    let mut tab = Tab::open("");
    tab.name_people(&["Mum", "Dad", "Tom"]);
    tab
}

fn tap_faces(tab: &mut Tab, names: &[&str]) {
    let faces: Vec<_> = names.iter().map(|name| Choice::Person(tab.id_of(name))).collect();
    tab.press(faces.into_iter().map(DialogInput::Choose));
}

fn roll_a_four(tab: &mut Tab) {
    tab.device.state().dice.push_back(4);
    tab.press([ROLL]);
}

fn reload_home(tab: &mut Tab) {
    tab.follow("");
    tab.reload();
}

fn begin_cup(tab: &mut Tab) {
    tab.follow("cup");
    let entrants = ["Mum", "Dad", "Tom"].map(|name| Who::Person(tab.id_of(name)));
    tab.press(entrants.map(CupInput::Toggle));
    tab.press([CupInput::Begin]);
}

#[test]
fn a_reload_of_home_leaves_no_claim_on_the_next_table() {
    let mut tab = Tab::open("dice");
    roll_a_four(&mut tab);
    reload_home(&mut tab);
    tab.press([LobbyInput::Begin { kind: PIG, alone: true }]);
    assert!(tab.table().sides[Two].level().is_some());

    let mut tab = family();
    tab.visit("dice?moves=2&player1=Mum&player2=Tom");
    let parked = tab.table().game_id().unwrap();
    tab.visit("dice?moves=3&player1=Mum&player2=Dad");
    reload_home(&mut tab);
    tab.press([LobbyInput::Resume(parked)]);
    assert_eq!(tab.moves(), "2");

    reload_home(&mut tab);
    tab.press([LobbyInput::OpenBox(PIG)]);
    tap_faces(&mut tab, &["Dad", "Tom"]);
    tab.press([CONFIRM]);
    assert_eq!(tab.names(), ["Dad", "Tom"]);

    begin_cup(&mut tab);
    tab.reload();
    tab.press([CupInput::Next]);
    assert!(tab.table().cup().is_some());
}

#[test]
fn a_game_given_up_in_another_tab_leaves_this_ones_table() {
    let mut playing = Tab::open("dice");
    roll_a_four(&mut playing);
    let id = playing.table().game_id().unwrap();
    playing.device.open("").press([LobbyInput::GiveUp(id)]);
    playing.press([ROLL]);
    assert_eq!((playing.app.route, playing.app.shelf.under_way().count()), (Route::Home, 0));
}

#[test]
fn the_two_faces_of_a_cup_game_under_way_are_offered_it() {
    for (answer, is_cups) in [(CONFIRM, true), (DialogInput::Decline, false)] {
        let mut tab = family();
        begin_cup(&mut tab);
        tab.press([CupInput::Next]);
        roll_a_four(&mut tab);
        let ([one, two], cups) = (tab.names(), tab.table().game_id().unwrap());
        tab.follow("");
        tab.press([LobbyInput::GiveUp(cups), LobbyInput::OpenBox(PIG)]);
        tap_faces(&mut tab, &[&two, &one]);
        tab.press([CONFIRM]);
        assert!(matches!(tab.dialog(), Some(Dialog::CupGameWaits { .. })));
        tab.press([answer]);
        assert_eq!(tab.table().cup().is_some(), is_cups);
        assert!(tab.app.shelf.game(cups).is_some_and(|saved| saved.game.is_under_way()));
    }
}

#[test]
fn the_sheet_starts_the_new_game_and_then_asks_about_the_old() {
    let fifty = Mode::Pig(Target::Fifty);
    for (answer, mode) in [(CONFIRM, fifty), (DialogInput::Decline, Mode::usual(PIG))] {
        let mut tab = Tab::open("dice");
        roll_a_four(&mut tab);
        tab.press(inputs![NEW_GAME, DialogInput::Choose(Choice::Mode(fifty)), CONFIRM]);
        assert!(matches!(tab.dialog(), Some(Dialog::Replace { .. })));
        tab.press([answer]);
        let usual = tab.app.shelf.usual(PIG, &tab.table().sides);
        assert_eq!([tab.table().game.options().mode, usual.mode], [mode; 2]);
    }
}

#[test]
fn a_second_tap_unticks_a_face() {
    let mut tab = family();
    tab.press([LobbyInput::OpenBox(PIG)]);
    tap_faces(&mut tab, &["Mum", "Dad", "Dad", "Tom"]);
    tab.press([CONFIRM]);
    assert_eq!([One, Two].map(|seat| tab.words().name(seat).clone()), ["Mum", "Tom"]);
}
