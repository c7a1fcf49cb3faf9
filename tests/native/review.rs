use face_a_face::Player::{One, Two};
use face_a_face::arena::RuleSet;
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, Outcome, Review};

use crate::support::{
    assert_close, cell, classic, dice, duel, random_game, random_setup, start, vectors,
};

#[test]
fn the_start_plus_luck_and_decisions_is_the_result() {
    let advisor = Advisor::default();
    let random = (0..45).map(|seed| random_game(random_setup(seed), seed, 5000));
    for game in random.chain([duel(&["1od2"], "c1-x3-x2-resign")]) {
        let review = finish(Review::of(&game, &advisor));
        let total = |player| review.luck[player] + review.skill[player];
        let result = f64::from(u8::from(game.position().outcome() == Some(Outcome::Won(One))));
        assert!(game.position().outcome().is_some());
        assert_close(review.chances[0] + total(One) - total(Two), result, 1e-9);
        for player in [One, Two] {
            let costs = review.mistakes.iter().filter(|mistake| mistake.player == player);
            assert_close(
                review.skill[player],
                -costs.map(|mistake| mistake.cost).sum::<f64>(),
                1e-6,
            );
        }
    }
}

#[test]
fn luck_averages_to_nothing_over_the_six_faces() {
    let advisor = Advisor::default();
    let luck = |moves: &str| finish(Review::of(&dice(moves), &advisor)).luck[One];
    let after: f64 = (1..=6).map(|face| luck(&format!("66666{face}"))).sum();
    assert_close(after / 6.0, luck("66666"), 1e-9);
}

#[test]
fn the_costliest_decisions_come_first_with_the_better_choice() {
    let review = finish(Review::of(&dice(&format!("2h1{}h", "6".repeat(18))), &Advisor::default()));
    let worst = review.costliest(3);
    assert_eq!(
        (worst[0].index, worst[0].played, worst[0].better),
        (20, Action::Roll, Action::Hold)
    );
    assert!(worst.len() == 3 && worst[0].cost >= worst[1].cost && worst[1].cost >= worst[2].cost);
    assert_eq!((review.mistakes[0].index, review.mistakes[0].better), (1, Action::Roll));
    assert_close(review.skill[Two], 0.0, 1e-12);
}

#[test]
fn classic_names_the_move_that_lost_and_one_that_held() {
    let advisor = Advisor::default();
    // With equal weapons, whoever steps within reach loses.
    let game = classic(&["1oooooo2"], &format!("a2-h2-d2-e2{}", "-x".repeat(19)));
    let review = finish(Review::of(&game, &advisor));
    let blunder = review.losing_choice(One).unwrap();
    assert_eq!((blunder.index, blunder.played), (2, Action::Move(cell("d2"))));
    let held = finish(advisor.advise(game.position_after(2))).prospect_of(blunder.better).unwrap();
    assert!(held.chance() >= 0.5);
    assert_eq!(review.luck.0, [0.0; 2]);

    let mut lost_from_the_start = start(RuleSet::Classic, &vectors().arena_starts[7].map);
    lost_from_the_start.play(Action::Resign).unwrap();
    assert_eq!(finish(Review::of(&lost_from_the_start, &advisor)).losing_choice(One), None);
}
