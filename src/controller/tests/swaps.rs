//! Three devices that are used at random and swap backups must end up showing the same.

use std::collections::{BTreeMap, BTreeSet};

use face_a_face::{ByPlayer, GameKind, Level, Player};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::family::Family;
use super::{Device, Tab};
use crate::scorebook::cup::{Cup, Cups};
use crate::scorebook::{Avatar, Id, Ledger, PastGame, Standing, Who};

#[derive(Debug, PartialEq)]
struct Shown {
    people: Vec<(String, Avatar, bool)>,
    games: Vec<PastGame>,
    records: Vec<Standing>,
    series: Vec<ByPlayer<u32>>,
    cups: Cups,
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
    let (records_shown, series, cups) = (Vec::new(), Vec::new(), Cups::clone(&shelf.cups));
    let mut shown = Shown { people, games, records: records_shown, series, cups };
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

/// Each entrant's points are the fixtures of which they won the earliest game. It returns how many
/// fixtures were played more than once.
fn check_cup(cup: &Cup, tab: &Tab, seed: u64) -> usize {
    let (field, games) = (cup.field(), tab.device.history());
    let mut by_fixture: BTreeMap<_, Vec<&PastGame>> = BTreeMap::new();
    for game in games.iter().filter(|game| game.played.cup == Some(cup.id)) {
        let entrant = |who| field.iter().find(|&&entrant| cup.who(entrant) == who);
        if let [Some(&one), Some(&other)] = game.played.sides.0.each_ref().map(entrant) {
            by_fixture.entry([one, other]).or_default().push(game);
        }
    }
    let standings = cup.standings(tab.app.history.records.cup_results());
    // A play-off has the other starter, and gives no point.
    let for_points = standings
        .played
        .iter()
        .map(|it| it.fixture)
        .chain(standings.to_play.iter().map(|it| it.fixture));
    let for_points: Vec<_> = for_points.filter(|fixture| !fixture.is_play_off).collect();
    for rank in if cup.is_under_way() { &standings.ranks[..] } else { cup.final_ranks() } {
        let earliest = for_points.iter().filter_map(|it| Some(by_fixture.get(&it.entrants())?[0]));
        let winners = earliest.map(|game| &game.played.sides[game.winner().unwrap()]);
        let wins = winners.filter(|&winner| winner == cup.who(rank.entrant)).count();
        assert_eq!(usize::from(rank.points), wins, "seed {seed}: the cup follows from the games");
    }
    by_fixture.values().filter(|games| games.len() > 1).count()
}

#[test]
fn devices_that_have_swapped_backups_show_the_same() {
    let mut seen = BTreeMap::<&str, usize>::new();
    for seed in 0..240 {
        let mut family = Family::after_random_use(seed);
        // One gathers the others' files and sends its own. A device may then see that two whom it
        // joins have a game under way there, which takes a second round to tell.
        family.tabs.rotate_left(family.rng.random_range(0..3));
        for is_first_round in [true, false] {
            for (from, to) in [(1, 0), (2, 0), (0, 1), (0, 2)] {
                let file = family.tabs[from].export();
                family.import(to, &file, is_first_round);
            }
        }
        let Family { tabs, finished, deleted, erased, .. } = &family;
        let agreed = shown(&tabs[0].device);
        let kept: BTreeSet<Id> = agreed.games.iter().map(|game| game.played.id).collect();
        assert!(finished.difference(&kept).all(|id| deleted.contains(id)), "seed {seed}: lost");
        for game in &agreed.games {
            let [one, other] = &game.played.sides.0;
            assert!(one != other || one.is_visitor(), "seed {seed}: {one:?} beat themselves");
        }
        for tab in tabs {
            assert_eq!(shown(&tab.device), agreed, "seed {seed}");
            let (shelf, roster) = (&tab.app.shelf, &tab.app.shelf.roster);
            for saved in shelf.under_way() {
                assert!(!finished.contains(&saved.id), "seed {seed}: reopened");
                assert!(tabs.iter().all(|it| !it.app.shelf.series.was_given_up(saved.id)));
            }
            assert!(erased.iter().all(|&id| roster.get(id).is_none()), "seed {seed}: not erased");
            for person in roster.present() {
                let alike = roster
                    .present()
                    .filter(|other| other.avatar == person.avatar || other.goes_by(&person.name));
                assert_eq!(alike.count(), 1, "seed {seed}: {person:?} has a double");
            }
        }
        let mut count = |what, count| *seen.entry(what).or_default() += count;
        // A cup that has been won keeps the result of a game that is deleted afterwards.
        for cup in agreed.cups.all().iter().filter(|_| deleted.is_empty()) {
            count("fixture played twice", check_cup(cup, &tabs[0].device.open("cup"), seed));
            count("champion", usize::from(cup.champion().is_some()));
        }
        count("game", kept.len());
        count("game gone", deleted.difference(&kept).count());
        count("erasure", erased.len());
        family.seen.iter().for_each(|(&what, &times)| count(what, times));

        // An old file undoes nothing that was done since, and brings back nothing that went.
        if let Some(file) = family.files.choose(&mut family.rng).cloned() {
            family.import(0, &file, false);
            assert_eq!(shown(&family.tabs[0].device), agreed, "seed {seed}");
        }
    }
    let rare = ["fork", "two games", "join", "deletion", "game gone", "erasure", "champion"];
    for what in rare.into_iter().chain(["fixture played twice", "game"]) {
        assert!(seen.get(what) >= Some(&10), "{what}: {seen:?}");
    }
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
