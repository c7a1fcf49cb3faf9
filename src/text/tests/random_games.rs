//! Seeded games in which every line is read at every moment, in both languages, and must be true.

use std::collections::{BTreeMap, BTreeSet};

use face_a_face::arena::{Cell, Map, Variant};
use face_a_face::dice::Target;
use face_a_face::{Action, ByPlayer, Computer, Game, Level, Mode, Options, Player, Seating, link};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::truths::Truths;
use super::{choose, confirm, fight_it_out, open_review_at, point_at, study, switch_coach_on};
use crate::controller::Table;
use crate::controller::tests::{Device, Tab};
use crate::scorebook::Language;
use crate::text::{Phrase, Words};

const GAMES: u64 = 96;
/// Shorter than anything that a table shows.
const GLANCE_MS: u64 = 50;

#[derive(Default)]
struct Reader {
    /// The first untrue line of each place and wording.
    faults: BTreeMap<(&'static str, String), String>,
    met: BTreeSet<&'static str>,
}

impl Reader {
    fn read(&mut self, place: &'static str, line: &str, truths: &Truths, table: &Table) {
        match truths.account_for(line) {
            Some(phrases) => {
                self.met.extend(phrases.iter().map(|phrase| phrase.template(Language::English)))
            }
            None => {
                let wording = line.chars().filter(|letter| !letter.is_ascii_digit()).take(24);
                self.faults.entry((place, wording.collect())).or_insert_with(|| {
                    let (steps, link) = (table.shown, link::write(&table.game));
                    format!("{place}: {line:?}, {:?} after {steps} of {link}", table.activity)
                });
            }
        }
    }

    fn read_table(&mut self, tab: &Tab) {
        let table = tab.table();
        for words in &in_both_languages(tab) {
            let truths = || Truths::new(words, table);
            let countdown = table.arena().and_then(|it| words.countdown(it)).unwrap_or_default();
            self.read("prompt", &words.prompt(table), &truths().of_prompt(table), table);
            self.read("detail", &words.detail(table), &truths().of_detail(table), table);
            self.read("coach", &words.coach(table), &truths().of_coach(table), table);
            self.read("countdown", &countdown, &truths().of_countdown(table), table);
            if let Some(last) = table.shown.checked_sub(1) {
                self.read(
                    "log",
                    &words.step(table, last),
                    &truths().of_step(&table.game, last),
                    table,
                );
            }
        }
    }

    fn read_findings(&mut self, tab: &Tab) {
        let table = tab.table();
        let (game, review) = (&table.game, table.review.as_ref().unwrap());
        for words in &in_both_languages(tab) {
            let truths = || Truths::new(words, table);
            self.read(
                "summary",
                &words.summary(table, review),
                &truths().of_summary(game, review),
                table,
            );
        }
    }

    fn read_caption(&mut self, tab: &Tab, index: usize) {
        let table = tab.table();
        for words in &in_both_languages(tab) {
            let (caption, review) = (words.caption(table), table.review.as_ref().unwrap());
            let number = format!("{}/{} · ", index + 1, table.game.entries().len());
            let truths = Truths::new(words, table).of_caption(table, review, index);
            self.read("caption", caption.trim_start_matches(&number), &truths, table);
        }
    }

    /// Lets time pass until the table takes input again, reading whatever it shows meanwhile.
    fn watch(&mut self, tab: &mut Tab) {
        let mut seen = None;
        for _ in 0..100_000 {
            let table = tab.table();
            let sight = Some((table.shown, table.activity, table.insight().is_some()));
            if std::mem::replace(&mut seen, sight) != sight {
                self.read_table(tab);
            }
            if !table.is_busy() && (table.insight().is_some() || table.outcome().is_some()) {
                return;
            }
            tab.wait(GLANCE_MS);
        }
        panic!("the table never comes to rest");
    }

    /// Points at each move and tries a few cells that aren't one.
    fn ponder(&mut self, tab: &mut Tab, rng: &mut SmallRng) {
        let Some(&arena) = tab.table().arena().filter(|arena| arena.is_moving()) else {
            return;
        };
        let from = arena.board().cell_of(arena.turn());
        for cell in Cell::all() {
            if arena.walk_to(cell).is_some() {
                point_at(tab, Some(cell));
            } else if from.distance(cell) <= 4 && rng.random_ratio(1, 4) {
                tab.rest();
                choose(tab, Action::Move(cell));
            } else {
                continue;
            }
            self.read_table(tab);
        }
        point_at(tab, None);
    }

    fn play(&mut self, tab: &mut Tab, rng: &mut SmallRng) {
        self.watch(tab);
        while tab.table().outcome().is_none() {
            self.ponder(tab, rng);
            tab.rest();
            let table = tab.table();
            let (position, actions) = (table.position(), table.position().actions());
            let gives_up = [(Action::Resign, 60), (Action::CallDraw, 3)]
                .into_iter()
                .find(|&(it, one_in)| position.check(it).is_ok() && rng.random_ratio(1, one_in));
            if let Some((action, _)) = gives_up {
                tab.play(action);
                confirm(tab);
            } else if table.offers_to_fight_it_out() && rng.random_ratio(1, 5) {
                fight_it_out(tab);
            } else if rng.random() {
                let (best, _) = table.insight().unwrap().advice.best().unwrap();
                choose(tab, best);
            } else {
                choose(tab, actions[rng.random_range(0..actions.len())]);
            }
            self.watch(tab);
        }
    }

    fn review(&mut self, tab: &mut Tab) {
        tab.rest();
        open_review_at(tab, usize::MAX);
        self.read_findings(tab);
        for index in 0..tab.table().game.entries().len() {
            open_review_at(tab, index + 1);
            self.read_caption(tab, index);
        }
        for mistake in tab.table().lessons() {
            study(tab, mistake.index);
            let table = tab.table();
            for words in &in_both_languages(tab) {
                let truths = Truths::new(words, table).of_lesson(table, mistake);
                self.read("lesson", &words.caption(table), &truths, table);
            }
        }
    }
}

fn in_both_languages(tab: &Tab) -> [Words; 2] {
    [Language::English, Language::French].map(|language| Words { language, ..tab.words() })
}

/// Every game and rule set in turn, for two people and with the computer in each seat.
fn random_address(seed: u64, rng: &mut SmallRng) -> String {
    let modes = Variant::ALL.len() + 1;
    let variant = Variant::ALL.get(seed as usize % modes);
    let mode = variant.map_or(Mode::Pig(Target::Hundred), |&variant| Mode::Arena(variant));
    let seat = Player::BOTH.get(seed as usize / modes % 3);
    let computer =
        seat.map(|&seat| Computer { seat, level: Level::ROBOTS[rng.random_range(0..3)] });
    let first = Player::BOTH[rng.random_range(0..2)];
    let mut options = Options::new(mode).seated(Seating { first, computer });
    if rng.random() {
        options.head_start = ByPlayer::from_fn(|_| rng.random_range(0..=mode.longest_head_start()));
    }
    let game = Game::with_options(options, Some(Map::random(rng))).unwrap();
    format!("{}?{}", mode.kind().code(), link::write(&game))
}

#[test]
fn every_line_is_true_for_whoever_reads_it() {
    let mut reader = Reader::default();
    for seed in 0..GAMES {
        let (device, mut rng) = (Device::new(seed), SmallRng::seed_from_u64(seed));
        device.state().reduced_motion = seed % 5 == 0;
        let mut tab = Tab::new(&device, &random_address(seed, &mut rng));
        switch_coach_on(&mut tab);
        reader.play(&mut tab, &mut rng);
        reader.review(&mut tab);
    }
    let faults: Vec<_> = reader.faults.into_values().collect();
    assert!(faults.is_empty(), "{} kinds of untrue line:\n{}", faults.len(), faults.join("\n"));

    // Silence is never untrue, so the games must have brought out the rarer lines too.
    let rare = [
        Phrase::Favourite,
        Phrase::CanForceWin,
        Phrase::BestToBecause,
        Phrase::MovesAlike,
        Phrase::AvoidCrosses,
        Phrase::BetterBecause,
        Phrase::HopeForChance,
        Phrase::FightingItOut,
        Phrase::UpsetHint,
        Phrase::WetFeet,
        Phrase::OnGuard,
        Phrase::RiposteComing,
        Phrase::BehindRock,
        Phrase::StopsByRival,
        Phrase::WaterInTheWay,
        Phrase::BellIn,
        Phrase::ResignedWithChance,
        Phrase::LuckyRoll,
    ];
    let rare = rare.map(|phrase| phrase.template(Language::English));
    let unmet: Vec<_> = rare.iter().filter(|&template| !reader.met.contains(template)).collect();
    assert!(unmet.is_empty(), "never said: {unmet:?}");
}
