//! Finds the puzzles of src/analysis/puzzle/, and prints the list named: `ladder` or `daily`.
//!
//! It plays random moves on one map after another, and keeps a position if it has exactly one
//! winning move and a tempting wrong one. The shipped lines never change: this is how they were
//! found, and how to find a new chapter.

use face_a_face::arena::solver::{ClassicSolution, Verdict};
use face_a_face::arena::{self, Map, Variant, Walk};
use face_a_face::puzzle::{self, CHAPTER_LENGTH, Idea};
use face_a_face::work::finish;
use face_a_face::{Action, Advice, Advisor, Game, Mode, Options};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const GAMES_PER_MAP: usize = 150;
const LONGEST_LEAD_UP: usize = 8;
const WEEKS: usize = 52;
/// "Win in N", from Monday to Sunday.
const WEEK: [u16; 7] = [1, 2, 2, 3, 4, 5, 6];
/// Likewise through each chapter.
const CHAPTERS: [[u16; CHAPTER_LENGTH]; 5] = [
    [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3],
    [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4],
    [2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5],
    [2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6],
    [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8],
];

/// A place in the list, and the puzzle found for it.
struct Place {
    idea: Option<Idea>,
    win_in: u16,
    line: Option<String>,
}

fn main() {
    let place = |idea, win_in| Place { idea, win_in, line: None };
    let (first_seed, mut places): (u64, Vec<Place>) = match std::env::args().nth(1).as_deref() {
        Some("ladder") => {
            let chapters = Idea::ALL.iter().zip(CHAPTERS);
            (0, chapters.flat_map(|(&idea, depths)| depths.map(|n| place(Some(idea), n))).collect())
        }
        Some("daily") => (5000, WEEK.repeat(WEEKS).into_iter().map(|n| place(None, n)).collect()),
        _ => return eprintln!("Name a list: ladder or daily."),
    };
    for seed in first_seed.. {
        let found = puzzles_on(seed);
        // One for each map, and the deepest first, since those are the rarest.
        let open = places.iter_mut().filter(|place| place.line.is_none());
        let fits = open.filter_map(|place| {
            let suits = |(idea, win_in, _): &&(Idea, u16, String)| {
                *win_in == place.win_in && place.idea.is_none_or(|wanted| wanted == *idea)
            };
            Some((found.iter().find(suits)?.2.clone(), place))
        });
        if let Some((moves, place)) = fits.max_by_key(|(_, place)| place.win_in) {
            place.line = Some(format!("{seed} {} {moves}", place.win_in));
        }
        if places.iter().all(|place| place.line.is_some()) {
            break;
        }
    }
    for line in places.into_iter().filter_map(|place| place.line) {
        println!("{line}");
    }
}

/// Each with its idea, its depth and the moves that lead to it.
fn puzzles_on(seed: u64) -> Vec<(Idea, u16, String)> {
    let (map, advisor) = (Map::from_seed(seed), Advisor::default());
    let solution = finish(ClassicSolution::solve(map.board()));
    let (mut rng, mut found) = (SmallRng::seed_from_u64(seed), Vec::new());
    for _ in 0..GAMES_PER_MAP {
        let mut game = Game::with_options(Options::new(Mode::Arena(Variant::Classic)), Some(map))
            .expect("there is a map");
        let mut moves = Vec::new();
        while moves.len() < LONGEST_LEAD_UP {
            let mut quiet = game.position().arena().expect("in the arena").walks();
            quiet.retain(|walk| !walk.makes_contact());
            if quiet.is_empty() {
                break;
            }
            let cell = quiet[rng.random_range(0..quiet.len())].destination();
            let after = game.play(Action::Move(cell)).expect("a legal move").after;
            moves.push(cell.to_string());
            let (position, advice) =
                (after.arena().expect("in the arena"), finish(advisor.advise(&after)));
            if let (Some(win_in), Some(key)) =
                (puzzle::win_in(&advice), key_move(position, &advice))
            {
                let idea = Idea::of(position, &key);
                if illustrates(idea, position, &key, &solution) {
                    found.push((idea, win_in, moves.join(" ")));
                }
            }
        }
    }
    found
}

/// The only winning move, if some other looks as good: it attacks, arms or closes in.
fn key_move(position: &arena::Position, advice: &Advice) -> Option<Walk> {
    let wins = |walk: &Walk| {
        advice.prospect_of(Action::Move(walk.destination())).is_some_and(|end| end.chance() == 1.0)
    };
    let (right, wrong): (Vec<Walk>, Vec<Walk>) = position.walks().into_iter().partition(wins);
    let (board, you) = (position.board(), position.turn());
    let gap_from = |cell| board.cell_of(you.other()).distance(cell);
    let tempts = |walk: &Walk| {
        walk.makes_contact()
            || walk.weapon() > board.weapon_of(you)
            || gap_from(walk.destination()) < gap_from(board.cell_of(you))
    };
    (right.len() == 1 && wrong.len() >= 3 && wrong.iter().any(tempts)).then(|| right[0])
}

/// Whether the position is a clean example of its idea.
fn illustrates(
    idea: Idea,
    position: &arena::Position,
    key: &Walk,
    solution: &ClassicSolution,
) -> bool {
    let (you, they, after) = (position.turn(), position.turn().other(), position.after(key));
    let (yours, theirs) = (position.damage(you), position.damage(they));
    match idea {
        Idea::StrikeFirst => yours == theirs && !key.swaps(),
        Idea::ArmOnTheWay => yours < theirs,
        Idea::CutOff => yours > theirs && !key.swaps(),
        Idea::Wait => {
            // They lose only because they must move.
            let if_they_passed = solution.verdict(after.board(), you);
            !key.swaps() && !matches!(if_they_passed, Some(Verdict::Win(_)))
        }
        _ => true,
    }
}
