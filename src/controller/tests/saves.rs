//! The files in tests/fixtures/saves-v* are what players have stored. Never edit them: add a folder.

use face_a_face::arena::Variant;
use face_a_face::{Action, GameKind, Level, Mode, Player};

use super::{ABOUT_TO_WIN, CONFIRM, Device, HOLD, REMATCH, Tab};
use crate::controller::{Command, Dialog, DialogInput, HouseholdInput, Input, Notice, World};
use crate::scorebook::{Avatar, Hat, Id, Language, PastGame, PuzzleId, Record, Solved, Who};

macro_rules! fixtures {
    ($folder:literal: $($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../tests/fixtures/", $folder, "/", $name, ".json")))),*]
    };
}

const VERSION_1: [(&str, &str); 3] = fixtures!("saves-v1": "dice", "arena", "settings");
const DICE_V1: &str = VERSION_1[0].1;

#[test]
fn what_the_first_release_stored_comes_through_whole() {
    let device = Device::holding(&VERSION_1);
    // Read once as it is, and once more after it has been written in the new formats.
    for _ in 0..2 {
        let mut tab = device.open("dice");
        assert_eq!(tab.people(), [r#"Zoé "\""#, "李"]);
        assert_eq!(
            (tab.names(), tab.series()),
            (["The Sentinel".into(), r#"Zoé "\""#.into()], [4, 3])
        );
        assert!(tab.moves().starts_with("46h3125h6") && tab.app.tip().is_none());
        tab.follow("arena");
        assert_eq!((tab.moves().as_str(), tab.series()), ("d1-x-p-x", [0, 5]));
        let settings = &tab.app.shelf.settings;
        assert!(
            settings.language == Some(Language::French) && settings.face_to_face && !settings.sound
        );

        tab.visit("history");
        let (records, first) = (tab.app.history.records.clone(), Who::Person(tab.person(0)));
        let between = records.standing(&first, Some(&Who::Person(tab.person(1))));
        assert_eq!(GameKind::BOTH.map(|kind| between.score(Some(kind))), [[2, 1], [0, 5]]);
        assert_eq!(
            records.standing(&first, Some(&Who::Computer(Level::Normal))).score(None),
            [3, 4]
        );
        tab.send(HouseholdInput::Avatar(tab.person(1), Avatar::Owl));
        assert_eq!(tab.notices(), "");
    }
    let settings = device.read("settings").unwrap();
    assert!(!settings.contains("Zoé") && !settings.contains("coach"), "{settings}");
}

#[test]
fn a_first_dice_duel_opens_whole() {
    let tab = Device::holding(&[("arena", fixtures!("saves-v1": "duel")[0].1)]).open("arena");
    let health = Player::BOTH.map(|player| tab.table().arena().unwrap().health(player));
    assert_eq!((health, tab.series()), ([80, 35], [0, 0]));
}

#[test]
fn the_first_names_are_not_lost_while_the_people_cannot_be_saved() {
    let device = Device::holding(&VERSION_1);
    device.state().failing = Some("people");
    device.open("dice").send(Input::Set(crate::controller::Preference::Theme(None)));
    assert_eq!(device.open("").people(), [r#"Zoé "\""#, "李"]);
}

#[test]
fn empty_and_equal_names_become_a_guest_and_a_numbered_name() {
    let longest = "x".repeat(20);
    for (names, people) in [
        (["", "Li"], ["Player 1", "Li"]),
        (["Li", "li"], ["Li", "li 2"]),
        (["\u{200b}", "\u{200b}"], ["Player 1", "Player 2"]),
        ([&longest, &longest], [&longest, &format!("{} 2", &longest[..18])]),
    ] {
        let settings =
            format!(r#"{{"version":1,"settings":{{"names":["{}","{}"]}}}}"#, names[0], names[1]);
        assert_eq!(Device::holding(&[("settings", &settings)]).open("").people(), people);
    }
}

#[test]
fn the_second_formats_open_whole() {
    let device = Device::holding(
        &fixtures!("saves-v2": "dice", "arena", "people", "series", "progress", "outbox"),
    );
    let mut tab = device.open("arena");
    assert_eq!(
        PastGame::read("", fixtures!("saves-v2": "past-game")[0].1).as_ref(),
        Ok(&device.history()[0])
    );
    assert_eq!(tab.table().game.options().mode, Mode::Arena(Variant::Tide));
    assert_eq!(
        (tab.names(), tab.table().arena().unwrap().health(Player::Two)),
        (["Li".into(), "Zoé".into()], 140)
    );
    tab.follow("dice");
    assert_eq!(
        (tab.names(), tab.series(), tab.moves()),
        (["Zoé".into(), "The Sentinel".into()], [3, 1], "46h".into())
    );
    assert_eq!(
        tab.app.shelf.learning(tab.person(0)).result(PuzzleId::Ladder(2)),
        Some(Solved::FirstTry)
    );
    assert_eq!(
        (tab.app.shelf.learning(tab.person(0)).streak(device.today()), device.history().len()),
        (1, 1)
    );
    assert_eq!((tab.people().len(), tab.notices()), (2, String::new()));
}

#[test]
fn the_third_formats_open_whole_as_stored_and_as_a_backup() {
    let stored =
        fixtures!("saves-v3": "dice", "arena", "people", "habits", "cups", "progress", "outbox");
    let mut restored = Tab::open("");
    restored.import(fixtures!("saves-v3": "backup")[0].1);
    assert_eq!(restored.record_and_series("Tom", "Zoé"), [[2, 0]; 2]);
    assert_eq!(restored.device.history().len(), 10);

    for device in [Device::holding(&stored), restored.device] {
        let mut tab = device.open("arena");
        assert_eq!(tab.people(), ["Maman", "Papa", "Zoé", "Tom"]);
        assert_eq!((tab.moves().as_str(), tab.table().is_coached), ("g5-g6-x5", true));
        tab.follow("dice");
        assert_eq!((tab.names(), tab.moves()), (["Tom".into(), "Maman".into()], "2".into()));
        let (maman, shelf) = (tab.id_of("Maman"), &tab.app.shelf);
        assert_eq!(shelf.usual(GameKind::Dice, &tab.table().sides).head_start.0, [20, 0]);
        assert_eq!(tab.app.holder(), Some(&Who::Person(maman)));
        assert!(shelf.learning(maman).is_solved(PuzzleId::Ladder(1)));
        assert_eq!(tab.notices(), "");
    }
}

#[test]
fn the_fourth_formats_open_whole_as_stored_and_as_a_backup() {
    let stored = Device::holding(&fixtures!(
        "saves-v4": "dice", "arena", "people", "series", "habits", "cups", "progress", "outbox", "settings"
    ));
    let past = PastGame::read("", fixtures!("saves-v4": "past-game")[0].1).unwrap();
    assert!(past.study.is_some() && past.played.fought_out.len() > 1);
    let mut restored = Tab::open("");
    restored.import(fixtures!("saves-v4": "backup")[0].1);
    assert_eq!(restored.notices(), "Backup imported: 4 games added.");
    let history = restored.device.history();
    let results: Vec<_> = history.iter().map(|game| restored.words().result(game)).collect();
    assert_eq!(
        results,
        ["Tom beat Visitor", "Papa beat Zoé", "Zoé beat the Tortoise", "Tom beat Zoé"]
    );
    assert!(history[2].played.finished < history[1].played.finished);
    assert_eq!(history[3].played, past.played);

    for device in [stored, restored.device] {
        let mut tab = device.open("arena");
        assert_eq!(tab.people(), ["Maman", "Papa", "Zoé", "Tom"]);
        assert_eq!((tab.moves().as_str(), tab.table().is_coached), ("a2", true));
        tab.follow("dice");
        assert_eq!((tab.names(), tab.moves()), (["Tom".into(), "Maman".into()], "2".into()));
        let (zoe, shelf) = (tab.id_of("Zoé"), &tab.app.shelf);
        assert_eq!(shelf.usual(GameKind::Dice, &tab.table().sides).head_start.0, [20, 0]);
        assert_eq!(shelf.roster.get(zoe).unwrap().hat, Some(Hat(Level::Tortoise)));
        assert_eq!(shelf.roster.all().len(), 5, "two Mamans are one, and two Papas are two");
        assert!(
            [PuzzleId::Ladder(1), PuzzleId::Pig(1)].map(|it| shelf.learning(zoe).is_solved(it))
                == [true; 2]
        );
        assert!(
            shelf.series.was_deleted(Id(721_325_333_236_341))
                && shelf.series.was_given_up(Id(687_882_648_473_423))
        );
        assert_eq!(shelf.settings.language, Some(Language::French));
        tab.visit("cup");
        assert_eq!(tab.standings(), "Papa 1, Zoé 1, Maman 0");
        assert_eq!(
            tab.app.cup.next().unwrap().head_start.leads_under(super::cup::SHORT_PIG).0,
            [0, 5]
        );
        assert_eq!(tab.notices(), "");
    }
}

#[test]
fn a_damaged_game_leaves_its_series_intact() {
    for damaged in [DICE_V1.replace("46h", "46hh"), DICE_V1.replace("game", "gamf")] {
        let tab = Device::holding(&[("dice", &damaged)]).open("dice");
        assert!(tab.notices().contains("set aside"));
        assert_eq!((tab.series(), tab.device.read("dice:aside:1")), ([2, 1], Some(damaged)));
    }
}

#[test]
fn a_save_that_comes_back_erases_no_win_since() {
    let device = Device::new(0);
    let mut tab = device.open("");
    (0..4).for_each(|_| tab.win(Player::Two, ""));
    device.write("dice:aside:1", DICE_V1).unwrap();
    let mut tab = device.open("dice");
    assert!(tab.moves().starts_with("46h3125h6") && device.read("dice:aside:1").is_none());
    tab.visit("dice?moves=2");
    assert_eq!(tab.series(), [2, 5]);
}

#[test]
fn a_huge_damaged_save_is_moved_aside_and_saving_goes_on() {
    let huge = "x".repeat(4_000_000);
    let mut tab = Device::holding(&[("dice", &huge)]).open("dice?moves=46");
    assert!(
        tab.notices().contains("has been set aside") && !tab.notices().contains("isn’t saving")
    );
    assert_eq!(tab.device.open("dice").moves(), "46");

    let aside = tab.app.shelf.asides[0];
    tab.press(inputs![
        Input::DownloadAside(aside),
        DialogInput::Open(Dialog::Discard(aside)),
        CONFIRM
    ]);
    assert!(
        tab.log
            .iter()
            .any(|command| matches!(command, Command::Offer { text, .. } if *text == huge))
    );
    assert_eq!((tab.notices(), tab.device.read("dice:aside:1")), (String::new(), None));
}

#[test]
fn a_save_that_cannot_be_moved_says_so_until_it_is_discarded() {
    let device = Device::holding(&[("dice", "{")]);
    device.state().failing = Some("aside");
    let mut tab = device.open("dice?moves=46");
    assert!(tab.notices().contains("no room to set it aside"));
    assert_eq!(device.read("dice").unwrap(), "{");
    tab.press([DialogInput::Open(Dialog::Discard(tab.app.shelf.asides[0])), CONFIRM]);
    assert_eq!((tab.notices(), device.open("dice").moves()), (String::new(), "46".into()));
}

#[test]
fn each_failure_to_save_is_told_and_the_notice_goes_with_it() {
    let mut tab = Tab::open("dice");
    tab.device.state().dice.extend([2; 5]);
    let mut roll_with = |failing| {
        tab.device.state().failing = failing;
        tab.play(Action::Roll);
        let is_told = tab.app.notices.shown == [Notice::NotSaving];
        (is_told, tab.device.read("dice").unwrap().contains(&format!("moves={}\"", tab.moves())))
    };
    assert_eq!(
        [Some(""), None, Some(""), None].map(&mut roll_with),
        [(true, false), (false, true), (true, false), (false, true)]
    );
}

#[test]
fn when_the_sites_data_is_cleared_everything_is_saved_again() {
    let mut tab = Tab::open(ABOUT_TO_WIN);
    tab.rename(0, "Zoé");
    tab.send(Input::Set(crate::controller::Preference::Language(Language::French)));
    tab.press(inputs![HOLD, REMATCH]);
    tab.device.state().storage.clear();
    tab.play(Action::Roll);
    let reloaded = tab.device.open("dice");
    assert_eq!(
        (reloaded.names()[0].as_str(), reloaded.series(), reloaded.moves()),
        ("Zoé", [1, 0], tab.moves())
    );
    assert_eq!(reloaded.app.shelf.settings.language, Some(Language::French));
}

#[test]
fn a_save_that_cannot_be_opened_is_set_aside_with_its_cause_and_harms_no_other() {
    for (text, cause) in [
        (&DICE_V1[..40], "cut short"),
        (r#"{"version":1,"game":"moves=hh"}"#, "breaks the rules"),
        (r#"{"version":99,"game":{"steps":[]}}"#, "newer version"),
    ] {
        let device = Device::holding(&[VERSION_1[1], ("dice:aside:1", "earlier"), ("dice", text)]);
        let mut tab = device.open("dice");
        assert!(tab.notices().contains(cause), "{}", tab.notices());
        tab.play(Action::Roll);
        let asides = [1, 2].map(|number| device.read(&format!("dice:aside:{number}")).unwrap());
        assert_eq!(asides, ["earlier", text]);
        let tab = device.open("arena");
        assert_eq!((tab.moves().as_str(), tab.notices().as_str()), ("d1-x-p-x", ""));
    }
}
