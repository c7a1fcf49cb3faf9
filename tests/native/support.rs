//! Helpers that several test files share.

use face_a_face::arena::{self, Cell, Map, RuleSet};
use face_a_face::dice::Target;
use face_a_face::link::{self, Link, LinkError};
use face_a_face::{Action, Face, Game, GameKind, Illegal, Player, Seating, Setup, Step};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Vectors {
    pub dice_first_player_by_target: std::collections::HashMap<String, f64>,
    pub dice_positions_target_100: Vec<DiceVector>,
    pub arena_starts: Vec<ArenaVector>,
    pub duel_first_striker_chance: [[f64; 5]; 5],
}

#[derive(Deserialize)]
pub struct DiceVector {
    pub mine: u32,
    pub theirs: u32,
    pub round: u32,
    pub chance: f64,
    pub best: String,
}

#[derive(Deserialize)]
pub struct ArenaVector {
    pub map: String,
    pub perft: [u64; 6],
    pub classic_plies: i16,
    pub duel_chance: f64,
}

pub fn vectors() -> Vectors {
    serde_json::from_str(include_str!("../fixtures/vectors.json")).unwrap()
}

pub fn rng(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

pub fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

/// A map from its top rows. Whatever is left out is floor.
pub fn map(rows: &[&str]) -> String {
    let rows = (0..10).map(|row| format!("{:o<10}", rows.get(row).unwrap_or(&"")));
    rows.collect::<Vec<_>>().join("-")
}

pub fn game(kind: GameKind, query: &str) -> Game {
    match link::parse(kind, query) {
        Ok(Link::Game(game)) => *game,
        other => panic!("{query} gave {other:?}"),
    }
}

pub fn dice(moves: &str) -> Game {
    game(GameKind::Dice, &format!("moves={moves}"))
}

pub fn classic(rows: &[&str], moves: &str) -> Game {
    game(GameKind::Arena, &format!("map={}&moves={moves}", map(rows)))
}

pub fn duel(rows: &[&str], moves: &str) -> Game {
    game(GameKind::Arena, &format!("rules=duel&map={}&moves={moves}", map(rows)))
}

pub fn start(rules: RuleSet, map: &str) -> Game {
    Game::new(Setup::Arena(rules, Map::parse(map).unwrap()), Seating::default())
}

pub fn arena_of(game: &Game) -> arena::Position {
    *game.position().arena().unwrap()
}

pub fn error(kind: GameKind, query: &str) -> LinkError {
    link::parse(kind, query).expect_err(query)
}

/// Why `game` refuses `step`, which must leave it untouched.
pub fn refusal(game: &Game, step: impl Into<Step>) -> Illegal {
    let mut tried = game.clone();
    let why = tried.play(step).unwrap_err();
    assert_eq!(&tried, game);
    why
}

pub fn play_with_die(game: &mut Game, action: Action, rng: &mut SmallRng) {
    let face = game.position().needs_die(action).then(|| Face::random(rng));
    game.play(Step { action, face }).unwrap();
}

/// Dice, Classic or Dice duel, according to the seed.
pub fn random_setup(seed: u64) -> Setup {
    match seed % 3 {
        0 => Setup::Dice(Target::ALL[(seed / 3 % 3) as usize]),
        rules => Setup::Arena(RuleSet::ALL[rules as usize - 1], Map::random(&mut rng(seed))),
    }
}

/// Random actions until the game ends or has `limit` steps.
pub fn random_game(setup: Setup, seed: u64, limit: usize) -> Game {
    let mut rng = rng(seed);
    let first = Player::BOTH[rng.random_range(0..2)];
    let mut game = Game::new(setup, Seating { first, computer: None });
    while game.position().outcome().is_none() && game.entries().len() < limit {
        let actions = game.position().actions();
        play_with_die(&mut game, actions[rng.random_range(0..actions.len())], &mut rng);
    }
    game
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected}");
}
