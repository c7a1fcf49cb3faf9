//! Large files, odd entries, and whatever can cut an import short.

use face_a_face::Player::One;
use face_a_face::{GameKind, Name};
use serde_json::{Value, json};

use super::{CONFIRM, Device, Tab};
use crate::controller::{Command, Input, Notice, Preference, TransferStage};
use crate::scorebook::archive::{Ask, Unavailable};
use crate::scorebook::{Language, Oddity, Part, Skip};
use crate::view::import::ImportView;

/// Ann and Bob's backup, with a game under way and so many finished.
fn backup(games: u64) -> Value {
    let mut tab = Device::new(1).open("");
    tab.name_people(&["Ann", "Bob"]);
    tab.win(One, "");
    tab.visit("dice?moves=46");
    let mut file: Value = serde_json::from_str(&tab.export()).unwrap();
    let game = file["history"][0].take();
    let copy = |number| {
        let mut copy = game.clone();
        (copy["id"], copy["finished"]) = (json!(number), json!(1_800_000_000_000 + number));
        copy
    };
    file["history"] = (1..=games).map(copy).collect();
    file
}

/// Confirms the import, and lets the history write `batches` of it.
fn begin_import(tab: &mut Tab, file: &str, batches: usize) {
    tab.open_backup(file);
    tab.send(CONFIRM);
    for _ in 0..batches {
        let is_batch = |(_, command): &(_, Command)| matches!(command, Command::Archive(request) if matches!(request.ask, Ask::Restore(_)));
        tab.answer(tab.pending.iter().position(is_batch).unwrap());
    }
}

#[test]
fn the_page_is_busy_and_shows_progress_until_the_games_are_listed() {
    let mut tab = Tab::open("");
    begin_import(&mut tab, &backup(1200).to_string(), 0);
    let mut stages = Vec::new();
    while tab.app.is_busy() {
        stages.extend(tab.app.transfer.stage());
        tab.answer(0);
    }
    stages.dedup();
    assert_eq!(
        stages,
        [0, 500, 1000, 1200].map(|done| TransferStage::Writing { done, total: 1200 })
    );
    let history = &tab.app.history;
    assert_eq!((history.records.games, history.games.iter().flatten().count()), (1200, 30));
}

#[test]
fn cut_short_by_a_reload_it_says_what_is_missing_until_the_file_is_imported_again() {
    let file = backup(1200).to_string();
    for (batches, missing) in [(0, 1200), (2, 200)] {
        let mut tab = Tab::open("");
        begin_import(&mut tab, &file, batches);
        for _ in 0..2 {
            tab.reload();
            assert_eq!(tab.app.notices.shown, [Notice::ImportCutShort(missing)]);
            assert_eq!(tab.app.history.records.games, 1200 - missing);
        }
        tab.import(&file);
        assert_eq!(tab.app.notices.shown, [Notice::Imported { games: missing, skipped: 0 }]);
        tab.reload();
        assert_eq!(tab.notices(), "");
        assert_eq!(tab.record_and_series("Ann", "Bob"), [[1200, 0]; 2]);
    }
}

#[test]
fn a_tab_opened_during_an_import_misses_nothing_once_it_is_done() {
    let mut tab = Tab::open("");
    begin_import(&mut tab, &backup(600).to_string(), 1);
    let mut other = tab.device.open("history");
    tab.rest();
    other.hear_other_tabs();
    assert_eq!((other.notices(), other.app.history.records.games), (String::new(), 600));
}

#[test]
fn cut_short_by_a_full_disk_it_says_what_is_missing() {
    let mut tab = Tab::open("");
    tab.device.state().archive.room = Some(700);
    tab.import(&backup(1200).to_string());
    for _ in 0..2 {
        assert_eq!(tab.app.notices.shown, [Notice::ImportCutShort(700)]);
        assert_eq!((tab.app.is_busy(), tab.app.history.records.games), (false, 500));
        tab.reload();
    }
    tab.press([Input::Dismiss(Notice::ImportCutShort(700))]);
    tab.reload();
    assert_eq!(tab.notices(), "");
}

#[test]
fn with_no_room_for_its_people_or_their_games_it_changes_nothing() {
    for failing in ["", "people", "progress", "dice"] {
        let mut tab = Tab::open("");
        tab.name_people(&["Zoé", "Li"]);
        tab.device.state().failing = Some(failing);
        tab.import(&backup(3).to_string());
        assert!(tab.app.notices.shown.contains(&Notice::NoRoomToImport), "{failing}");
        for _ in 0..2 {
            assert_eq!(tab.people(), ["Zoé", "Li"], "{failing}");
            assert_eq!((tab.app.shelf.under_way().count(), tab.device.history().len()), (0, 0));
            tab.reload();
        }
        assert_eq!(tab.notices(), "", "{failing}");
    }
}

#[test]
fn a_history_that_does_not_answer_is_named_and_nothing_is_imported() {
    let mut tab = Tab::open("");
    tab.device.state().archive.fault = Some(Unavailable::Silent);
    tab.import(&backup(3).to_string());
    assert!(tab.app.notices.shown.contains(&Notice::HistoryUntouched(Unavailable::Silent)));
    assert!(!tab.app.is_busy() && tab.device.state().storage.is_empty());
}

#[test]
fn one_odd_entry_costs_that_entry_and_is_given_its_cause() {
    let file = backup(3);
    let ann = &file["history"][0]["sides"][0];
    let second = |skip| Oddity::Finished(2, skip);
    let under_way = |skip| Oddity::UnderWay(GameKind::Dice, skip);
    for (place, value, oddity) in [
        ("/history/1/sides/1", ann.clone(), second(Skip::AgainstThemselves)),
        ("/history/1/sides/1", json!({"person": 7}), second(Skip::UnknownPerson)),
        ("/history/1/finished", json!(-5), second(Skip::ImpossibleDate)),
        ("/history/1/finished", json!(1e300), second(Skip::ImpossibleDate)),
        ("/history/1/finished", json!(9_000_000_000_000_000_u64), second(Skip::ImpossibleDate)),
        ("/history/1/game", json!("moves=46"), second(Skip::BreaksRules)),
        ("/history/1/kind", json!("chess"), second(Skip::Unreadable)),
        ("/history/1", json!(null), second(Skip::Unreadable)),
        ("/dice/games/0/sides/1", ann.clone(), under_way(Skip::AgainstThemselves)),
        ("/dice/games/0/sides/1", json!({"person": 7}), under_way(Skip::UnknownPerson)),
        ("/dice/games/0/game", json!("moves=hh"), Oddity::Entries(Part::Games(GameKind::Dice), 1)),
    ] {
        let (mut odd, mut tab) = (file.clone(), Tab::open(""));
        *odd.pointer_mut(place).unwrap() = value;
        tab.open_backup(&odd.to_string());
        assert_eq!(tab.preview().import.backup.oddities, [oddity], "{place}");
        tab.press([CONFIRM]);
        let kept = [tab.device.history().len(), tab.app.shelf.under_way().count()];
        assert_eq!(kept, if place.starts_with("/history") { [2, 1] } else { [3, 0] }, "{place}");
    }
}

#[test]
fn a_name_that_is_too_long_is_shortened_with_a_note() {
    let mut tab = Tab::open("");
    tab.open_backup(&backup(1).to_string().replace("Ann", &"é".repeat(300)));
    let short = "é".repeat(20);
    assert_eq!(
        tab.preview().import.backup.oddities,
        [Oddity::Shortened(Name::new(&short).unwrap())]
    );
    tab.press([CONFIRM]);
    assert_eq!(tab.record_and_series(&short, "Bob"), [[1, 0]; 2]);
}

#[test]
fn someone_whose_first_entry_was_lost_can_still_be_renamed() {
    let (mut file, mut tab) = (backup(1), Tab::open(""));
    file["people"]["joins"] = json!([[file["history"][0]["sides"][0]["person"], 7]]);
    tab.import(&file.to_string());
    tab.rename(0, "Anna");
    assert_eq!(tab.record_and_series("Anna", "Bob"), [[1, 0]; 2]);
}

#[test]
fn a_stored_game_that_cannot_be_read_is_kept_reported_and_exported() {
    for (damage, skip) in [(("{", "["), Skip::Unreadable), (("6h", "6hh"), Skip::BreaksRules)] {
        let mut tab = Tab::open("");
        tab.import(&backup(3).to_string());
        let damaged = {
            let mut state = tab.device.state();
            let (_, text) = state.archive.texts.games.values_mut().next().unwrap();
            *text = text.replacen(damage.0, damage.1, 1);
            text.clone()
        };
        tab.reload();
        assert_eq!(tab.app.notices.shown, [Notice::UnreadableGames(1)]);
        assert_eq!(tab.record_and_series("Ann", "Bob"), [[2, 0]; 2]);
        let file = tab.export();
        assert_eq!(serde_json::from_str::<Value>(&file).unwrap()["unreadable"], json!([damaged]));
        assert_eq!(tab.device.state().archive.texts.games.len(), 3);

        let mut other = Device::new(2).open("");
        other.open_backup(&file);
        assert_eq!(other.preview().import.backup.oddities, [Oddity::Finished(3, skip)]);
        // A backup from before the damage mends it.
        tab.import(&backup(3).to_string());
        tab.reload();
        assert_eq!((tab.notices(), tab.app.history.records.games), (String::new(), 3));
    }
}

#[test]
fn history_and_a_win_touch_as_few_games_however_many_are_kept() {
    let [few, many] = [200, 2000].map(|games| {
        let mut tab = Tab::open("");
        tab.import(&backup(games).to_string());
        let by_import = std::mem::take(&mut tab.device.state().archive.touched);
        tab.reload();
        tab.win(One, "");
        (by_import, tab.device.state().archive.touched)
    });
    assert_eq!(few.1, many.1);
    assert!(many.0 <= 10 * few.0, "{few:?} {many:?}");
}

#[test]
fn the_dialog_words_all_that_will_change_and_each_entry_that_is_left_out() {
    let (mut file, mut tab) = (backup(14), Tab::open(""));
    (1..13).for_each(|game| file["history"][game]["game"] = json!("moves=46"));
    file["settings"]["settings"]["language"] = json!("fr");
    tab.name_people(&["Zoé", "Li"]);
    tab.send(Input::Set(Preference::Language(Language::English)));
    tab.open_backup(&file.to_string());
    let view = tab.view(ImportView::of).unwrap();
    let lines: Vec<&str> = view.changes.iter().map(|change| change.text.as_str()).collect();
    for line in [
        "2 finished games will be added.",
        "Ann will be added.",
        "Pig, Ann and Bob: a game under way will be added.",
        "Game no. 2 will be left out: it breaks the rules.",
        "And 2 more of the kind.",
    ] {
        assert!(lines.contains(&line), "{line}: {lines:?}");
    }
    assert_eq!(tab.ticks(), ["[ ] Take its settings too"]);
    assert_eq!(view.questions[0].ticks[0].details, ["Language: Français"]);
    tab.press([CONFIRM]);
    assert_eq!(tab.app.shelf.settings.language, Some(Language::English));
}
