//! Writes src/analysis/deck.txt: for each rule set, the first seeds whose maps are fair.

use face_a_face::Advisor;
use face_a_face::arena::{Map, Variant};
use face_a_face::work::finish;

const MAPS_PER_RULE_SET: usize = 200;
/// Keeps the rule sets' maps apart, and away from the puzzles'.
const SEEDS_PER_RULE_SET: u64 = 10_000;

fn main() -> std::io::Result<()> {
    let advisor = Advisor::default();
    let lines = Variant::ALL.iter().zip(1..).map(|(&variant, block)| {
        let is_fair = |&seed: &u64| finish(advisor.is_fair(variant, &Map::from_seed(seed)));
        let seeds = (block * SEEDS_PER_RULE_SET..).filter(is_fair).take(MAPS_PER_RULE_SET);
        let seeds: Vec<String> = seeds.map(|seed| seed.to_string()).collect();
        format!("{} {}\n", variant.code(), seeds.join(" "))
    });
    std::fs::write("src/analysis/deck.txt", lines.collect::<String>())
}
