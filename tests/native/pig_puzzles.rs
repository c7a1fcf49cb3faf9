use face_a_face::puzzle::{self, Decision, NoDecision, Odds, PigIdea, PigPuzzle, Task};
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, GameKind, Review};

use crate::support::{assert_close, game, vectors};

fn odds(decision: Decision, advisor: &Advisor) -> Odds {
    let position = *decision.game().position();
    assert_eq!(Decision::at(&position), Some(decision));
    match Task::of(&position, &finish(advisor.advise(&position))) {
        Some(Task::RollOrHold(odds)) => odds,
        task => panic!("{decision:?}: {task:?}"),
    }
}

#[test]
fn the_vectors_match() {
    let advisor = Advisor::default();
    for vector in vectors().pig_decisions {
        let odds = odds(Decision::new(vector.mine, vector.theirs, vector.round).unwrap(), &advisor);
        assert_close(odds.roll, vector.roll, 1e-4);
        assert_close(odds.hold, vector.hold, 1e-4);
        assert_eq!(odds.is_right(Action::Roll), vector.roll > vector.hold);
        assert_eq!(odds.is_right(Action::Hold), vector.hold > vector.roll);
    }
}

#[test]
fn within_a_tenth_of_a_point_both_choices_are_right() {
    let odds = odds(Decision::new(20, 20, 20).unwrap(), &Advisor::default());
    assert!(odds.roll != odds.hold && odds.is_right(Action::Roll) && odds.is_right(Action::Hold));
}

#[test]
fn each_shipped_decision_is_clear_cut_and_shows_its_idea() {
    let (advisor, mut answers) = (Advisor::default(), String::new());
    for number in 1..=PigPuzzle::COUNT {
        let PigPuzzle { decision, idea } = PigPuzzle::numbered(number).unwrap();
        let odds = odds(decision, &advisor);
        assert!((odds.roll - odds.hold).abs() >= 0.005, "{number}: {odds:?}");
        assert_eq!(decision.by_rule_of_thumb(), odds.best(), "{number}");
        let holds = odds.best() == Action::Hold;
        let is_shown = match idea {
            PigIdea::StopNear21 => decision.idea() == idea && holds == (decision.round() >= 21),
            // What the first chapter taught would be wrong here.
            PigIdea::KeepPace => decision.idea() == idea && holds != (decision.round() >= 21),
            // Those that hold are there to show that the race hasn't begun.
            PigIdea::RaceToTheEnd => holds != (decision.idea() == idea),
        };
        assert!(is_shown, "{number}");
        answers.push(if holds { 'h' } else { 'r' });
    }
    assert_eq!(answers, ["rhhrhrrh", "rhrrhhrh", "rrhrrhrr"].concat());
    assert_eq!([0, PigPuzzle::COUNT + 1].map(PigPuzzle::numbered), [None, None]);
}

#[test]
fn a_decision_needs_a_game_that_goes_on_and_a_stake_that_would_not_win() {
    assert_eq!(Decision::new(0, 100, 5), Err(NoDecision::GameOver));
    assert_eq!(Decision::new(10, 10, 0), Err(NoDecision::NothingToHold));
    assert_eq!(Decision::new(90, 10, 10), Err(NoDecision::HoldingWins));
    assert_eq!(Decision::new(90, 10, u32::MAX), Err(NoDecision::HoldingWins));
    assert!(Decision::new(98, 99, 1).is_ok());
}

#[test]
fn only_costly_decisions_in_a_game_to_100_become_puzzles() {
    let advisor = Advisor::default();
    for (query, is_puzzle) in [
        ("moves=44h", true),
        // Holding at 18 costs a third of a point.
        ("moves=666h", false),
        ("target=50&moves=44h", false),
        // Rolling on with enough to win is no question.
        ("start=95-90&moves=61", false),
    ] {
        let game = game(GameKind::Dice, query);
        let mistake = finish(Review::of(&game, &advisor)).mistakes[0];
        assert_eq!(puzzle::of_mistake(&game, &mistake).is_some(), is_puzzle, "{query}");
    }
}
