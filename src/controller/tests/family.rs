//! Three devices that are used at random, and now and then import each other's backups.

use std::collections::{BTreeMap, BTreeSet};

use face_a_face::{ByPlayer, Level};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::cup::SHORT_PIG;
use super::{CONFIRM, Device, HOLD, ROLL, Tab};
use crate::controller::{CupInput, DialogInput, HistoryInput, HouseholdInput, LobbyInput};
use crate::scorebook::{Avatar, Id, SavedGame, Tick, Usual, Who};
use crate::view::import::ImportView;

const NAMES: [&str; 8] = ["Ann", "ann", "Bob", "Анна", "АННА", "Zoé", "Zoe\u{301}", ""];
const YEAR: u64 = 365 * 86_400_000;

pub struct Family {
    pub tabs: [Tab; 3],
    /// Every backup so far, so that old ones get imported too.
    pub files: Vec<String>,
    pub finished: BTreeSet<Id>,
    pub deleted: BTreeSet<Id>,
    pub erased: BTreeSet<Id>,
    /// How often each rare thing came up, so that a test can tell that it did.
    pub seen: BTreeMap<&'static str, usize>,
    pub rng: SmallRng,
}

impl Family {
    pub fn after_random_use(seed: u64) -> Self {
        let tabs = [0, 1, 2].map(|place| {
            let device = Device::new(3 * seed + place);
            // The clocks are a year apart, or seconds.
            device.state().now += place * YEAR * (seed % 2);
            device.open("")
        });
        let (files, finished, deleted, erased, seen) = Default::default();
        let rng = SmallRng::seed_from_u64(seed);
        let mut family = Self { tabs, files, finished, deleted, erased, seen, rng };
        if seed.is_multiple_of(3) {
            family.share_a_cup();
        }
        (0..10 + seed % 70).for_each(|_| family.do_something());
        family
    }

    fn share_a_cup(&mut self) {
        let [first, others @ ..] = &mut self.tabs;
        let names = ["Ann", "Bob", "Cy"];
        first.name_people(&names);
        first.set_up_cup(SHORT_PIG, &names);
        let file = first.export();
        others.iter_mut().for_each(|tab| tab.import(&file));
    }

    fn do_something(&mut self) {
        let Self { tabs, files, rng, .. } = self;
        let place = rng.random_range(0..3);
        let tab = &mut tabs[place];
        let people: Vec<Id> = tab.app.shelf.roster.present().map(|person| person.id).collect();
        let [one, other] = people.sample_array(rng).unwrap();
        let answer = [CONFIRM, DialogInput::Decline].choose(rng).unwrap().clone();
        let under_way: Vec<Id> = tab.app.shelf.resumable().iter().map(|saved| saved.id).collect();
        let had: Vec<Id> = tab.device.history().iter().map(|game| game.played.id).collect();
        let mut imports = None;
        match (rng.random_range(0..38), under_way.choose(rng)) {
            (0..7, _) => {
                let is_alone = rng.random_ratio(1, 5);
                let rival = if is_alone { Who::Computer(Level::Easy) } else { Who::Person(other) };
                let sides = ByPlayer([Who::Person(one), rival]);
                let head_start = ByPlayer([*[48, 48, 20].choose(rng).unwrap(); 2]);
                let options = Usual { mode: SHORT_PIG, head_start, level: None }.options(&sides);
                tab.press(inputs![LobbyInput::Propose { options, sides }, answer]);
                (0..rng.random_range(1..4)).for_each(|_| tab.press([HOLD, ROLL]));
            }
            (7..11, Some(&game)) => tab.press(inputs![LobbyInput::Resume(game), ROLL, HOLD]),
            (11, Some(&game)) => tab.press([LobbyInput::GiveUp(game)]),
            (7..14, _) => {
                let name = NAMES.choose(rng).unwrap().to_string();
                tab.press(inputs![HouseholdInput::Type(one, name), answer]);
            }
            (14 | 15, _) => tab.press([HouseholdInput::Add]),
            (16, _) => {
                tab.press([HouseholdInput::Avatar(one, *Avatar::ALL[..5].choose(rng).unwrap())])
            }
            (17, _) if rng.random() => {
                self.erased.insert(one);
                tab.press([HouseholdInput::Erase(one)]);
            }
            (17, _) => tab.press([HouseholdInput::Remove(one)]),
            (18, _) => tab.press([HouseholdInput::Join { person: one, kept: other }]),
            (19, _) => {
                let game = had.choose(rng).copied();
                self.deleted.extend(game);
                tab.press(game.map(HistoryInput::Delete));
            }
            (20, _) => tab.reload(),
            (21..27, _) => play_in_the_cup(tab, rng),
            (27..31, _) => files.push(tab.export()),
            _ => imports = files.choose(rng).cloned(),
        }
        tab.follow("");
        tab.rest();
        let games: Vec<Id> = tab.device.history().iter().map(|game| game.played.id).collect();
        let is_last = |id| had.contains(id) || games.last() == Some(id);
        assert!(games.iter().all(is_last), "a game comes after all that its device had");
        self.finished.extend(games);
        if let Some(file) = imports {
            self.import(place, &file, true);
        }
    }

    /// With the ticks as they come, or at random. No game under way loses a step unasked.
    pub fn import(&mut self, place: usize, file: &str, ticks_at_random: bool) {
        let tab = &mut self.tabs[place];
        let before: Vec<SavedGame> = tab.app.shelf.under_way().cloned().collect();
        tab.open_backup(file);
        assert_eq!(tab.preview().import.backup.oddities, [], "the app's own file");
        let questions = tab.view(ImportView::of).unwrap().questions;
        for row in questions.into_iter().flat_map(|question| question.ticks) {
            let kind = match row.tick {
                Tick::Game(id) if before.iter().any(|saved| saved.id == id) => "fork",
                Tick::Game(_) => "two games",
                Tick::Join(_) => "join",
                Tick::Undelete => "deletion",
                Tick::Settings => "settings",
            };
            *self.seen.entry(kind).or_default() += 1;
            if ticks_at_random && self.rng.random_ratio(1, 3) {
                tab.tick(row.tick, !row.is_on);
            }
        }
        let preview = tab.preview().clone();
        tab.press([CONFIRM]);
        assert_eq!(*tab.app.shelf.roster.all(), *preview.people.all(), "as the dialog said");
        for was in before.iter().filter(|was| !preview.import.is_ticked(Tick::Game(was.id))) {
            assert!(tab.app.shelf.game(was.id).is_none_or(|saved| saved.continues(was)));
        }
    }
}

/// Plays the cup's next game, mostly to its end.
fn play_in_the_cup(tab: &mut Tab, rng: &mut SmallRng) {
    tab.visit("cup");
    if tab.app.cup.next().is_none() {
        return;
    }
    tab.press([CupInput::Next]);
    let sixes = *[2, 9, 9, 9].choose(rng).unwrap();
    let rolls = rng.random::<bool>().then_some(1).into_iter().chain(vec![6; sixes]);
    for pips in rolls {
        tab.device.state().dice.push_back(pips);
        tab.press([ROLL]);
    }
    tab.device.state().dice.clear();
    tab.press([HOLD]);
}
