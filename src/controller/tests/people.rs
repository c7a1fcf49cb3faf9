use face_a_face::{Level, Player};

use super::Tab;
use crate::controller::{Choice, Dialog, Input, PeopleChange};
use crate::scorebook::{NameFault, Who};

#[test]
fn a_bad_name_is_refused_with_its_cause_until_it_is_typed_again() {
    let mut tab = Tab::open("");
    let emoji = "👩🏽‍🚀".repeat(20);
    tab.rename(0, &emoji);
    for (typed, fault) in [
        (format!("{emoji}x"), NameFault::TooLong),
        ("\u{200b}\u{3164}".into(), NameFault::Invisible),
        ("player 2".into(), NameFault::Taken),
    ] {
        tab.rename(0, &typed);
        assert_eq!(
            (&tab.people()[0], &tab.app.name_faults[..]),
            (&emoji, &[(tab.person(0), fault)][..])
        );
    }
    tab.rename(1, "Élise");
    assert_eq!(tab.app.name_faults.len(), 1);
    tab.rename(0, " é\u{200d}lise ");
    assert_eq!(tab.app.name_faults, [(tab.person(0), NameFault::Taken)]);
    tab.rename(0, "");
    assert_eq!(
        (tab.people(), tab.app.name_faults.len()),
        (vec!["Player 1".into(), "Élise".into()], 0)
    );
}

#[test]
fn there_are_at_most_twelve_people_each_with_their_own_face() {
    let mut tab = Tab::open("");
    tab.press(vec![Input::People(PeopleChange::Add); 15]);
    let faces: Vec<_> = tab.app.shelf.roster.present().map(|person| person.avatar).collect();
    assert_eq!(faces, crate::scorebook::Avatar::ALL);
}

#[test]
fn a_person_keeps_their_name_when_the_computer_takes_the_first_seat() {
    let mut tab = Tab::open("");
    tab.rename(0, "Zoé");
    tab.rename(1, "Li");
    tab.visit("dice?vs=easy&seat=1&first=2");
    assert_eq!(tab.names(), ["Computer", "Zoé"]);
}

#[test]
fn the_last_pair_is_remembered_and_two_computers_never_meet() {
    let mut tab = Tab::open("dice");
    tab.press([Input::OpenNewGame(None), Input::People(PeopleChange::Add), Input::Confirm]);
    assert_eq!(tab.device.open("arena").names(), ["Player 1", "Player 3"]);
    let choices = [
        Choice::Who(Who::Computer(Level::Easy)),
        Choice::Side(Player::One),
        Choice::Who(Who::Computer(Level::Perfect)),
    ];
    tab.press(
        [Input::OpenNewGame(None)]
            .into_iter()
            .chain(choices.map(Input::Choose))
            .chain([Input::Confirm]),
    );
    assert_eq!(tab.table().sides.0, [Who::Computer(Level::Perfect), Who::Person(tab.person(0))]);
}

#[test]
fn someone_removed_stays_readable_in_their_games() {
    let mut tab = Tab::open("");
    tab.rename(0, "Zoé");
    tab.win(Player::One, "");
    tab.press([Input::Open(Dialog::RemovePerson(tab.person(0))), Input::Cancel { by_press: true }]);
    assert_eq!(tab.people()[0], "Zoé");
    tab.press([Input::Open(Dialog::RemovePerson(tab.person(0))), Input::Confirm]);
    assert_eq!(tab.people(), ["Player 2", "Player 3"]);
    let id = tab.device.state().archive[0].played.id;
    tab.visit(&format!("history?game={}", id.0));
    assert_eq!(tab.names(), ["Zoé", "Player 2"]);
}

#[test]
fn a_links_names_are_shown_but_add_nobody() {
    let tab = Tab::open("dice?player1=Zo%C3%A9&player2=zo%C3%A9&moves=4").device.open("dice");
    assert_eq!(tab.names(), ["Zoé", "zoé 2"]);
    assert_eq!(tab.people(), ["Player 1", "Player 2"]);
}
