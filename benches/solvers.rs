//! Times each solver beside its plain reference, in one run, and measures its peak memory.
//! With `--json`, prints only the solvers' own times, for the browser benchmark to compare with.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/reference/mod.rs"]
mod reference;

use std::hint::black_box;
use std::time::Instant;

use face_a_face::arena::solver::ClassicSolution;
use face_a_face::arena::{Map, Variant};
use face_a_face::dice::{Solution, Target};
use face_a_face::work::finish;
use face_a_face::{Advisor, ByPlayer, Game, GameKind, Mode, Options, link};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn median_milliseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut times = [(); 7].map(|()| milliseconds(&mut work));
    times.sort_by(f64::total_cmp);
    times[3]
}

/// Prints one row: means over `inputs`, the worst ratio among them and the highest peak.
fn compare<I, A, B>(name: &str, inputs: &[I], solver: impl Fn(&I) -> A, plain: impl Fn(&I) -> B) {
    let (mut ours, mut theirs, mut worst, mut peak) = (0.0, 0.0, f64::MAX, 0);
    for input in inputs {
        let before = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        let time = median_milliseconds(|| solver(input));
        peak = peak.max(MEMORY.peak_usage() - before);
        let plain_time = milliseconds(|| plain(input));
        (ours, theirs, worst) = (ours + time, theirs + plain_time, worst.min(plain_time / time));
    }
    let (count, ratio, megabytes) = (inputs.len() as f64, theirs / ours, peak as f64 / 1e6);
    println!(
        "| {name} | {:.1} ms | {:.0} ms | {ratio:.0}× | {worst:.0}× | {megabytes:.1} MB |",
        ours / count,
        theirs / count
    );
}

fn start(mode: Mode, map: Map) -> Game {
    Game::with_options(Options::new(mode), Some(map)).unwrap()
}

/// Everything that the coach needs for a position, from nothing.
fn advise(game: &Game) -> face_a_face::Advice {
    finish(Advisor::default().advise(game.position()))
}

fn compare_solvers(maps: &[Map]) {
    println!(
        "| Solver | Time | Reference | Ratio | Worst ratio | Peak memory |\n|---|---|---|---|---|---|"
    );
    for target in Target::ALL {
        compare(
            &format!("Dice to {}", target.points()),
            &[target],
            |&target| finish(Solution::solve(target)),
            |target| reference::dice::Table::solve(target.points() as usize),
        );
    }
    compare(
        "Classic",
        maps,
        |map| finish(ClassicSolution::solve(map.board())),
        |map| reference::arena::States::new(map.board()).solve_classic(),
    );
    compare(
        "Dice duel",
        maps,
        |&map| advise(&start(Mode::Arena(Variant::Duel), map)),
        |map| {
            let fights = reference::fight::Table::solve();
            reference::arena::States::new(map.board()).solve_duel(&fights, |_, chances| {
                black_box(chances);
            });
        },
    );
    compare(
        "High tide",
        maps,
        |&map| advise(&start(Mode::Arena(Variant::Tide), map)),
        |map| {
            let fights = reference::fight::Table::solve();
            reference::tide::solve(map.board(), ByPlayer([100; 2]), &fights, |_, chances| {
                black_box(chances);
            });
        },
    );
}

/// Ten times the steps should take about ten times as long.
fn compare_link_lengths(map: &Map) {
    let start = start(Mode::Arena(Variant::Classic), *map);
    let load = |steps: usize| {
        let query = format!("{}&moves={}", link::write(&start), "e8-j3-d8-j2-".repeat(steps / 4));
        median_milliseconds(|| link::read(GameKind::Arena, &query).unwrap())
    };
    println!(
        "\nA 20,000-step link takes {:.1}× as long as a 2,000-step one.",
        load(20_000) / load(2_000)
    );
}

fn print_json(map: Map) {
    let arenas = Variant::ALL.iter().map(|&variant| (variant.code(), Mode::Arena(variant)));
    let rows = [("dice to 200", Mode::Pig(Target::TwoHundred))].into_iter().chain(arenas).map(|(name, mode)| {
        let game = start(mode, map);
        let path = format!("{}?{}", game.kind().code(), link::write(&game));
        serde_json::json!({ "name": name, "path": path, "ms": median_milliseconds(|| advise(&game)) })
    });
    println!("{}", serde_json::Value::from_iter(rows));
}

fn main() {
    let vectors: serde_json::Value =
        serde_json::from_str(include_str!("../tests/fixtures/vectors.json")).unwrap();
    let starts = vectors["arena_starts"].as_array().unwrap();
    let maps: Vec<Map> =
        starts.iter().map(|start| Map::parse(start["map"].as_str().unwrap()).unwrap()).collect();
    if std::env::args().any(|argument| argument == "--json") {
        print_json(maps[0]);
    } else {
        compare_solvers(&maps);
        compare_link_lengths(&maps[0]);
    }
}
