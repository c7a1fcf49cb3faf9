//! Forks, and the games that a household gets rid of.

use face_a_face::Player::{One, Two};
use serde_json::{Value, json};

use super::cup::{SHORT_PIG, cup_of};
use super::steps::device_of;
use super::{ABOUT_TO_WIN, CONFIRM, Device, HOLD, ROLL, Tab, far};
use crate::controller::{Command, HistoryInput, LobbyInput, Notice, TransferInput, TransferStage};
use crate::scorebook::archive::Unavailable;
use crate::scorebook::{Change, Id, Tick, Who};
use crate::view::import::ImportView;

/// Two devices of Ann and Bob's, which both have what `play` did on the first.
fn two_devices(play: impl FnOnce(&mut Tab)) -> (Tab, Tab) {
    let (mut a, mut b) = (device_of(1, &["Ann", "Bob"]), device_of(2, &[]));
    play(&mut a);
    b.import(&a.export());
    (a, b)
}

fn under_way(tab: &Tab) -> Vec<Id> {
    tab.app.shelf.under_way().map(|saved| saved.id).collect()
}

fn delete_oldest(tab: &mut Tab) {
    tab.press([HistoryInput::Delete(tab.device.history()[0].played.id)]);
}

#[test]
fn a_fork_replaces_nothing_unless_it_is_chosen() {
    let (mut a, mut b) = two_devices(|tab| tab.visit(&far("moves=a2")));
    a.walk("j9");
    b.visit("arena");
    b.walk("i10-a3-h10");
    let file = b.export();
    a.open_backup(&file);
    assert_eq!(a.changes(), []);
    let [label] = &a.ticks()[..] else { panic!("{:?}", a.ticks()) };
    assert!(label.starts_with("[ ] The Arena: take the backup’s"), "{label}");
    a.press([CONFIRM]);
    assert_eq!(a.device.open("arena").moves(), "a2-j9");

    a.open_backup(&file);
    a.tick(Tick::Game(under_way(&b)[0]), true);
    assert!(matches!(a.changes(), [Change::Replaced(..)]));
    a.press([CONFIRM]);
    assert_eq!(
        (a.device.open("arena").moves(), under_way(&a)),
        ("a2-i10-a3-h10".into(), under_way(&b))
    );
}

#[test]
fn a_deletion_travels_and_no_old_backup_undoes_it() {
    let (mut a, mut b) = two_devices(|tab| [One, Two].into_iter().for_each(|it| tab.win(it, "")));
    let old = a.export();
    delete_oldest(&mut a);
    b.open_backup(&a.export());
    assert_eq!(b.changes(), [Change::GamesDeleted(1)]);
    assert_eq!(b.ticks(), ["[ ] Keep it instead"]);
    b.press([CONFIRM]);
    for mut tab in [a, b] {
        tab.open_backup(&old);
        assert_eq!((tab.changes(), tab.preview().questions.deleted_in_backup), (&[][..], 1));
        tab.press([CONFIRM]);
        assert_eq!(tab.record_and_series("Ann", "Bob"), [[0, 1]; 2]);
    }
}

#[test]
fn one_tick_keeps_and_brings_back_them_all_and_that_travels_too() {
    let (mut a, mut b) = two_devices(|tab| {
        [One, Two].into_iter().for_each(|winner| tab.win(winner, ""));
        tab.visit("dice?moves=46");
    });
    delete_oldest(&mut a);
    a.press([LobbyInput::GiveUp(under_way(&a)[0])]);
    b.press([HistoryInput::Delete(b.device.history()[1].played.id)]);
    // The one that keeps them has the slower clock.
    b.device.state().now -= 1_000_000_000;
    b.open_backup(&a.export());
    assert_eq!(b.ticks(), ["[ ] Keep or bring back all 3 instead"]);
    b.tick(Tick::Undelete, true);
    assert_eq!(b.changes(), [Change::GamesAdded(1)]);
    b.press([CONFIRM]);
    a.import(&b.export());
    for tab in [a, b] {
        assert_eq!((tab.record_and_series("Ann", "Bob"), under_way(&tab).len()), ([[1, 1]; 2], 1));
    }
}

#[test]
fn a_game_that_was_given_up_or_replaced_goes_everywhere() {
    for is_replaced in [false, true] {
        let (mut a, mut b) = two_devices(|tab| tab.visit("dice?moves=46"));
        let old = a.export();
        match is_replaced {
            true => a.visit("dice?target=200"),
            false => a.press([LobbyInput::GiveUp(under_way(&a)[0])]),
        }
        b.open_backup(&a.export());
        assert!(matches!(b.changes(), [Change::Dropped(..)]), "{:?}", b.changes());
        b.press([CONFIRM]);
        for mut tab in [a, b] {
            tab.import(&old);
            assert_eq!(under_way(&tab), []);
            tab.open_backup(&old);
            tab.tick(Tick::Undelete, true);
            tab.press([CONFIRM]);
            assert_eq!(tab.device.open("dice").moves(), "46");
        }
    }
}

#[test]
fn giving_up_one_copy_takes_nothing_from_whoever_finished_another() {
    let (mut a, mut b) = two_devices(|tab| tab.visit(ABOUT_TO_WIN));
    b.visit("dice");
    b.press([HOLD]);
    a.device.state().now += 3_600_000;
    a.press([LobbyInput::GiveUp(under_way(&a)[0])]);
    a.swap_with(&mut b);
    for tab in [a, b] {
        assert_eq!(tab.record_and_series("Ann", "Bob"), [[1, 0]; 2]);
    }
}

#[test]
fn a_deletion_of_the_second_format_stays_on_its_device() {
    let (a, mut b) = two_devices(|tab| [One, Two].into_iter().for_each(|it| tab.win(it, "")));
    let played = a.device.history().remove(0).played;
    let deleted = json!({"id": played.id, "kind": "dice", "sides": played.sides, "wins": [0, 0]});
    let series = json!({"version": 2, "tallies": [], "carried": [], "deleted": [deleted]});
    {
        let mut state = a.device.state();
        state.archive.texts.games.remove(&played.id);
        state.archive.texts.totals = None;
        state.storage.insert("series".into(), series.to_string());
    }
    let (mut a, mut c) = (a.device.open(""), device_of(3, &[]));
    let mut as_it_was_written: Value = serde_json::from_str(&a.export()).unwrap();
    as_it_was_written["series"] = series;
    for file in [as_it_was_written.to_string(), a.export()] {
        b.import(&file);
        c.import(&file);
    }
    a.import(&b.export());
    c.import(&b.export());
    assert_eq!([&a, &b, &c].map(|tab| tab.device.history().len()), [1, 2, 2]);
}

#[test]
fn an_export_is_whole_or_says_that_it_failed() {
    for fault in [Unavailable::Silent, Unavailable::Refused] {
        let mut tab = device_of(1, &["Ann", "Bob"]);
        tab.win(One, "");
        tab.device.state().archive.fault = Some(fault);
        tab.send(TransferInput::Export { by_sheet: false });
        assert_eq!(tab.app.transfer.stage(), Some(TransferStage::Exporting));
        tab.rest();
        assert!(!tab.log.iter().any(|command| matches!(command, Command::Offer { .. })));
        assert_eq!(tab.app.notices.shown, [Notice::NotExported(fault)]);
        assert!(!tab.app.is_busy() && !tab.app.shelf.progress.is_backed_up);

        tab.device.state().archive.fault = None;
        let mut other = Device::new(2).open("");
        other.import(&tab.export());
        assert_eq!((other.device.history().len(), tab.notices()), (1, String::new()));
        assert_eq!([&tab, &other].map(|it| it.app.shelf.progress.is_backed_up), [true, false]);
    }
}

#[test]
fn later_games_come_after_one_played_with_a_fast_clock_and_keep_their_dates() {
    const YEAR: u64 = 365 * 86_400_000;
    let (mut a, mut b) = two_devices(|tab| {
        tab.device.state().now += YEAR;
        tab.win(One, "");
        tab.device.state().now -= YEAR;
    });
    for tab in [&mut a, &mut b] {
        tab.reload();
        [Two, Two].into_iter().for_each(|winner| tab.win(winner, ""));
        let games = tab.device.history();
        assert_eq!(Vec::from_iter(games.iter().flat_map(|game| game.winner())), [One, Two, Two]);
        assert!(games[2].played.finished.0 + YEAR / 2 < games[0].played.finished.0);
    }
    a.import(&b.export());
    let bob = Who::Person(a.id_of("Bob"));
    assert_eq!(a.app.history.records.standing(&bob, None).streak, 4);
    assert_eq!(a.app.history.games.iter().flatten().last().unwrap().winner(), Some(One));
}

#[test]
fn a_turn_begun_in_a_link_is_no_record_even_in_a_game_stored_before() {
    let mut tab = device_of(1, &["Ann", "Bob"]);
    tab.visit("dice?target=50&moves=6666666");
    tab.device.state().dice.extend([5, 4, 3]);
    tab.press([ROLL, HOLD, ROLL, HOLD, ROLL, HOLD]);
    let game = tab.device.history().remove(0);
    assert_eq!(game.best_turn.0, [3, 4]);

    let stored = json!({"version": 2, "played": game.played, "best_turn": [47, 4]}).to_string();
    {
        let texts = &mut tab.device.state().archive.texts;
        texts.games.get_mut(&game.played.id).unwrap().1 = stored;
        let mut totals: Value = serde_json::from_str(texts.totals.as_ref().unwrap()).unwrap();
        (totals["version"], totals["games"]) = (json!(2), json!(7));
        texts.totals = Some(totals.to_string());
    }
    tab.reload();
    let (records, ann) = (&tab.app.history.records, &game.played.sides[One]);
    assert_eq!((records.games, records.standing(ann, None).best_turn), (1, 3));
}

#[test]
fn both_games_of_a_fixture_stay_the_earlier_counts_and_the_dialog_says_that_the_title_moves() {
    let (mut a, mut b) = (cup_of(SHORT_PIG, &["Ann", "Bob", "Cy"]), device_of(2, &[]));
    b.import(&a.export());
    a.device.state().now += 3_600_000;
    a.play_cup_games(3);
    b.visit("cup");
    for _ in 0..3 {
        let sides = b.app.cup.next().unwrap().sides.clone();
        let last = sides.0.iter().map(|who| b.words().who_briefly(who)).max().unwrap();
        b.win_cup_game(&last);
    }
    let file = a.export();
    a.open_backup(&b.export());
    let warning = a.view(ImportView::of).unwrap().warnings.concat();
    assert!(warning.contains("Ann") && warning.contains("Cy"), "{warning}");
    a.press([CONFIRM]);
    b.import(&file);
    for mut tab in [a, b] {
        tab.visit("cup");
        assert_eq!((tab.standings(), tab.device.history().len()), ("Cy 2, Bob 1, Ann 0".into(), 6));
    }
}

#[test]
fn one_cup_game_finished_on_two_devices_is_two_games_however_often_they_swap() {
    let (mut a, mut b) = (cup_of(SHORT_PIG, &["Ann", "Bob", "Cy"]), device_of(2, &[]));
    a.all_but_win();
    b.import(&a.export());
    a.press([HOLD]);
    b.visit("dice");
    b.device.state().dice.push_back(2);
    b.press([ROLL, HOLD]);
    for _ in 0..2 {
        a.swap_with(&mut b);
        assert_eq!((a.device.history().len(), a.device.history()), (2, b.device.history()));
    }
}
