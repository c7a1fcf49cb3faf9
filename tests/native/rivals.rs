//! The rivals: their exact strength at Pig, their lairs, and the habits that give them away.

use std::collections::HashMap;

use face_a_face::Level::{
    Chameleon, Crab, Easy, Hare, Magpie, Normal, Perfect, Ram, Shark, Tortoise,
};
use face_a_face::arena::{Floor, Weapon};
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
use crate::support::{arena_of, assert_close, classic, play_with_die, rng, tide};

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
        // These two solve the game at each move, which takes far longer.
        let pairs = if matches!(neighbours[1], Shark | Perfect) { 120 } else { 400 };
        assert_stronger([neighbours[1], neighbours[0]], pairs, mode, &advisor, &mut rng);
    }
}

/// Knows only what First steps teaches: take a better weapon, and strike when the fight is won.
/// One move in three is made anyhow.
fn childs_choice(game: &Game, advisor: &Advisor, rng: &mut SmallRng) -> Action {
    let (position, me) = (arena_of(game), game.position().turn());
    let mut walks = position.walks();
    if rng.random_ratio(2, 3) {
        let worth = |walk: &face_a_face::arena::Walk| {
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

fn after_choice(level: Level, game: &Game) -> Game {
    let action = finish(bot::choose(level, game.position(), &Advisor::default(), &mut rng(0)));
    let mut after = game.clone();
    after.play(action.unwrap()).unwrap();
    after
}

fn weapon_after(level: Level, game: &Game) -> Weapon {
    arena_of(&after_choice(level, game)).board().weapon_of(game.position().turn())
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

#[test]
fn the_crab_takes_the_hammer_within_a_daggers_reach() {
    let game = tide(&["", "", "", "ooo1doooo2"], "");
    assert_eq!(weapon_after(Crab, &game), Weapon::Hammer);
    assert_ne!(weapon_after(Perfect, &game), Weapon::Hammer);
}

#[test]
fn the_shark_takes_the_bait() {
    // With a dagger, at someone who has just picked up the axe.
    let game = tide(&["", "", "", "oo1coo2"], "d4");
    let starts_fight = |level| arena_of(&after_choice(level, &game)).fight().is_some();
    assert_eq!([Shark, Perfect].map(starts_fight), [true, false]);
}
