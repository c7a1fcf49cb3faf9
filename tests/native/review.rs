use face_a_face::Player::{One, Two};
use face_a_face::arena::{Map, Variant};
use face_a_face::dice::Target;
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, ByPlayer, Grade, Mistake, Mode, Position, Review};

use crate::reference;
use crate::support::{assert_close, cell, classic, dice, random_game, start, vectors};

#[test]
fn luck_and_skill_match_the_reference_solver() {
    let (advisor, table) = (Advisor::default(), reference::dice::Table::solve(50));
    for seed in 0..20 {
        let game = random_game(Mode::Pig(Target::Fifty), Map::from_seed(0), seed, 5000);
        // The mover's chance if they roll, and if they hold.
        let options = |position: &Position| {
            let (dice, mover) = (position.dice().unwrap(), position.turn());
            let [mine, theirs, round] =
                [dice.global(mover), dice.global(mover.other()), dice.round(mover)]
                    .map(|points| points as usize);
            let holding = match round {
                0 => 0.0,
                _ if mine + round >= 50 => 1.0,
                _ => table.holding(mine, theirs, round),
            };
            (table.rolling(mine, theirs, round), holding)
        };
        let (mut luck, mut skill) = (ByPlayer([0.0; 2]), ByPlayer([0.0; 2]));
        for (index, entry) in game.entries().iter().enumerate() {
            let (rolling, holding) = options(game.position_after(index));
            let chosen = if entry.step.action == Action::Roll { rolling } else { holding };
            skill[entry.player] += chosen - rolling.max(holding);
            if entry.step.action == Action::Roll {
                let (rolling, holding) = options(&entry.after);
                let next = rolling.max(holding);
                luck[entry.player] +=
                    if entry.after.turn() == entry.player { next } else { 1.0 - next } - chosen;
            }
        }
        let review = finish(Review::of(&game, &advisor));
        for player in [One, Two] {
            assert_close(review.luck[player], luck[player], 1e-6);
            assert_close(review.skill[player], skill[player], 1e-6);
            let costs = review.costliest_of(player, usize::MAX);
            assert_close(costs.iter().map(|mistake| -mistake.cost).sum(), skill[player], 1e-6);
        }
    }
}

#[test]
fn decisions_are_graded_and_each_player_has_their_own_costliest() {
    let game = dice(
        "4153313666h26h355412341353411434316564321435324h24h425616442h4655h3151252334h5556h46h1241116446h",
    );
    let review = finish(Review::of(&game, &Advisor::default()));
    let own = review.costliest_of(One, 3);
    assert!(own.iter().all(|mistake| mistake.player == One));
    assert!(!own.is_empty() && own.is_sorted_by(|one, next| one.cost >= next.cost));
    // The first roll is forced, rolling on 5 is right, and rolling with a win in hand is not.
    assert_eq!([0, 3].map(|index| review.grade(&game, index)), [None, Some(Grade::Best)]);
    let reckless = dice(&format!("{}1", "6".repeat(17)));
    let review = finish(Review::of(&reckless, &Advisor::default()));
    assert_eq!(review.grade(&reckless, 17), Some(Grade::Mistake));
    let timid = dice("66h2h");
    let review = finish(Review::of(&timid, &Advisor::default()));
    assert_eq!([One, Two].map(|player| review.accuracy(&timid, player)), [Some(0.5), Some(0.0)]);
}

#[test]
fn luck_averages_to_nothing_over_the_six_faces() {
    let advisor = Advisor::default();
    let luck = |moves: &str| finish(Review::of(&dice(moves), &advisor)).luck[One];
    let after: f64 = (1..=6).map(|face| luck(&format!("66666{face}"))).sum();
    assert_close(after / 6.0, luck("66666"), 1e-9);
}

#[test]
fn a_step_is_split_into_its_choice_and_its_roll() {
    // Rolling on with a win in hand is a missed win, even when the roll is kind.
    let game = dice(&format!("{}h", "6".repeat(18)));
    let review = finish(Review::of(&game, &Advisor::default()));
    assert!(review.mistake_at(17).unwrap().is_missed_win() && review.cost_at(17) > 0.0);
    assert!(review.cost_at(17) < 0.1 && review.grade(&game, 17) == Some(Grade::Mistake));
    let slight = |chance| Mistake { chance, cost: 0.001, ..review.mistake_at(17).unwrap() }.grade();
    assert_eq!([slight(0.9), slight(1.0)], [Grade::Good, Grade::Mistake]);
    assert_close(review.luck_at(&game, 17).unwrap(), review.cost_at(17), 1e-12);
    assert_eq!((review.luck_at(&game, 18), review.cost_at(18)), (None, 0.0));
    let luck = (0..18).filter_map(|index| review.luck_at(&game, index)).sum();
    assert_close(luck, review.luck[One], 1e-9);
}

#[test]
fn the_costliest_decisions_come_first_with_the_better_choice() {
    let review = finish(Review::of(&dice(&format!("2h1{}h", "6".repeat(18))), &Advisor::default()));
    let worst = review.costliest_of(One, 3);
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

    let mut lost_from_the_start = start(Variant::Classic, &vectors().arena_starts[7].map);
    lost_from_the_start.play(Action::Resign).unwrap();
    assert_eq!(finish(Review::of(&lost_from_the_start, &advisor)).losing_choice(One), None);
}

#[test]
fn a_lesson_is_told_once_and_only_to_those_asked_for() {
    let advisor = Advisor::default();
    // Player 1 rolls on far past the point to hold, and player 2 holds on 2.
    let greedy = dice("66666666612h");
    let review = finish(Review::of(&greedy, &advisor));
    assert!(review.costliest_of(One, usize::MAX).len() > 3);
    assert_eq!(review.lessons(&greedy, &[One]), review.costliest_of(One, 1));
    assert_eq!(review.lessons(&greedy, &[One, Two]).len(), 2);

    let to_and_fro = classic(&["1oooooo2"], &["d1-h2-a1-h1"; 3].join("-"));
    let review = finish(Review::of(&to_and_fro, &advisor));
    let to_d1 =
        |all: Vec<Mistake>| all.iter().filter(|it| it.played == Action::Move(cell("d1"))).count();
    assert_eq!([review.mistakes.clone(), review.lessons(&to_and_fro, &[One])].map(to_d1), [3, 1]);
}

#[test]
fn a_step_that_nobody_chose_is_not_graded() {
    let game = dice("66h");
    let review = finish(Review::of(&game, &Advisor::default()));
    assert_eq!((review.accuracy(&game, One), review.lessons(&game, &[One]).len()), (Some(0.5), 1));
    let review = review.excusing(&[2]);
    assert_eq!((review.accuracy(&game, One), review.grade(&game, 2)), (Some(1.0), None));
    assert_eq!([review.lessons(&game, &[One]), review.costliest_of(One, 1)], [[], []]);
}
