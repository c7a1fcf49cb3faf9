use face_a_face::arena::Variant;
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, ByPlayer, Game, GameKind, Mode, Options, Review};

use crate::arena_solvers::{assert_fight_matches, varied_maps};
use crate::reference::arena::States;
use crate::reference::{fight, tide};
use crate::support::{assert_close, cell, game, play_at_random, vectors};

#[test]
fn chances_match_the_vectors_with_and_without_a_head_start() {
    let advisor = Advisor::default();
    for vector in vectors().tide {
        let advice =
            |rest: &str| {
                finish(advisor.advise(
                    game(GameKind::Arena, &format!("map={}&{rest}", vector.map)).position(),
                ))
            };
        for (rest, chance) in [
            ("rules=tide", vector.chance),
            ("rules=tide&health=100-140", vector.chance_with_health_100_140),
            ("rules=duel&health=100-140", vector.duel_chance_with_health_100_140),
        ] {
            assert_close(advice(rest).best().unwrap().1.chance(), chance, 1e-4);
        }
        let after = advice(&format!("rules=tide&moves={}", vector.moves));
        assert_eq!(after.options.len(), vector.options_after.len());
        for (name, chance) in vector.options_after {
            assert_close(
                after.prospect_of(Action::Move(cell(&name))).unwrap().chance(),
                chance,
                1e-4,
            );
        }
    }
}

#[test]
fn the_solver_matches_the_reference_all_along_random_games() {
    let advisor = Advisor::default();
    for (map, head_start) in
        varied_maps().into_iter().zip([[0, 0], [35, 0], [0, 100], [0, 0], [1, 7]])
    {
        let health = head_start.map(|extra| 100 + i32::from(extra));
        let fights = fight::Table::solve_from(health);
        let mut options = Options::new(Mode::Arena(Variant::Tide));
        options.head_start = ByPlayer(head_start);
        let start = Game::with_options(options, Some(map)).unwrap();
        let games: Vec<Game> =
            (0..16).map(|seed| play_at_random(start.clone(), seed, 500)).collect();
        let reviews: Vec<Review> =
            games.iter().map(|game| finish(Review::of(game, &advisor))).collect();
        let states = States::new(map.board());
        tide::solve(map.board(), ByPlayer(health), &fights, |ply, chances| {
            for (game, review) in
                games.iter().zip(&reviews).filter(|(game, _)| game.entries().len() >= ply)
            {
                let position = game.position_after(ply).arena().unwrap();
                if position.fight().is_none() {
                    let expected =
                        chances[states.locate(position.board(), position.turn()).index()];
                    assert_close(review.chance(position.turn(), ply), expected, 1e-9);
                }
            }
        });
        for entry in
            games.iter().flat_map(Game::entries).filter(|entry| entry.after.outcome().is_none())
        {
            assert_fight_matches(&entry.after, &advisor, &fights);
        }
        // Asked about alone, a position is solved from its own ply and its own weapons.
        for (game, review) in games.iter().zip(&reviews) {
            for steps in 0..game.entries().len() {
                let (position, advice) = (
                    game.position_after(steps),
                    finish(advisor.advise(game.position_after(steps))),
                );
                assert_close(
                    advice.best().unwrap().1.chance(),
                    review.chance(position.turn(), steps),
                    1e-12,
                );
            }
        }
    }
}
