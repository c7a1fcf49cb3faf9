//! Helpers that several test files share.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{self, Cell, Map, Variant};
use face_a_face::dice::Target;
use face_a_face::link::{self, LinkError};
use face_a_face::{
    Action, ByPlayer, Face, Game, GameKind, Illegal, Mode, Options, Player, Position, Prospect,
    Seating, Step,
};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Vectors {
    pub dice_first_player_by_target: std::collections::HashMap<String, f64>,
    pub dice_positions_target_100: Vec<DiceVector>,
    pub arena_starts: Vec<ArenaVector>,
    pub duel_first_striker_chance: [[f64; 5]; 5],
    pub tide: Vec<TideVector>,
    pub puzzles: Vec<PuzzleVector>,
    pub tide_puzzles: Vec<TidePuzzleVector>,
    pub pig_decisions: Vec<PigDecisionVector>,
}

#[derive(Deserialize)]
pub struct PigDecisionVector {
    pub mine: u32,
    pub theirs: u32,
    pub round: u32,
    pub roll: f64,
    pub hold: f64,
}

#[derive(Deserialize)]
pub struct TidePuzzleVector {
    pub map: String,
    pub moves: String,
    pub options: std::collections::HashMap<String, f64>,
}

#[derive(Deserialize)]
pub struct TideVector {
    pub map: String,
    pub chance: f64,
    pub chance_with_health_100_140: f64,
    pub duel_chance_with_health_100_140: f64,
    pub moves: String,
    pub perft_after: [u64; 5],
    pub options_after: std::collections::HashMap<String, f64>,
}

#[derive(Deserialize)]
pub struct PuzzleVector {
    pub map: String,
    pub moves: String,
    pub win_in: u16,
    pub options: std::collections::HashMap<String, i16>,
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
    link::read(kind, query).expect(query).and_then(|invitation| invitation.game).expect(query)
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

pub fn tide(rows: &[&str], moves: &str) -> Game {
    game(GameKind::Arena, &format!("rules=tide&map={}&moves={moves}", map(rows)))
}

pub fn start(variant: Variant, map: &str) -> Game {
    let options = Options::new(Mode::Arena(variant));
    Game::with_options(options, Map::parse(map).ok()).unwrap()
}

pub fn arena_of(game: &Game) -> arena::Position {
    *game.position().arena().unwrap()
}

pub fn error(kind: GameKind, query: &str) -> LinkError {
    link::read(kind, query).expect_err(query)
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

/// Random actions until the game ends or has `limit` steps.
pub fn random_game(mode: Mode, map: Map, seed: u64, limit: usize) -> Game {
    let first = Player::BOTH[rng(!seed).random_range(0..2)];
    let options = Options::new(mode).seated(Seating { first, computer: None });
    play_at_random(Game::with_options(options, Some(map)).unwrap(), seed, limit)
}

/// Pig or any rule set, according to the seed, and one time in two with a head start.
pub fn random_start(seed: u64) -> Game {
    let mut rng = rng(seed);
    let mode = match Variant::ALL.get(seed as usize % (Variant::ALL.len() + 1)) {
        Some(&variant) => Mode::Arena(variant),
        None => Mode::Pig(Target::ALL[rng.random_range(0..3)]),
    };
    let first = Player::BOTH[rng.random_range(0..2)];
    let mut options = Options::new(mode).seated(Seating { first, computer: None });
    if rng.random() {
        options.head_start = ByPlayer::from_fn(|_| rng.random_range(0..=mode.longest_head_start()));
    }
    Game::with_options(options, Some(Map::random(&mut rng))).unwrap()
}

pub fn play_at_random(mut game: Game, seed: u64, limit: usize) -> Game {
    let mut rng = rng(seed);
    while game.position().outcome().is_none() && game.entries().len() < limit {
        let actions = game.position().actions();
        play_with_die(&mut game, actions[rng.random_range(0..actions.len())], &mut rng);
    }
    game
}

/// The sequences of `depth` moves. One that starts the fight or ends the game has no continuation.
pub fn perft(position: &Position, depth: usize) -> u64 {
    let arena = position.arena().unwrap();
    let after = |walk| perft(&Position::Arena(arena.after(walk)), depth - 1);
    if depth == 0 { 1 } else { arena.walks().iter().map(after).sum() }
}

/// As the vectors write a Classic verdict.
pub fn signed_plies(prospect: Prospect) -> i16 {
    match prospect {
        Prospect::Forced(Verdict::Win(plies)) => plies as i16,
        Prospect::Forced(Verdict::Loss(plies)) => -(plies as i16),
        Prospect::Forced(Verdict::Open) => 0,
        Prospect::Chance(_) => panic!("Classic has no chances"),
    }
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected}");
}
