//! The readers that the app calls, given every text that it writes, and then every way to spoil one.

use std::fmt::Debug;

use face_a_face::work::finish;
use face_a_face::{GameKind, Name};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::family::Family;
use super::{Device, ROLL, Tab};
use crate::controller::World;
use crate::scorebook::cup::Cups;
use crate::scorebook::{
    Backup, Habits, Outbox, PastGame, Progress, Record, Roster, SaveError, SavedGames, Settings,
    Tallies, Totals,
};

const DICE_V1: &str = include_str!("../../../tests/fixtures/saves-v1/dice.json");

/// Whatever opens is written as a text that opens whole, and as the same.
fn check<T: Record + PartialEq + Debug>(name: &str, text: &str) -> Result<String, SaveError> {
    let record = T::read(name, text)?;
    let again = T::read(name, &record.write()).unwrap_or_else(|it| panic!("{it:?}: {text}"));
    assert_eq!((&again, again.odd_entries()), (&record, 0), "{text}");
    Ok(record.write())
}

/// By the name of its key or of its fixture. It gives the text as it would be written again.
fn reopen(name: &str, text: &str) -> Result<String, SaveError> {
    match name {
        "dice" | "arena" => check::<SavedGames>(name, text),
        "duel" => check::<SavedGames>("arena", text),
        "settings" => check::<Settings>(name, text),
        "people" => check::<Roster>(name, text),
        "series" => check::<Tallies>(name, text),
        "progress" => check::<Progress>(name, text),
        "habits" => check::<Habits>(name, text),
        "cups" => check::<Cups>(name, text),
        "outbox" => check::<Outbox>(name, text),
        "past-game" => check::<PastGame>(name, text),
        "totals" => check::<Totals>(name, text),
        _ => panic!("no reader for {name}"),
    }
}

/// For each folder of fixtures, its texts by name.
fn fixtures() -> Vec<Vec<(String, String)>> {
    let in_order = |folder: &std::path::Path| {
        let mut paths: Vec<_> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        paths
    };
    let name = |path: &std::path::Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let folders = in_order("tests/fixtures".as_ref());
    let folders = folders.iter().filter(|folder| name(folder).starts_with("saves-v"));
    let read = |path: &std::path::PathBuf| (name(path), std::fs::read_to_string(path).unwrap());
    folders.map(|folder| in_order(folder).iter().map(read).collect()).collect()
}

/// Changes one value somewhere in the JSON, or a few characters of its text.
fn spoil(text: &str, rng: &mut SmallRng) -> String {
    if rng.random_ratio(1, 4) {
        let mut letters: Vec<char> = text.chars().collect();
        let at = rng.random_range(0..letters.len());
        let end = letters.len().min(at + rng.random_range(0..3));
        let added = ["", "0", "9", "-", "\"", "\\", "]", "{", "h", "x", "%", "é"].choose(rng);
        letters.splice(at..end, added.unwrap().chars());
        return letters.into_iter().collect();
    }
    let mut whole: Value = serde_json::from_str(text).unwrap();
    let mut places = Vec::new();
    list_places(&whole, "", &mut places);
    let elsewhere = whole.pointer(places.choose(rng).unwrap()).unwrap().clone();
    let value = whole.pointer_mut(places.choose(rng).unwrap()).unwrap();
    *value = match (rng.random_range(0..4), &*value) {
        (0, _) => elsewhere,
        (1, _) => [json!(null), json!([]), json!({}), json!(-1)].choose(rng).unwrap().clone(),
        (_, Value::Number(_)) => json!([0, 1, 2, 9, 255, u32::MAX.into(), u64::MAX].choose(rng)),
        (_, Value::Array(items)) => items.iter().rev().chain(items).cloned().collect(),
        (_, Value::Bool(is_on)) => json!(!is_on),
        _ => json!(["", "é".repeat(900).as_str(), "moves=hh"].choose(rng)),
    };
    whole.to_string()
}

fn list_places(value: &Value, place: &str, places: &mut Vec<String>) {
    let mut within = |key: &dyn std::fmt::Display, value| {
        places.push(format!("{place}/{key}"));
        list_places(value, &format!("{place}/{key}"), places);
    };
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(key, it)| within(&key, it)),
        Value::Object(fields) => fields.iter().for_each(|(key, it)| within(key, it)),
        _ => {}
    }
}

/// It goes through the pages that read the most, and checks that its own backup is a sound one.
fn use_a_little(tab: &mut Tab) {
    for page in ["", "history"] {
        tab.follow(page);
        tab.rest();
    }
    assert!(finish(Backup::read(&tab.export())).is_ok());
}

#[test]
fn whatever_is_written_reads_back_the_same() {
    for seed in (0..60).map(|seed| 7 * seed) {
        for mut tab in Family::after_random_use(seed).tabs {
            let file = tab.export();
            let backup = finish(Backup::read(&file)).unwrap();
            assert_eq!((backup.write(), &backup.oddities[..]), (file, &[][..]), "seed {seed}");
            assert_eq!(tab.device.open("").app.shelf.book(), tab.app.shelf.book(), "seed {seed}");

            let state = tab.device.state();
            let games = state.archive.texts.games.values().map(|(_, text)| ("past-game", text));
            let totals = state.archive.texts.totals.iter().map(|text| ("totals", text));
            let records = state.storage.iter().map(|(name, text)| (name.as_str(), text));
            for (name, text) in records.chain(games).chain(totals) {
                assert_eq!(reopen(name, text).as_ref(), Ok(text), "seed {seed}");
            }
        }
    }
}

#[test]
fn any_name_reads_back_the_same() {
    let mut rng = SmallRng::seed_from_u64(0);
    let mut tab = Tab::open("");
    for _ in 0..300 {
        let letter = |_| match rng.random() {
            true => rng.random::<char>(),
            false => *['"', '\\', '\u{fffd}', '\u{301}', ' ', 'a'].choose(&mut rng).unwrap(),
        };
        let typed: String = std::iter::once('x').chain((0..19).map(letter)).collect();
        tab.rename(0, &typed);
        let backup = finish(Backup::read(&tab.export())).unwrap();
        let stored = Roster::read("", &tab.device.read("people").unwrap()).unwrap();
        for roster in [backup.book.roster, stored] {
            assert_eq!(Ok(roster.all()[0].name.clone()), Name::new(&typed));
        }
    }
}

#[test]
fn no_spoilt_save_panics_or_is_lost() {
    let mut rng = SmallRng::seed_from_u64(1);
    for folder in fixtures() {
        let records: Vec<_> = folder.iter().filter(|(name, _)| name != "backup").collect();
        for _ in 0..400 {
            let device = Device::new(0);
            device.state().storage.extend(records.iter().copied().cloned());
            let (name, text) = records.choose(&mut rng).unwrap();
            let spoilt = spoil(text, &mut rng);
            device.write(name, &spoilt).unwrap();
            let is_refused = reopen(name, &spoilt).is_err();
            if name == "past-game" {
                device
                    .state()
                    .archive
                    .texts
                    .games
                    .insert(Default::default(), (Default::default(), spoilt.clone()));
            }
            use_a_little(&mut device.open(""));
            let is_kept = device.state().storage.values().any(|text| *text == spoilt);
            assert!(is_kept || !is_refused, "{spoilt}");
        }
    }
}

#[test]
fn no_spoilt_backup_panics_and_a_refused_one_changes_nothing() {
    let mut rng = SmallRng::seed_from_u64(2);
    let files = fixtures().into_iter().flatten().filter(|(name, _)| name == "backup");
    for (_, file) in files {
        let mut imported = 0;
        for round in 0..300 {
            let mut tab = Tab::open("");
            if round % 2 == 0 {
                tab.import(&file);
            }
            let (spoilt, stored) = (spoil(&file, &mut rng), tab.device.state().storage.clone());
            tab.import(&spoilt);
            if finish(Backup::read(&spoilt)).is_ok() {
                imported += 1;
                use_a_little(&mut tab);
                assert_eq!(tab.device.open("").app.shelf.asides, [], "{spoilt}");
            } else {
                assert!(tab.notices().contains("can’t be imported"), "{spoilt}");
                assert_eq!(tab.device.state().storage, stored);
            }
        }
        assert!((100..290).contains(&imported), "{imported}");
    }
}

#[test]
fn every_cut_is_noticed() {
    for (name, text) in fixtures().into_iter().flatten() {
        for (end, _) in text.trim_end().char_indices() {
            match name.as_str() {
                "backup" => assert!(finish(Backup::read(&text[..end])).is_err(), "{end}"),
                _ => assert_eq!(reopen(&name, &text[..end]), Err(SaveError::Damaged), "{name}"),
            }
        }
    }
}

#[test]
fn damaged_impossible_and_newer_saves_are_told_apart() {
    let nested = format!(r#"{{"other":{}"#, "[".repeat(1_000_000));
    assert_eq!(reopen("dice", &nested), Err(SaveError::Damaged));
    assert_eq!(reopen("dice", &DICE_V1.replace("46h", "46hh")), Err(SaveError::Impossible));
    assert_eq!(reopen("arena", DICE_V1), Err(SaveError::Impossible));
    let newer = r#"{"game":{"steps":[1.5,null,"\"}"]},"version":99}"#;
    for (name, _) in fixtures().into_iter().flatten().filter(|(name, _)| name != "backup") {
        assert_eq!(reopen(&name, newer), Err(SaveError::Newer), "{name}");
    }
}

#[test]
fn missing_fields_take_their_defaults() {
    assert_eq!(Settings::read("", r#"{"version":1,"settings":{}}"#), Ok(Settings::default()));
    let tab = Device::holding(&[("dice", r#"{"version":1,"game":"moves=46"}"#)]).open("dice");
    assert_eq!((tab.moves().as_str(), tab.series()), ("46", [0, 0]));
}

#[test]
fn a_game_longer_than_any_link_is_still_saved() {
    let mut tab = Tab::open(&format!("dice?moves={}", "1".repeat(20_000)));
    tab.press([ROLL]);
    let saved = SavedGames::read(GameKind::Dice.code(), &tab.device.read("dice").unwrap());
    assert_eq!(saved.unwrap().all()[0].game.entries().len(), 20_001);
}
