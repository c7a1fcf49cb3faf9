//! Two devices of one household: each person and each game counts once.

use face_a_face::Player::{One, Two};

use super::steps::device_of;
use super::{ABOUT_TO_WIN, CONFIRM, Device, HOLD, REMATCH, RESIGN, Tab, far, near};
use crate::controller::{DialogInput, HistoryInput, HouseholdInput, Input, Preference};
use crate::scorebook::{Avatar, Change, Language, Theme};

#[test]
fn a_match_by_name_or_between_guests_outlives_a_rename() {
    for names in [&["Ann", "Bob"][..], &[]] {
        let (mut a, mut b) = (device_of(1, names), device_of(2, names));
        [One, One].into_iter().for_each(|winner| a.win(winner, ""));
        b.win(Two, "");
        a.swap_with(&mut b);
        a.name_people(&["Ann", "Bobby"]);
        a.win(One, "");
        a.swap_with(&mut b);
        for tab in [a, b] {
            assert_eq!(tab.people(), ["Ann", "Bobby"]);
            assert_eq!(tab.record_and_series("Ann", "Bobby"), [[3, 1]; 2]);
        }
    }
}

#[test]
fn someone_removed_on_one_device_is_still_one_person() {
    let (mut a, mut b) = (device_of(1, &["Maman", "Tom"]), device_of(2, &["Maman", "Tom"]));
    a.win(One, "");
    b.win(Two, "");
    a.press([HouseholdInput::Remove(a.id_of("Tom"))]);
    a.swap_with(&mut b);
    for tab in [a, b] {
        assert!(!tab.people().contains(&"Tom".into()));
        assert_eq!(tab.record_and_series("Maman", "Tom"), [[1, 1]; 2]);
    }
}

#[test]
fn no_import_puts_a_finished_game_back_under_way_even_once_it_is_deleted() {
    let mut tab = Tab::open(ABOUT_TO_WIN);
    let file = tab.export();
    tab.press(inputs![HOLD, REMATCH]);
    tab.import(&file);
    let reloaded = tab.device.open("dice");
    assert_eq!((reloaded.moves(), reloaded.series()), (String::new(), [1, 0]));

    tab.press([HistoryInput::Delete(tab.device.history()[0].played.id)]);
    tab.import(&file);
    let reloaded = tab.device.open("dice");
    assert_eq!((reloaded.moves(), reloaded.series()), (String::new(), [0, 0]));
}

#[test]
fn a_game_begun_on_one_device_and_finished_on_another_lands_once() {
    let (mut a, mut b) = (Device::new(1).open(ABOUT_TO_WIN), Device::new(2).open(""));
    b.import(&a.export());
    b.visit("dice");
    b.press([HOLD]);
    a.open_backup(&b.export());
    assert!(matches!(a.changes()[..], [Change::GamesAdded(1), Change::Finished(..)]));
    a.press([CONFIRM]);
    assert_eq!((a.app.shelf.resumable().len(), a.device.history()), (0, b.device.history()));
}

#[test]
fn a_game_finished_on_both_ended_where_it_ended_first() {
    let (mut a, mut b) = (Device::new(1).open(&near("moves=a2")), Device::new(2).open(""));
    b.import(&a.export());
    a.press(inputs![RESIGN, CONFIRM]);
    b.device.state().now += 3_600_000;
    b.visit("arena");
    b.walk("e2");
    b.press(inputs![RESIGN, CONFIRM]);
    a.swap_with(&mut b);
    for tab in [a, b] {
        let winners: Vec<_> = tab.device.history().iter().map(|game| game.winner()).collect();
        assert_eq!(winners, [Some(One)]);
    }
}

#[test]
fn of_two_copies_of_a_game_the_one_that_continues_the_other_is_kept() {
    let (mut a, mut b) = (Device::new(1).open(&far("moves=a2")), Device::new(2).open(""));
    let early = a.export();
    b.import(&early);
    a.walk("j9-a3");
    b.import(&a.export());
    b.import(&early);
    assert_eq!(b.device.open("arena").moves(), "a2-j9-a3");
}

#[test]
fn a_win_that_a_full_storage_could_not_save_is_in_the_series_as_in_the_history() {
    let mut tab = Tab::open(ABOUT_TO_WIN);
    tab.device.state().failing = Some("");
    tab.press([HOLD]);
    tab.reload();
    assert!(tab.table().outcome().is_some());
    tab.device.state().failing = None;
    tab.win(Two, "");
    assert_eq!((tab.series(), tab.device.history().len()), ([1, 1], 2));
}

#[test]
fn names_match_whatever_their_case_or_form_in_any_alphabet() {
    for [here, there] in [
        ["Анна", "анна"],
        ["ΟΔΥΣΣΕΑΣ", "οδυσσεας"],
        ["Zoé", "ZOE\u{301}"],
        ["Strauß", "STRAUSS"],
        ["İpek", "ipek"],
        ["한", "\u{1112}\u{1161}\u{11ab}"],
    ] {
        let (mut a, mut b) = (device_of(1, &[here, "Li"]), device_of(2, &["Max", there]));
        a.swap_with(&mut b);
        assert_eq!((a.people().len(), a.people()), (3, b.people()), "{here}");
    }
    let (mut a, mut b) = (device_of(1, &["Zoé", "Li"]), device_of(2, &["Zoe", "Li"]));
    a.swap_with(&mut b);
    assert_eq!(a.people().len(), 3);
}

#[test]
fn the_later_change_wins_though_its_clock_is_behind_and_an_old_backup_undoes_nothing() {
    let (mut a, mut b) = (device_of(1, &["Ann", "Bob", "Tom"]), device_of(2, &[]));
    b.device.state().now -= 1_000_000_000;
    let old = a.export();
    b.import(&old);
    b.rename(1, "Al");
    b.press([
        HouseholdInput::Avatar(b.person(0), Avatar::Lion),
        HouseholdInput::Remove(b.person(2)),
    ]);
    a.import(&b.export());
    for mut tab in [a, b] {
        tab.import(&old);
        assert_eq!(tab.people(), ["Ann", "Al"]);
        assert_eq!(tab.app.shelf.roster.all()[0].avatar, Avatar::Lion);
    }
}

#[test]
fn a_name_that_was_erased_stays_erased() {
    let mut tab = device_of(1, &["Ann"]);
    let old = tab.export();
    tab.rename(0, "");
    tab.import(&old);
    assert_eq!(tab.people(), ["Player 1", "Player 2"]);
}

#[test]
fn two_entries_are_joined_by_hand_unless_they_have_played_each_other() {
    let (mut a, mut b) = (device_of(1, &["Ann", "Bob"]), device_of(2, &["Ann", "Bobby"]));
    a.win(One, "");
    b.win(Two, "");
    a.swap_with(&mut b);
    a.join("Ann", "Bob");
    assert_eq!(a.people().len(), 3);
    a.join("Bob", "Bobby");
    b.import(&a.export());
    for tab in [a, b] {
        assert_eq!(tab.people(), ["Ann", "Bobby"]);
        assert_eq!(tab.record_and_series("Ann", "Bobby"), [[1, 1]; 2]);
    }
}

#[test]
fn the_dialog_lists_what_will_change_and_closing_it_changes_nothing() {
    let (mut a, mut b) = (device_of(1, &["Ann", "Bob", "Tom"]), device_of(2, &[]));
    b.import(&a.export());
    let [ann, bob, tom] = [0, 1, 2].map(|place| a.person(place));
    b.name_people(&["Ann", "Bobby", "Tom", "Eve"]);
    b.press([HouseholdInput::Avatar(ann, Avatar::Lion), HouseholdInput::Remove(tom)]);
    b.send(Input::Set(Preference::Language(Language::French)));
    a.send(Input::Set(Preference::Theme(Some(Theme::Dark))));
    let (stored, was) = (a.device.state().storage.clone(), a.app.shelf.roster.get(bob).cloned());
    a.open_backup(&b.export());
    let expected = [
        Change::NewFace(ann),
        Change::Renamed(was.unwrap(), bob),
        Change::Removed(tom),
        Change::PersonAdded(b.id_of("Eve")),
    ];
    assert_eq!(a.changes(), expected);
    assert_eq!(a.ticks(), ["[ ] Take its settings too"]);
    a.press([DialogInput::Close]);
    assert_eq!(a.device.state().storage, stored);
}

#[test]
fn history_follows_another_tab() {
    let mut playing = device_of(1, &["Ann", "Bob"]);
    let mut watching = playing.device.open("history");
    playing.win(One, "");
    playing.rename(1, "Bobby");
    watching.hear_other_tabs();
    assert_eq!(watching.record_and_series("Ann", "Bobby"), [[1, 0]; 2]);
    assert_eq!(watching.app.history.games.iter().flatten().count(), 1);
}
