//! Devices as the second release left them, with series counted apart from their histories.

use face_a_face::Player::{One, Two};
use face_a_face::{GameKind, Level, Player};
use serde_json::{Value, json};

use super::{CONFIRM, Device, Tab};
use crate::controller::{HistoryInput, LobbyInput};
use crate::scorebook::{Id, Tick, Timestamp, Who};

/// The ids of a pair, player 1 first.
type Seats = [u64; 2];

/// In the shapes of tests/fixtures/saves-v2.
#[derive(Clone, Copy)]
struct OldDevice<'a> {
    people: &'a [(u64, &'a str)],
    tallies: &'a [(u64, Seats, [u32; 2])],
    games: &'a [(u64, Seats, Player)],
}

fn sides(seats: Seats) -> Value {
    json!(seats.map(|id| json!({"person": id})))
}

impl OldDevice<'_> {
    fn records(self) -> Value {
        let faces = ["fox", "owl", "bear"];
        let person = |(place, (id, name)): (usize, &(u64, &str))| json!({"id": id, "name": name, "number": place + 1, "avatar": faces[place], "removed": false});
        let tally = |&(id, seats, wins): &(u64, Seats, [u32; 2])| json!({"id": id, "kind": "dice", "sides": sides(seats), "wins": wins, "run": [0, 0], "imported": false});
        let pair = [self.people[0].0, self.people[1].0];
        let people: Value = self.people.iter().enumerate().map(person).collect();
        let tallies: Value = self.tallies.iter().map(tally).collect();
        let counted: Value = self.games.iter().map(|game| game.0).collect();
        json!({
            "people": {"version": 1, "people": people, "pair": pair, "alone": pair[1], "level": "perfect"},
            "series": {"version": 1, "tallies": tallies, "carried": [], "counted": counted},
            "settings": {"version": 1, "settings": {"coach": true}},
            "progress": {"version": 1, "puzzles": [], "tips_seen": [], "games_finished": 0},
        })
    }

    fn history(self) -> impl Iterator<Item = Value> {
        self.games.iter().map(|&(id, seats, winner)| {
            let game = format!("target=50&first={}&moves=666666666h", winner.code());
            json!({"id": id, "finished": id, "kind": "dice", "game": game, "sides": sides(seats), "linked": 0})
        })
    }

    fn upgraded(self, seed: u64) -> Tab {
        let device = Device::new(seed);
        for (name, record) in self.records().as_object().unwrap() {
            device.state().storage.insert(name.clone(), record.to_string());
        }
        for (&(id, ..), played) in self.games.iter().zip(self.history()) {
            let text = json!({"version": 1, "played": played}).to_string();
            device.state().archive.texts.games.insert(Id(id), (Timestamp(id), text));
        }
        device.open("history")
    }

    fn backup(self) -> String {
        let mut file = self.records();
        (file["format"], file["version"]) = (json!("face-a-face-backup"), json!(1));
        (file["exported"], file["history"]) =
            (json!(1_806_193_000_000_u64), self.history().collect());
        (file["dice"], file["arena"]) = (Value::Null, Value::Null);
        file.to_string()
    }

    /// Upgraded in place, restored from its backup, and both.
    fn in_every_way(self) -> [Tab; 3] {
        let mut tabs = [self.upgraded(1), Device::new(2).open(""), self.upgraded(3)];
        tabs[1..].iter_mut().for_each(|tab| tab.import(&self.backup()));
        tabs
    }
}

const A: Seats = [11, 12];
const B: Seats = [21, 22];
const TABLET: OldDevice = OldDevice {
    people: &[(11, "Ann"), (12, "Bob")],
    tallies: &[(101, A, [2, 1])],
    games: &[(101, A, One), (102, A, One), (103, A, Two)],
};

#[test]
fn records_and_series_are_as_they_were_and_go_on_from_there() {
    let reset = OldDevice { tallies: &[], ..TABLET };
    let played_since_a_reset = OldDevice { tallies: &[(103, A, [0, 1])], ..TABLET };
    let with_deletions = OldDevice { games: &[(103, A, Two)], ..TABLET };
    for (old, record, series) in [
        (TABLET, [2, 1], [2, 1]),
        (reset, [2, 1], [0, 0]),
        (played_since_a_reset, [2, 1], [0, 1]),
        (with_deletions, [0, 1], [2, 1]),
    ] {
        for mut tab in old.in_every_way() {
            assert_eq!(tab.record_and_series("Ann", "Bob"), [record, series]);
            tab.win(One, "");
            tab.reload();
            let after = [record, series].map(|[ann, bob]| [ann + 1, bob]);
            assert_eq!(tab.record_and_series("Ann", "Bob"), after);
        }
    }
}

#[test]
fn deleting_an_old_game_takes_its_win_away_and_a_tick_gives_it_back() {
    for mut tab in TABLET.in_every_way() {
        tab.press([HistoryInput::Delete(Id(102))]);
        assert_eq!(tab.record_and_series("Ann", "Bob"), [[1, 1]; 2]);
        tab.import(&TABLET.backup());
        assert_eq!(tab.record_and_series("Ann", "Bob"), [[1, 1]; 2]);
        tab.open_backup(&TABLET.backup());
        tab.tick(Tick::Undelete, true);
        tab.press([CONFIRM]);
        assert_eq!(tab.record_and_series("Ann", "Bob"), [[2, 1]; 2]);
    }
}

#[test]
fn the_coach_and_the_level_go_to_those_who_last_played() {
    for mut tab in TABLET.in_every_way() {
        tab.press([LobbyInput::Begin { kind: GameKind::Arena, alone: true }]);
        let expected = [Who::Person(tab.id_of("Bob")), Who::Computer(Level::Perfect)];
        assert_eq!((&tab.table().sides.0, tab.table().is_coached), (&expected, true));
        tab.visit("dice");
        assert!(tab.table().is_coached);
        tab.name_people(&["Ann", "Bob", "Cy"]);
        tab.visit("dice?player1=Ann&player2=Cy");
        assert!(!tab.table().is_coached);
    }
}

#[test]
fn its_backups_undo_no_change_made_since() {
    let mut tab = OldDevice { people: &[(11, "Ann"), (12, "Al")], ..TABLET }.upgraded(1);
    tab.rename(0, "Aaron");
    tab.import(&TABLET.backup());
    assert_eq!(tab.people(), ["Aaron", "Al"]);
}

/// It has swapped with the tablet, and so has the same games under its own people's ids.
const PHONE: OldDevice = OldDevice {
    people: &[(21, "Ann"), (22, "Bob")],
    tallies: &[(101, B, [2, 1])],
    games: &[(101, B, One), (102, B, One), (103, B, Two)],
};

#[test]
fn a_match_that_it_made_outlives_a_rename_after_the_upgrade() {
    let (mut a, mut b) = (TABLET.upgraded(1), PHONE.upgraded(2));
    a.rename(1, "Bobby");
    a.win(One, "");
    a.swap_with(&mut b);
    for tab in [a, b] {
        assert_eq!(tab.people(), ["Ann", "Bobby"]);
        assert_eq!(tab.record_and_series("Ann", "Bobby"), [[3, 1]; 2]);
    }
}

#[test]
fn devices_that_it_split_open_as_they_were_and_heal_by_hand_or_by_a_swap() {
    let tablet = OldDevice {
        people: &[(11, "Ann"), (12, "Bobby")],
        tallies: &[(101, A, [3, 1])],
        games: &[(101, A, One), (102, A, One), (103, A, Two), (104, A, One)],
    };
    let phone = OldDevice {
        people: &[(21, "Ann"), (22, "Bob"), (12, "Bobby")],
        tallies: &[(101, B, [3, 1])],
        games: &[(101, B, One), (102, B, One), (103, B, Two), (104, [21, 12], One)],
    };
    for by_hand in [true, false] {
        let (mut a, mut b) = (tablet.upgraded(1), phone.upgraded(2));
        assert_eq!(b.record_and_series("Ann", "Bob"), [[2, 1], [3, 1]]);
        assert_eq!(b.record_and_series("Ann", "Bobby"), [[1, 0], [0, 0]]);
        if by_hand {
            b.join("Bob", "Bobby");
            assert_eq!(b.record_and_series("Ann", "Bobby"), [[3, 1]; 2]);
        }
        a.swap_with(&mut b);
        for tab in [a, b] {
            assert_eq!(tab.people(), ["Ann", "Bobby"]);
            assert_eq!(tab.record_and_series("Ann", "Bobby"), [[3, 1]; 2]);
        }
    }
}

#[test]
fn guests_that_it_matched_and_who_were_then_named_the_other_way_round_stay_two() {
    let phone = OldDevice { people: &[(21, "Bob"), (22, "Ann")], ..PHONE };
    let (mut a, mut b) = (TABLET.upgraded(1), phone.upgraded(2));
    a.swap_with(&mut b);
    assert_eq!((a.people().len(), a.people()), (2, b.people()));
    assert_eq!(a.record_and_series("Ann", "Bob"), b.record_and_series("Ann", "Bob"));
}

#[test]
fn a_double_that_was_removed_under_it_does_not_remove_the_person() {
    let phone = OldDevice {
        people: &[(21, "Ann"), (22, "Bob"), (12, "Bobby")],
        tallies: &[(101, B, [2, 1])],
        ..PHONE
    };
    let file =
        phone.backup().replacen(r#""number":2,"removed":false"#, r#""number":2,"removed":true"#, 1);
    assert_ne!(file, phone.backup());
    let mut tab = OldDevice { people: &[(11, "Ann"), (12, "Bobby")], ..TABLET }.upgraded(1);
    tab.import(&file);
    assert_eq!(tab.people(), ["Ann", "Bobby"]);
    assert_eq!(tab.record_and_series("Ann", "Bobby"), [[2, 1]; 2]);
}
