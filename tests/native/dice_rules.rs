use face_a_face::Player::{One, Two};
use face_a_face::{Action, Event, Face, Game, GameKind, Illegal, Outcome};

use crate::support::{dice, game, refusal, rng};

/// Both global scores, then both round scores.
fn scores(game: &Game) -> [u32; 4] {
    let position = game.position().dice().unwrap();
    [position.global(One), position.global(Two), position.round(One), position.round(Two)]
}

#[test]
fn rolls_add_to_the_round_score_and_keep_the_turn() {
    let game = dice("23456");
    assert_eq!((scores(&game), game.position().turn()), ([0, 0, 20, 0], One));
}

#[test]
fn a_one_loses_the_round_score_but_not_the_bank() {
    let game = dice("46h1651");
    assert_eq!((scores(&game), game.position().turn()), ([10, 0, 0, 0], Two));
    assert_eq!(game.entries().last().unwrap().event, Event::Busted { lost: 11 });
}

#[test]
fn hold_banks_and_passes_the_turn() {
    let game = dice("46h3");
    assert_eq!((scores(&game), game.position().turn()), ([10, 0, 0, 3], Two));
}

#[test]
fn hold_is_unavailable_at_zero() {
    assert_eq!(refusal(&dice(""), Action::Hold), Illegal::NothingToHold);
    assert_eq!(refusal(&dice("51"), Action::Hold), Illegal::NothingToHold);
}

#[test]
fn the_winning_points_must_be_held() {
    let sixes = "6".repeat(17);
    assert_eq!(dice(&sixes).position().outcome(), None);
    assert_eq!(scores(&dice(&format!("{sixes}1"))), [0; 4]);
    assert_eq!(dice(&format!("{sixes}h")).position().outcome(), Some(Outcome::Won(One)));
}

#[test]
fn nothing_is_played_after_the_win() {
    let game = dice(&format!("{}h", "6".repeat(17)));
    assert_eq!(scores(&game), [102, 0, 0, 0]);
    assert_eq!(refusal(&game, Action::Hold), Illegal::GameOver);
    assert_eq!(refusal(&game, Action::Roll.showing(Face::ALL[3])), Illegal::GameOver);
}

#[test]
fn each_target_is_won_exactly_on_reaching_it() {
    for target in [50, 100, 200] {
        let outcome = |last: char| {
            let moves = format!("{}{last}h", "5".repeat(target / 5 - 1));
            game(GameKind::Dice, &format!("target={target}&first=2&moves={moves}"))
                .position()
                .outcome()
        };
        assert_eq!((outcome('4'), outcome('5')), (None, Some(Outcome::Won(Two))));
    }
}

#[test]
fn the_die_is_fair() {
    let (mut rng, mut counts) = (rng(1), [0.0_f64; 6]);
    for _ in 0..6_000_000 {
        counts[usize::from(Face::random(&mut rng).pips()) - 1] += 1.0;
    }
    let chi_squared: f64 = counts.iter().map(|count| (count - 1e6).powi(2) / 1e6).sum();
    // The 99.9th percentile for five degrees of freedom. A plain `byte % 6` scores about 730.
    assert!(chi_squared < 20.5, "{counts:?}");
}
