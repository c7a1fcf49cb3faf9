//! The rivals: their exact strength at Pig, their lairs, and the habits that give them away.

use std::collections::HashMap;

use face_a_face::Level::{
    Chameleon, Crab, Easy, Hare, Magpie, Normal, Perfect, Ram, Shark, Tortoise,
};
use face_a_face::arena::{Floor, Map, Variant, Walk, Weapon};
use face_a_face::dice::Target;
use face_a_face::work::finish;
use face_a_face::{
    Action, Advisor, ByPlayer, Face, Game, GameKind, Lair, Level, Mode, Options, Outcome, Player,
    Seating, bot,
};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde::Deserialize;

use crate::bots::assert_stronger;
use crate::support::{arena_of, assert_close, classic, play_at_random, play_with_die, rng};

const GOAL: usize = 100;

/// Whether `level` holds, by the two banked scores (its own first) and then by the round score.
fn decisions(level: Level, advisor: &Advisor) -> Vec<Vec<bool>> {
    let mut rng = rng(0);
    let at = |pair: usize| {
        let head_start = ByPlayer([pair / GOAL, pair % GOAL].map(|score| score as u8));
        let options = Options { head_start, ..Options::new(Mode::Pig(Target::Hundred)) };
        let mut holds = vec![false; GOAL - pair / GOAL];
        // Twos reach every even round score, and after a three every odd one.
        for first in [2, 3] {
            let mut game = Game::with_options(options, None).unwrap();
            for round in (first..holds.len()).step_by(2) {
                let pips = if round == first { first as u8 } else { 2 };
                game.play(Action::Roll.showing(Face::new(pips).unwrap())).unwrap();
                let choice = finish(bot::choose(level, game.position(), advisor, &mut rng));
                holds[round] = choice == Some(Action::Hold);
            }
        }
        holds
    };
    (0..GOAL * GOAL).map(at).collect()
}

/// The chance of the first way of playing against the second, averaged over who starts.
fn exact_chance(holds: [&[Vec<bool>]; 2]) -> f64 {
    // For each side, its chance at the start of its turn, by its score and the other's.
    let mut starting = [vec![0.5; GOAL * GOAL], vec![0.5; GOAL * GOAL]];
    for (one, two) in (0..GOAL * GOAL).rev().map(|pair| (pair / GOAL, pair % GOAL)) {
        // Each side's chance is `sure + stuck × (1 − the other's)`, where a 1 changes no score.
        let [(sure1, stuck1), (sure2, stuck2)] =
            [(0, one, two), (1, two, one)].map(|(side, own, other)| {
                let holds = &holds[side][own * GOAL + other];
                let mut from = vec![(1.0, 0.0); holds.len() + 6];
                for round in (0..holds.len()).rev() {
                    let rolled = from[round + 2..=round + 6].iter();
                    let rolled =
                        rolled.fold((0.0, 1.0), |sum, next| (sum.0 + next.0, sum.1 + next.1));
                    from[round] = match holds[round] {
                        true => (1.0 - starting[1 - side][other * GOAL + own + round], 0.0),
                        false => (rolled.0 / 6.0, rolled.1 / 6.0),
                    };
                }
                from[0]
            });
        let first = (sure1 + stuck1 * (1.0 - sure2 - stuck2)) / (1.0 - stuck1 * stuck2);
        starting[0][one * GOAL + two] = first;
        starting[1][two * GOAL + one] = sure2 + stuck2 * (1.0 - first);
    }
    (starting[0][0] + 1.0 - starting[1][0]) / 2.0
}

#[test]
fn pigs_simple_rules_are_exactly_as_strong_as_the_vectors_say() {
    #[derive(Deserialize)]
    struct Vectors {
        pig_policies: HashMap<String, f64>,
    }
    let vectors: Vectors = serde_json::from_str(include_str!("../fixtures/vectors.json")).unwrap();
    let advisor = Advisor::default();
    let best = decisions(Perfect, &advisor);
    for (level, rule) in [(Hare, "never_hold"), (Tortoise, "hold_at_10"), (Chameleon, "keep_pace")]
    {
        let chance = exact_chance([&decisions(level, &advisor), &best]);
        assert_close(chance, vectors.pig_policies[rule], 0.000_05);
    }
}

#[test]
fn the_chameleon_never_holds_nothing_however_far_ahead() {
    let options =
        Options { head_start: ByPlayer([170, 0]), ..Options::new(Mode::Pig(Target::TwoHundred)) };
    let game = Game::with_options(options, None).unwrap();
    let choice = finish(bot::choose(Chameleon, game.position(), &Advisor::default(), &mut rng(0)));
    assert_eq!(choice, Some(Action::Roll));
}

#[test]
fn each_trail_has_everyone_who_plays_its_game() {
    for kind in GameKind::BOTH {
        let mut trail = Level::trail(kind).to_vec();
        trail.sort();
        assert_eq!(trail, Vec::from_iter(Level::CAST.into_iter().filter(|it| it.plays(kind))));
    }
}

#[test]
fn every_lair_is_fair_and_on_its_floor() {
    use Floor::{Forest, Shore, Stone};
    let advisor = Advisor::default();
    let lairs = Level::trail(GameKind::Arena).iter().map(|level| (level, level.lair().unwrap()));
    let floors = lairs.map(|(level, Lair { variant, map })| {
        assert!(finish(advisor.is_fair(variant, &map)), "{level:?}");
        Floor::of(&map)
    });
    assert_eq!(Vec::from_iter(floors), [Forest, Stone, Forest, Shore, Stone, Shore, Forest]);
}

/// Each must beat the one before it, under its own rules.
#[test]
fn tournament_of_the_arenas_trail() {
    let (advisor, mut rng) = (Advisor::default(), rng(2026));
    for neighbours in Level::trail(GameKind::Arena).windows(2) {
        let mode = Mode::Arena(neighbours[1].lair().unwrap().variant);
        // The last two solve the game at each move, which takes far longer.
        let pairs = match neighbours[1] {
            Shark => 120,
            Perfect => 240,
            _ => 400,
        };
        assert_stronger([neighbours[1], neighbours[0]], pairs, mode, &advisor, &mut rng);
    }
}

/// Knows only what First steps teaches: take a better weapon, and strike when the fight is won.
/// One move in three is made anyhow.
fn childs_choice(game: &Game, advisor: &Advisor, rng: &mut SmallRng) -> Action {
    let (position, me) = (arena_of(game), game.position().turn());
    let mut walks = position.walks();
    if rng.random_ratio(2, 3) {
        let worth = |walk: &Walk| {
            let wins = finish(advisor.fight_now(&position.after(walk), me)) > 0.5;
            (i8::from(walk.makes_contact()) * if wins { 1 } else { -1 }, walk.weapon())
        };
        let best = walks.iter().map(worth).max();
        walks.retain(|walk| Some(worth(walk)) == best);
    }
    walks.choose(rng).map_or(Action::Attack, |walk| Action::Move(walk.destination()))
}

fn in_lair(level: Level, first: Player) -> Game {
    let Lair { variant, map } = level.lair().unwrap();
    let options = Options::new(Mode::Arena(variant)).seated(Seating { first, computer: None });
    Game::with_options(options, Some(map.opened_by(first))).unwrap()
}

#[test]
fn a_child_who_has_done_first_steps_usually_beats_the_ram() {
    let (advisor, mut rng, mut wins) = (Advisor::default(), rng(2026), 0);
    for first in Player::BOTH.repeat(200) {
        let mut game = in_lair(Ram, first);
        while let Some(rams) = finish(bot::choose(Ram, game.position(), &advisor, &mut rng)) {
            let is_childs = game.position().turn() == Player::One;
            let action = if is_childs { childs_choice(&game, &advisor, &mut rng) } else { rams };
            play_with_die(&mut game, action, &mut rng);
        }
        wins += u32::from(game.position().outcome() == Some(Outcome::Won(Player::One)));
    }
    println!("The child wins {wins} of 400");
    assert!(wins > 320);
}

fn weapon_after(level: Level, game: &Game) -> Weapon {
    let action = finish(bot::choose(level, game.position(), &Advisor::default(), &mut rng(0)));
    let after = game.clone().play(action.unwrap()).unwrap().after;
    after.arena().unwrap().board().weapon_of(game.position().turn())
}

#[test]
fn the_ram_runs_past_a_hammer() {
    let game = classic(&["1d", "", "", "", "", "", "", "", "", "2"], "");
    assert_eq!([Ram, Easy].map(|it| weapon_after(it, &game)), [Weapon::Dagger, Weapon::Hammer]);
}

#[test]
fn the_magpie_drops_a_hammer_for_a_spear() {
    let game = classic(&["1d", "", "oa", "", "", "", "", "", "", "ooooooooo2"], "b1-j9");
    assert_eq!([Magpie, Normal].map(|it| weapon_after(it, &game)), [Weapon::Spear, Weapon::Hammer]);
}

/// `level` always makes a tempting move that is on offer in High tide, where Normal may decline.
fn assert_cannot_resist(level: Level, tempts: impl Fn(&Walk) -> bool) {
    let advisor = Advisor::default();
    let games = (0..).map(|seed| {
        let options = Options::new(Mode::Arena(Variant::Tide));
        let start = Game::with_options(options, Some(Map::from_seed(seed))).unwrap();
        play_at_random(start, seed, 2 + seed as usize % 4)
    });
    let games = games.filter(|game| arena_of(game).walks().iter().any(&tempts));
    let games = Vec::from_iter(games.take(60));
    let yields = |level| {
        let takes_it = |game: &&Game| {
            let choice = finish(bot::choose(level, game.position(), &advisor, &mut rng(0)));
            let mut tempting = arena_of(game).walks().into_iter().filter(&tempts);
            tempting.any(|walk| choice == Some(Action::Move(walk.destination())))
        };
        games.iter().filter(takes_it).count()
    };
    assert_eq!(yields(level), games.len());
    assert!(yields(Normal) < games.len());
}

#[test]
fn the_crab_cannot_resist_the_hammer() {
    assert_cannot_resist(Crab, |walk| walk.swaps() && walk.weapon() == Weapon::Hammer);
}

#[test]
fn the_shark_cannot_resist_a_fight() {
    assert_cannot_resist(Shark, Walk::makes_contact);
}
