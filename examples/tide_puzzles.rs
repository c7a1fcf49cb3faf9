//! Finds the High tide book, and prints src/analysis/puzzle/tide.txt.
//!
//! It plays random moves on one map after another, and keeps a position whose one or two right moves
//! show a theme that the others lack. The shipped lines never change: this is how they were found.

use face_a_face::arena::{Map, Position, Variant, Walk, Weapon};
use face_a_face::puzzle::{self, CLEAR_COST};
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, Game, Mode, Options};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const GAMES_PER_MAP: usize = 12;
const FEWEST_MOVES: usize = 4;
const LOWEST_CHANCE: f64 = 0.55;

#[derive(Clone, Copy, Debug)]
enum Theme {
    LeaveTheRing,
    Strand,
    StrikeWithDagger,
    FetchDagger,
    StrikeFirst,
    KeepOutOfReach,
    BeatTheBell,
    WaitForTheBell,
}

/// How many of each, in the book's order.
const BOOK: [(Theme, usize); 8] = [
    (Theme::LeaveTheRing, 8),
    (Theme::Strand, 8),
    (Theme::StrikeWithDagger, 3),
    (Theme::FetchDagger, 5),
    (Theme::StrikeFirst, 2),
    (Theme::KeepOutOfReach, 2),
    (Theme::BeatTheBell, 2),
    (Theme::WaitForTheBell, 2),
];

impl Theme {
    /// Whether `walk` does what the theme is about.
    fn is_in(self, position: &Position, walk: &Walk) -> bool {
        let (you, they, after) = (position.turn(), position.turn().other(), position.after(walk));
        let board = position.board();
        let is_level = after.damage(you) == after.damage(they) && !walk.swaps();
        let slips_under =
            (walk.weapon(), board.weapon_of(they)) == (Weapon::Dagger, Weapon::Hammer);
        let bell_is_near = position.plies_to_bell().is_some_and(|plies| plies <= 3);
        let is_unreachable = || after.is_moving() && !after.walks().iter().any(Walk::makes_contact);
        match self {
            Self::LeaveTheRing => {
                position.floods_soon(board.cell_of(you))
                    && !position.floods_soon(walk.destination())
                    && after.is_moving()
                    && !walk.swaps()
            }
            // A rival who can be stranded at once is stranded by nearly any move, which is no puzzle.
            Self::Strand => {
                let is_doomed = |reply: &Walk| after.risks_stranding(reply);
                board.tide().rings_flooded() >= 2
                    && after.is_moving()
                    && after.walks().iter().all(is_doomed)
            }
            Self::StrikeWithDagger => slips_under && walk.makes_contact() && !walk.swaps(),
            Self::FetchDagger => slips_under && board.weapon_of(you) != Weapon::Dagger,
            Self::StrikeFirst => is_level && walk.makes_contact() && !bell_is_near,
            Self::KeepOutOfReach => is_level && !bell_is_near && is_unreachable(),
            Self::BeatTheBell => {
                is_level && bell_is_near && walk.makes_contact() && after.opener_at_bell() == they
            }
            Self::WaitForTheBell => {
                is_level && bell_is_near && after.opener_at_bell() == you && is_unreachable()
            }
        }
    }

    /// Whether the wrong moves are wrong for want of the theme.
    fn is_missed_by(self, position: &Position, wrong: &[Walk]) -> bool {
        let is_reachable = |walk| position.after(walk).walks().iter().any(Walk::makes_contact);
        match self {
            Self::LeaveTheRing => {
                let stay = wrong.iter().filter(|walk| position.floods_soon(walk.destination()));
                stay.clone().count() * 2 > wrong.len()
                    && stay.clone().any(|walk| position.risks_stranding(walk))
            }
            Self::KeepOutOfReach | Self::WaitForTheBell => wrong.iter().all(is_reachable),
            _ => !wrong.iter().any(|walk| self.is_in(position, walk)),
        }
    }
}

fn main() {
    let (advisor, mut lines) = (Advisor::default(), BOOK.map(|_| Vec::new()));
    for seed in 10_000.. {
        let mut open: Vec<usize> =
            (0..BOOK.len()).filter(|&part| lines[part].len() < BOOK[part].1).collect();
        if open.is_empty() {
            break;
        }
        // One for each map, and the theme with the fewest so far first.
        open.sort_by_key(|&part| lines[part].len());
        let mut rng = SmallRng::seed_from_u64(seed);
        let games: Vec<Game> = (0..GAMES_PER_MAP).map(|_| wander(seed, &mut rng)).collect();
        let found = open.into_iter().find_map(|part| {
            Some((part, games.iter().find_map(|game| lead_up(game, BOOK[part].0, &advisor))?))
        });
        if let Some((part, moves)) = found {
            eprintln!("{:?}: {seed} {moves}", BOOK[part].0);
            lines[part].push(format!("{seed} {moves}"));
        }
    }
    println!("{}", lines.concat().join("\n"));
}

/// Random moves that start no fight. Half the games leave the weapons alone: only two daggers are level.
fn wander(seed: u64, rng: &mut SmallRng) -> Game {
    let options = Options::new(Mode::Arena(Variant::Tide));
    let mut game = Game::with_options(options, Some(Map::from_seed(seed))).expect("there is a map");
    let arms: bool = rng.random();
    loop {
        let mut quiet = game.position().arena().expect("in the arena").walks();
        quiet.retain(|walk| !walk.makes_contact() && (arms || !walk.swaps()));
        if quiet.iter().any(Walk::swaps) {
            quiet.retain(Walk::swaps);
        }
        if quiet.is_empty() {
            return game;
        }
        let cell = quiet[rng.random_range(0..quiet.len())].destination();
        game.play(Action::Move(cell)).expect("a legal move");
    }
}

/// The moves up to the first position of `game` that is a puzzle on `theme`.
fn lead_up(game: &Game, theme: Theme, advisor: &Advisor) -> Option<String> {
    let mut cells = Vec::new();
    for entry in game.entries() {
        let position = entry.after.arena()?;
        cells.push(position.board().cell_of(entry.player).to_string());
        if is_puzzle_on(theme, position, advisor) {
            return Some(cells.join(" "));
        }
    }
    None
}

fn is_puzzle_on(theme: Theme, position: &Position, advisor: &Advisor) -> bool {
    let walks = position.walks();
    let (showing, others): (Vec<Walk>, Vec<Walk>) =
        walks.iter().partition(|walk| theme.is_in(position, walk));
    // The solver is asked last, since it takes the longest.
    if walks.len() < FEWEST_MOVES || showing.is_empty() || !theme.is_missed_by(position, &others) {
        return false;
    }
    let advice = finish(advisor.advise(&face_a_face::Position::Arena(*position)));
    let cells = puzzle::right_moves(&advice);
    let (right, wrong): (Vec<Walk>, Vec<Walk>) =
        walks.iter().partition(|walk| cells.contains(&walk.destination()));
    let best = advice.best().map_or(0.0, |(_, prospect)| prospect.chance());
    let clearly_wrong = advice.options.iter().filter(|(_, end)| best - end.chance() >= CLEAR_COST);
    best >= LOWEST_CHANCE
        && right.len() <= 2
        && clearly_wrong.count() == wrong.len()
        && right.iter().all(|walk| theme.is_in(position, walk))
        && theme.is_missed_by(position, &wrong)
}
