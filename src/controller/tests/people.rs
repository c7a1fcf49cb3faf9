use face_a_face::{Level, Player};

use super::{CONFIRM, NEW_GAME, Tab};
use crate::controller::{Choice, Dialog, DialogInput, HouseholdInput};
use crate::scorebook::{NameFault, Who};

#[test]
fn a_bad_name_is_refused_with_its_cause_until_it_is_typed_again() {
    let mut tab = Tab::open("");
    let faults = |tab: &Tab| [0, 1].map(|place| tab.app.household.name_fault(tab.person(place)));
    let emoji = "👩🏽‍🚀".repeat(20);
    tab.rename(0, &emoji);
    for (typed, fault) in [
        (format!("{emoji}x"), NameFault::TooLong),
        ("\u{200b}\u{3164}".into(), NameFault::Invisible),
        ("player 2".into(), NameFault::Taken),
    ] {
        tab.rename(0, &typed);
        assert_eq!((&tab.people()[0], faults(&tab)), (&emoji, [Some(fault), None]));
    }
    tab.rename(1, "Élise");
    assert_eq!(faults(&tab), [Some(NameFault::Taken), None]);
    tab.rename(0, " é\u{200d}lise ");
    assert_eq!(faults(&tab), [Some(NameFault::Taken), None]);
    tab.rename(0, "");
    assert_eq!((tab.people(), faults(&tab)), (vec!["Player 1".into(), "Élise".into()], [None; 2]));
}

#[test]
fn there_are_at_most_twelve_people_each_with_their_own_face() {
    let mut tab = Tab::open("");
    tab.press(vec![HouseholdInput::Add; 15]);
    let faces: Vec<_> = tab.app.shelf.roster.present().map(|person| person.avatar).collect();
    assert_eq!(faces, crate::scorebook::Avatar::ALL);
}

#[test]
fn a_person_keeps_their_name_when_the_computer_takes_the_first_seat() {
    let mut tab = Tab::open("");
    tab.rename(0, "Zoé");
    tab.rename(1, "Li");
    tab.visit("dice?vs=easy&seat=1&first=2");
    assert_eq!(tab.names(), ["The Apprentice", "Zoé"]);
}

#[test]
fn the_last_pair_is_remembered_and_two_computers_never_meet() {
    let mut tab = Tab::open("dice");
    tab.send(HouseholdInput::Add);
    let [second, third] =
        [1, 2].map(|place| DialogInput::Choose(Choice::Person(tab.person(place))));

    tab.press(inputs![NEW_GAME, second, third, CONFIRM]);
    assert_eq!(tab.device.open("arena").names(), ["Player 1", "Player 3"]);
    let [computer, level] =
        [Choice::Computer, Choice::Level(Level::Perfect)].map(DialogInput::Choose);
    tab.press(inputs![NEW_GAME, computer.clone(), computer.clone(), computer, level, CONFIRM]);
    assert_eq!(tab.table().sides.0, [Who::Person(tab.person(0)), Who::Computer(Level::Perfect)]);
}

#[test]
fn someone_removed_stays_readable_in_their_games() {
    let mut tab = Tab::open("");
    tab.rename(0, "Zoé");
    tab.win(Player::One, "");
    tab.press(inputs![DialogInput::Open(Dialog::RemovePerson(tab.person(0))), DialogInput::Close]);
    assert_eq!(tab.people()[0], "Zoé");
    tab.press(inputs![DialogInput::Open(Dialog::RemovePerson(tab.person(0))), CONFIRM]);
    assert_eq!(tab.people(), ["Player 2", "Player 3"]);
    let id = tab.device.history()[0].played.id;
    tab.visit(&format!("history?game={}", id.0));
    assert_eq!(tab.names(), ["Zoé", "Player 2"]);
}

#[test]
fn a_links_names_are_shown_but_add_nobody() {
    let tab = Tab::open("dice?player1=Zo%C3%A9&player2=zo%C3%A9&moves=4").device.open("dice");
    assert_eq!(tab.names(), ["Zoé", "zoé 2"]);
    assert_eq!(tab.people(), ["Player 1", "Player 2"]);
}
