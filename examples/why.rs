//! Counts the wrong moves that get a reason which tells them from the better one.
//!
//! Name a rule set, such as `tide`, to play only its games.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use face_a_face::arena::Variant;
use face_a_face::puzzle::{self, CHAPTER_LENGTH, Puzzle, TidePuzzle};
use face_a_face::work::finish;
use face_a_face::{
    Action, Advisor, Face, Game, Grade, Level, Mode, Options, Player, Position, Review, Step, bot,
    deck,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;

const GAMES: u64 = 200;
/// A Classic game need never end.
const LONGEST_GAME: usize = 200;

#[derive(Default)]
struct Tally {
    wrong: usize,
    reasons: BTreeMap<String, usize>,
    spent: Duration,
}

impl Tally {
    fn count(&mut self, advisor: &Advisor, position: &Position, played: Action, better: Action) {
        let start = Instant::now();
        let why = finish(advisor.why(position, played, better));
        self.spent += start.elapsed();
        self.wrong += 1;
        if let Some(reason) = why.reason {
            let kind =
                format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect();
            *self.reasons.entry(kind).or_default() += 1;
        }
    }

    fn print(&self, title: &str) {
        let (given, wrong) = (self.reasons.values().sum::<usize>(), self.wrong);
        let (share, each) = (100.0 * given as f64 / wrong as f64, self.spent / wrong.max(1) as u32);
        println!("{title}: {given} of {wrong}, {share:.1}%, {each:.1?} each\n  {:?}", self.reasons);
    }
}

fn main() {
    let advisor = Advisor::default();
    let first_chapter = (1..=CHAPTER_LENGTH).filter_map(Puzzle::of_ladder);
    in_puzzles(first_chapter.map(|puzzle| puzzle.game), &advisor).print("Ladder, first chapter");
    let tide = (1..=TidePuzzle::COUNT).filter_map(TidePuzzle::numbered);
    in_puzzles(tide.map(|puzzle| puzzle.game), &advisor).print("High tide book");
    let named = std::env::args().nth(1);
    let is_wanted = |variant: &&Variant| named.as_ref().is_none_or(|code| code == variant.code());
    for &variant in Variant::ALL.iter().filter(is_wanted) {
        in_games(variant, &advisor).print(variant.code());
    }
}

fn in_puzzles(games: impl Iterator<Item = Game>, advisor: &Advisor) -> Tally {
    let mut tally = Tally::default();
    for game in games {
        let right = puzzle::right_moves(&finish(advisor.advise(game.position())));
        for action in game.position().actions() {
            if !right.iter().any(|&cell| action == Action::Move(cell)) {
                tally.count(advisor, game.position(), action, Action::Move(right[0]));
            }
        }
    }
    tally
}

/// The moves graded Mistake or Blunder when Easy meets Normal on fair maps.
fn in_games(variant: Variant, advisor: &Advisor) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..GAMES {
        let game = play(variant, seed, advisor);
        for mistake in finish(Review::of(&game, advisor)).mistakes {
            if mistake.grade() >= Grade::Mistake && matches!(mistake.played, Action::Move(_)) {
                let position = game.position_after(mistake.index);
                tally.count(advisor, position, mistake.played, mistake.better);
            }
        }
    }
    tally
}

fn play(variant: Variant, seed: u64, advisor: &Advisor) -> Game {
    let mut rng = SmallRng::seed_from_u64(seed);
    let map = deck::draw(variant, &mut rng);
    let mut game =
        Game::with_options(Options::new(Mode::Arena(variant)), Some(map)).expect("a map");
    let easy = Player::BOTH[seed as usize % 2];
    while game.entries().len() < LONGEST_GAME {
        let position = *game.position();
        let level = if position.turn() == easy { Level::Easy } else { Level::Normal };
        let Some(action) = finish(bot::choose(level, &position, advisor, &mut rng)) else { break };
        let face = position.needs_die(action).then(|| Face::random(&mut rng));
        game.play(Step { action, face }).expect("the computer plays by the rules");
    }
    game
}
