use std::collections::HashMap;

use face_a_face::arena::solver::{ClassicSolution, DuelFights, Verdict};
use face_a_face::arena::{Map, Variant, Weapon};
use face_a_face::work::finish;
use face_a_face::{
    Advisor, Game, Mode, Options, Outcome, Player, Position, Prospect, Review, Seating, deck,
};

use crate::reference::arena::States;
use crate::reference::fight::{self, Fighter};
use crate::support::{assert_close, classic, map, random_game, rng, signed_plies, start, vectors};

fn best(advisor: &Advisor, position: &Position) -> Prospect {
    finish(advisor.advise(position)).best().unwrap().1
}

/// A usual map, then linked ones: weapons in a row, a winding corridor, no weapon, three cells.
pub fn varied_maps() -> Vec<Map> {
    let corridor =
        ["1ooooooooo", "xxxxxxxxxo", "oooodooooo", "oxxxxxxxxx", "ooooooaooo", "xxxxxxxxxo", "2"];
    let mut tiny = ["xxxxxxxxxx"; 10];
    tiny[9] = "xxxxxxx1o2";
    let texts = [
        vectors().arena_starts[10].map.clone(),
        map(&["1", "", "ooabcd", "", "", "oooooooo2"]),
        map(&corridor),
        map(&["1oox2"]),
        map(&tiny),
    ];
    texts.iter().map(|text| Map::parse(text).unwrap()).collect()
}

#[test]
fn both_rule_sets_match_the_vectors() {
    let advisor = Advisor::default();
    for vector in vectors().arena_starts {
        let verdict = best(&advisor, start(Variant::Classic, &vector.map).position());
        assert_eq!(signed_plies(verdict), vector.classic_plies, "{}", vector.map);
        let chance = best(&advisor, start(Variant::Duel, &vector.map).position()).chance();
        assert_close(chance, vector.duel_chance, 1e-4);
    }
}

#[test]
fn classic_matches_the_reference_on_every_position() {
    for map in varied_maps() {
        let (states, solution) =
            (States::new(map.board()), finish(ClassicSolution::solve(map.board())));
        let plies = states.solve_classic();
        for state in states.all() {
            let (held, lying) = states.arrangements[state.arrangement].split_at(2);
            let board =
                map.board().rearranged([state.mover, state.other], [held[0], held[1]], lying);
            assert_eq!(
                solution.verdict(&board, Player::One).map(Prospect::Forced).map(signed_plies),
                Some(plies[state.index()]),
                "{board:?}"
            );
        }
    }
}

/// Full minimax through the rules, Defend included, checking the advice on the way.
fn wins_by_minimax(
    position: Position,
    advisor: &Advisor,
    seen: &mut HashMap<String, bool>,
) -> bool {
    let key = format!("{:?}{:?}", position.arena().unwrap().fight(), position.turn());
    if let Some(&wins) = seen.get(&key) {
        return wins;
    }
    let mut wins = false;
    for (action, prospect) in finish(advisor.advise(&position)).options {
        let mut after = position;
        after.play(action.into()).unwrap();
        let is_good = after.outcome() == Some(Outcome::Won(position.turn()))
            || !wins_by_minimax(after, advisor, seen);
        assert_eq!(prospect.chance() == 1.0, is_good, "{position:?} {action:?}");
        wins |= is_good;
    }
    seen.insert(key, wins);
    wins
}

#[test]
fn a_classic_fight_is_a_race_that_defend_never_turns() {
    let letters = ["o", "a", "b", "c", "d"];
    for (mine, theirs) in (0..5).flat_map(|mine| (0..5).map(move |theirs| (mine, theirs))) {
        if mine == theirs && mine > 0 {
            continue;
        }
        let game = classic(&[&format!("1{}ooo{}2", letters[mine], letters[theirs])], "b1-f1-e1");
        let wins = wins_by_minimax(*game.position(), &Advisor::default(), &mut HashMap::new());
        assert_eq!(wins, mine >= theirs);
    }
}

#[test]
fn duel_fights_match_the_vectors() {
    let fights = finish(DuelFights::solve());
    for (striker, row) in Weapon::ALL.into_iter().zip(vectors().duel_first_striker_chance) {
        for (target, chance) in Weapon::ALL.into_iter().zip(row) {
            assert_close(fights.first_striker_chance(striker, target), chance, 1e-4);
        }
    }
}

#[test]
fn duel_matches_the_reference_all_along_random_games() {
    let (advisor, fights) = (Advisor::default(), fight::Table::solve());
    for map in varied_maps() {
        let games: Vec<Game> =
            (0..8).map(|seed| random_game(Mode::Arena(Variant::Duel), map, seed, 500)).collect();
        let reviews: Vec<Review> =
            games.iter().map(|game| finish(Review::of(game, &advisor))).collect();
        let states = States::new(map.board());
        states.solve_duel(&fights, |ply, chances| {
            for (game, review) in games.iter().zip(&reviews) {
                let (position, mover) = (game.position_after(ply), game.position_after(ply).turn());
                if let Some(arena) = position.arena().filter(|arena| arena.fight().is_none()) {
                    let expected = chances[states.locate(arena.board(), mover).index()];
                    assert_close(review.chance(mover, ply), expected, 1e-9);
                }
            }
        });
        for entry in
            games.iter().flat_map(Game::entries).filter(|entry| entry.after.outcome().is_none())
        {
            assert_fight_matches(&entry.after, &advisor, &fights);
        }
    }
}

pub fn assert_fight_matches(position: &Position, advisor: &Advisor, fights: &fight::Table) {
    let arena = position.arena().unwrap();
    let Some(fight) = arena.fight() else { return };
    let fighter = |player| Fighter {
        damage: arena.damage(player).into(),
        health: fight.health(player).into(),
        guard: fight.has_guard(player),
        riposte: fight.has_riposte(player),
    };
    let expected = fights.options((fighter(position.turn()), fighter(position.turn().other())));
    let found = finish(advisor.advise(position)).options;
    assert_eq!(found.len(), expected.len());
    for ((_, prospect), expected) in found.into_iter().zip(expected) {
        assert_close(prospect.chance(), expected, 1e-9);
    }
}

/// The first player's chance, as rules.md bounds it.
fn assert_fair(variant: Variant, map: Map, first: Player, advisor: &Advisor) {
    let options = Options::new(Mode::Arena(variant)).seated(Seating { first, computer: None });
    let prospect = best(advisor, Game::with_options(options, Some(map)).unwrap().position());
    match variant.code() {
        "classic" => assert_eq!(prospect, Prospect::Forced(Verdict::Open)),
        "tide" => assert_close(prospect.chance(), 0.5, 0.109),
        _ => assert_close(prospect.chance(), 0.5, 0.12),
    }
}

#[test]
fn new_maps_are_fair_for_whoever_starts() {
    let (advisor, mut rng) = (Advisor::default(), rng(3));
    for first in Player::BOTH.repeat(10) {
        for &variant in Variant::ALL {
            let found = finish(advisor.fair_start(variant, &mut rng));
            for map in [found, deck::draw(variant, &mut rng)] {
                assert_fair(variant, map.opened_by(first), first, &advisor);
            }
        }
    }
}

#[test]
fn every_map_of_the_deck_is_fair() {
    let advisor = Advisor::default();
    for &variant in Variant::ALL {
        let seeds = deck::seeds(variant);
        assert!(seeds.len() >= 200, "{variant:?} needs a deck: see src/analysis/deck.rs");
        for seed in seeds {
            assert!(finish(advisor.is_fair(variant, &Map::from_seed(seed))), "{variant:?} {seed}");
        }
    }
}
