use face_a_face::GameKind;
use face_a_face::Player::{One, Two};

use super::{CONFIRM, Device, Tab};
use crate::controller::{Dialog, DialogInput, HouseholdInput, Input, Preference};
use crate::scorebook::{Avatar, Language, Oddity, PuzzleId, Skip, Theme, Tick, Who};

const VERSION_1: &str = include_str!("../../../tests/fixtures/saves-v2/backup.json");

/// Two named people, some wins for the first and one for the second, and a game under way.
fn family(seed: u64, names: [&str; 2], wins: usize, moves: &str) -> Tab {
    let mut tab = Device::new(seed).open("");
    (0..2).for_each(|place| tab.rename(place, names[place]));
    vec![One; wins].into_iter().chain([Two]).for_each(|winner| tab.win(winner, ""));
    tab.visit(&format!("dice?moves={moves}"));
    tab
}

#[test]
fn a_backup_restores_everything_on_a_new_device_and_twice_adds_nothing() {
    let mut old = family(1, ["Zoé", "李"], 2, "46");
    old.send(Input::Set(Preference::Language(Language::French)));
    old.visit("puzzles?n=1");
    old.walk("g9");
    let (file, mut new) = (old.export(), Device::new(2).open("dice"));
    new.import(&file);
    assert_eq!(new.notices(), "Backup imported: 3 games added.");
    let stored = new.device.state().storage.clone();
    new.import(&file);
    assert_eq!(
        (new.notices().as_str(), &new.device.state().storage),
        ("Backup imported.", &stored)
    );

    let restored = new.device.open("dice");
    assert_eq!(
        (restored.people(), restored.series(), restored.moves()),
        (old.people(), [2, 1], "46".into())
    );
    assert_eq!(
        (&*restored.app.shelf.settings, new.device.history()),
        (&*old.app.shelf.settings, old.device.history())
    );
    assert!(restored.app.shelf.learning(restored.person(0)).is_solved(PuzzleId::Ladder(1)));
}

#[test]
fn two_devices_add_up_and_nothing_is_replaced_without_asking() {
    let (mut here, mut there) =
        (family(1, ["Zoé", "Li"], 2, "46"), family(2, ["li", "Zoé"], 3, "55"));
    there.press(inputs![HouseholdInput::Add, Input::Set(Preference::Theme(Some(Theme::Dark))),]);
    there.rename(2, "Ana");
    here.send(Input::Set(Preference::Theme(Some(Theme::Light))));
    let file = there.export();
    here.import(&file);
    let records = here.app.history.records.clone();
    assert_eq!(records.standing(&Who::Person(here.person(0)), None).score(None), [3, 4]);
    here.follow("dice");
    assert_eq!(
        (here.people(), here.series(), here.moves()),
        (vec!["Zoé".into(), "Li".into(), "Ana".into()], [3, 4], "46".into())
    );
    assert_eq!(here.app.shelf.settings.theme, Some(Theme::Light));

    here.open_backup(&file);
    let theirs = Tick::Game(there.table().game_id().unwrap());
    here.press([DialogInput::Tick(theirs, true), CONFIRM]);
    here.follow("dice");
    assert_eq!(
        (here.names(), here.series(), here.moves()),
        (["Li".into(), "Zoé".into()], [4, 3], "55".into())
    );
    assert_eq!(here.app.shelf.settings.theme, Some(Theme::Light));
}

#[test]
fn the_first_format_imports_the_same_whatever_an_editor_did_to_it() {
    let compact = serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap().to_string();
    let touched = [
        format!("\u{feff}{VERSION_1}"),
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace("  ", "\t"),
        compact,
    ];
    for text in touched.iter().map(String::as_str).chain([VERSION_1]) {
        let mut tab = Tab::open("");
        tab.import(text);
        assert_eq!(
            (tab.people(), tab.app.history.games.iter().flatten().count()),
            (vec!["Zoé".into(), "Li".into()], 2)
        );
        assert_eq!(Tab::new(&tab.device, "dice").moves(), "46h");
    }
}

#[test]
fn a_bad_file_names_its_cause_and_changes_nothing() {
    let mut tab = family(1, ["Zoé", "Li"], 1, "46");
    let stored = tab.device.state().storage.clone();
    for (text, cause) in [
        (" \n", "it is empty"),
        (&VERSION_1[..20], "cut short"),
        (&VERSION_1[..VERSION_1.len() - 30], "cut short"),
        ("name,score\nZoé,3", "not a Face à Face backup"),
        (r#"{"version":1,"format":"other"}"#, "not a Face à Face backup"),
        (r#"{"name":"my-app","version":"1.0.0"}"#, "not a Face à Face backup"),
        (&"[".repeat(1_000_000), "not a Face à Face backup"),
        (&VERSION_1.replacen("\"version\": 1", "\"version\": 99", 1), "newer version"),
        (&VERSION_1.replacen("\"exported\"", "exported", 1), "damaged at line 4"),
        (&VERSION_1.replace('é', "\u{fffd}"), "accents"),
    ] {
        tab.import(text);
        assert!(tab.notices().contains(cause), "{cause}: {}", tab.notices());
        assert_eq!((&tab.device.state().storage, tab.dialog()), (&stored, None));
    }
}

#[test]
fn one_impossible_game_is_reported_and_skipped() {
    let mut tab = Tab::open("history");
    tab.open_backup(&VERSION_1.replace("666666666h", "666666666hh"));
    assert!(
        matches!(tab.dialog(), Some(Dialog::Import(preview)) if preview.import.backup.oddities == [Oddity::Finished(1, Skip::BreaksRules)])
    );
    tab.press([CONFIRM]);
    assert_eq!(tab.notices(), "Backup imported: 1 game added. 1 game was left out.");
}

#[test]
fn a_backup_brings_nobody_back_who_was_removed_since() {
    let mut tab = family(1, ["Zoé", "Li"], 2, "46");
    let (file, li) = (tab.export(), tab.person(1));
    tab.press(inputs![DialogInput::Open(Dialog::RemovePerson(li)), CONFIRM]);
    assert!(!tab.people().contains(&"Li".into()));
    tab.import(&file);
    assert!(!tab.people().contains(&"Li".into()));
}

#[test]
fn people_who_are_imported_get_faces_of_their_own() {
    let (mut here, mut there) =
        (family(1, ["Zoé", "Li"], 1, "46"), family(2, ["Ana", "Max"], 1, "46"));
    here.import(&there.export());
    let mut faces: Vec<_> = here.app.shelf.roster.present().map(|person| person.avatar).collect();
    faces.sort();
    assert_eq!(faces, Avatar::ALL[..4]);
}
