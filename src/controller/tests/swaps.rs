//! Three devices that are used at random and swap backups must end up showing the same.

use std::collections::BTreeSet;

use face_a_face::dice::Target as Goal;
use face_a_face::{ByPlayer, GameKind, Level, Mode, Player};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{CONFIRM, Device, HOLD, ROLL, Tab};
use crate::controller::{Dialog, DialogInput, HistoryInput, HouseholdInput, LobbyInput};
use crate::scorebook::{Avatar, Id, Ledger, PastGame, Replace, Standing, Usual, Who};

const NAMES: [&str; 8] = ["Ann", "ann", "Bob", "Анна", "АННА", "Zoé", "Zoe\u{301}", ""];
const DAY: u64 = 86_400_000;

struct Family {
    tabs: [Tab; 3],
    /// Every backup so far, so that old ones get imported too.
    files: Vec<String>,
    finished: BTreeSet<Id>,
    deleted: BTreeSet<Id>,
    rng: SmallRng,
}

impl Family {
    fn after_random_use(seed: u64) -> Self {
        let tabs = [0, 1, 2].map(|place| {
            let device = Device::new(3 * seed + place);
            // One clock is days behind and another days ahead, or all are seconds apart.
            device.state().now += place * DAY * (seed % 3);
            device.open("")
        });
        let (files, finished, deleted) = Default::default();
        let mut family =
            Self { tabs, files, finished, deleted, rng: SmallRng::seed_from_u64(seed) };
        (0..10 + seed % 70).for_each(|_| family.do_something());
        family
    }

    fn do_something(&mut self) {
        let Self { tabs, files, rng, .. } = self;
        let tab = &mut tabs[rng.random_range(0..3)];
        let people: Vec<Id> = tab.app.shelf.roster.present().map(|person| person.id).collect();
        let [one, other] = people.sample_array(rng).unwrap();
        let answer = [CONFIRM, DialogInput::Decline].choose(rng).unwrap().clone();
        match rng.random_range(0..24) {
            0..7 => {
                let rival = if rng.random_ratio(1, 5) {
                    Who::Computer(Level::Easy)
                } else {
                    Who::Person(other)
                };
                let sides = ByPlayer([Who::Person(one), rival]);
                let (mode, head_start) = (Mode::Pig(Goal::Fifty), ByPlayer([48; 2]));
                let options = Usual { mode, head_start, level: None }.options(&sides);
                tab.press(inputs![LobbyInput::Propose { options, sides }, answer]);
                (0..rng.random_range(1..4)).for_each(|_| tab.press([HOLD, ROLL]));
                tab.follow("");
            }
            7..10 => tab.press(inputs![
                HouseholdInput::Type(one, NAMES.choose(rng).unwrap().to_string()),
                answer
            ]),
            10 | 11 => tab.press([HouseholdInput::Add]),
            12 => tab.press([HouseholdInput::Avatar(one, *Avatar::ALL[..5].choose(rng).unwrap())]),
            13 => tab.press([HouseholdInput::Remove(one)]),
            14 => tab.press([HouseholdInput::Join { person: one, kept: other }]),
            15 => {
                if let Some(game) = tab.device.history().choose(rng) {
                    self.deleted.insert(game.played.id);
                    tab.press([HistoryInput::Delete(game.played.id)]);
                }
            }
            16 => tab.reload(),
            17..20 => files.push(tab.export()),
            _ => {
                if let Some(file) = files.choose(rng) {
                    import_choosing_at_random(tab, file, rng);
                }
            }
        }
        self.finished.extend(tab.device.history().iter().map(|game| game.played.id));
    }
}

fn import_choosing_at_random(tab: &mut Tab, file: &str, rng: &mut SmallRng) {
    tab.open_backup(file);
    let Some(Dialog::Import(preview)) = tab.dialog() else { panic!("{}", tab.notices()) };
    assert_eq!(preview.import.backup.oddities, [], "the app's own file");
    let choices: Vec<Replace> = preview.choices.clone();
    tab.press(choices.into_iter().map(|choice| DialogInput::Replace(choice, rng.random())));
    tab.press([CONFIRM]);
}

#[derive(Debug, PartialEq)]
struct Shown {
    people: Vec<(String, Avatar, bool)>,
    games: Vec<PastGame>,
    records: Vec<Standing>,
    series: Vec<ByPlayer<u32>>,
}

/// What a new tab of that device shows. Each series is checked against the games on the way.
fn shown(device: &Device) -> Shown {
    let tab = device.open("history");
    let (shelf, records) = (&tab.app.shelf, &tab.app.history.records);
    let mut games = device.history();
    for game in &mut games {
        game.played.sides = shelf.roster.identities().sides(&game.played.sides);
    }
    let (mut people, mut sides) = (Vec::new(), vec![Who::Computer(Level::Easy)]);
    for person in shelf.roster.all() {
        let who = Who::Person(person.id);
        people.push((tab.words().who_briefly(&who), person.avatar, person.removed));
        sides.push(who);
    }
    let mut shown = Shown { people, games, records: Vec::new(), series: Vec::new() };
    for one in &sides {
        shown.records.push(records.standing(one, None));
        for other in sides.iter().filter(|&other| other != one) {
            let pair = ByPlayer([one.clone(), other.clone()]);
            let has_won = |game: &PastGame, seat: Player| {
                let sides = &game.played.sides;
                let winner = game.winner().unwrap();
                sides[winner] == pair[seat] && sides[winner.other()] == pair[seat.other()]
            };
            let wins = |seat| shown.games.iter().filter(|game| has_won(game, seat)).count() as u32;
            let series = records.series(GameKind::Dice, &pair, &shelf.series);
            assert_eq!(series, ByPlayer::from_fn(wins), "the series follows from the games");
            shown.series.push(series);
            shown.records.push(records.standing(one, Some(other)));
        }
    }
    shown
}

#[test]
fn devices_that_have_swapped_backups_show_the_same() {
    let mut games = 0;
    for seed in 0..150 {
        let Family { mut tabs, files, finished, deleted, mut rng } = Family::after_random_use(seed);
        // The least that tells everyone everything: one gathers the others' files, and sends its own.
        tabs.rotate_left(rng.random_range(0..3));
        let [hub, others @ ..] = &mut tabs;
        others.iter_mut().for_each(|tab| import_choosing_at_random(hub, &tab.export(), &mut rng));
        others.iter_mut().for_each(|tab| import_choosing_at_random(tab, &hub.export(), &mut rng));

        let agreed = shown(&hub.device);
        let kept: BTreeSet<Id> = agreed.games.iter().map(|game| game.played.id).collect();
        assert!(finished.difference(&kept).all(|id| deleted.contains(id)), "seed {seed}: lost");
        for tab in &tabs {
            assert_eq!(shown(&tab.device), agreed, "seed {seed}");
            let roster = &tab.app.shelf.roster;
            let mut under_way = tab.app.shelf.under_way();
            assert!(under_way.all(|saved| !finished.contains(&saved.id)), "seed {seed}: reopened");
            for person in roster.present() {
                let alike = roster
                    .present()
                    .filter(|other| other.avatar == person.avatar || other.goes_by(&person.name));
                assert_eq!(alike.count(), 1, "seed {seed}: {person:?} has a double");
            }
        }
        // An old file may bring back a deleted game, but undoes nothing that was done to anyone.
        if let Some(file) = files.choose(&mut rng) {
            import_choosing_at_random(&mut tabs[0], file, &mut rng);
            assert_eq!(shown(&tabs[0].device).people, agreed.people, "seed {seed}");
        }
        games += kept.len();
    }
    assert!(games > 500, "{games}");
}

#[test]
fn merging_is_commutative_associative_and_idempotent() {
    let union = |one: &Ledger, other: &Ledger| {
        let mut book = one.clone();
        book.merge(other);
        book
    };
    let stranger = Tab::open("").app.shelf.book();
    // Each book keeps what is its device's own, so the facts are compared in a third.
    let facts = |book: &Ledger| union(&stranger, book);
    for seed in 1..60 {
        let [a, b, c] = &Family::after_random_use(seed).tabs.map(|tab| tab.app.shelf.book());
        assert_eq!(facts(&union(a, b)), facts(&union(b, a)), "seed {seed}");
        assert_eq!(union(&union(a, b), c), union(a, &union(b, c)), "seed {seed}");
        assert_eq!((&union(a, a), union(&union(a, b), b)), (a, union(a, b)), "seed {seed}");
    }
}
