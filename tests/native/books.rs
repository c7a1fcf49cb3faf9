//! First steps, the High tide book, and puzzles made from links and mistakes.

use face_a_face::arena::{Cell, Position, Variant, Walk, Weapon};
use face_a_face::puzzle::{self, FirstStep, Lesson, Task, TideIdea, TidePuzzle};
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, Game, GameKind, Player, Review};

use crate::support::*;

/// The right moves, best first, and the others.
fn judged(game: &Game, advisor: &Advisor) -> (Vec<Walk>, Vec<Walk>) {
    let (position, cells) =
        (arena_of(game), puzzle::right_moves(&finish(advisor.advise(game.position()))));
    let mut wrong = position.walks();
    wrong.retain(|walk| !cells.contains(&walk.destination()));
    (cells.iter().map(|&cell| position.walk_to(cell).unwrap()).collect(), wrong)
}

/// Whether the player to move can start a fight with no weaker a weapon within so many moves,
/// whatever the other does.
fn wins_within(position: &Position, moves: u16) -> bool {
    let (you, they) = (position.turn(), position.turn().other());
    let wins = |walk: &Walk| {
        let after = position.after(walk);
        let fails = |reply: &Walk| {
            let then = after.after(reply);
            if reply.makes_contact() {
                then.damage(you) > then.damage(they)
            } else {
                wins_within(&then, moves - 1)
            }
        };
        if walk.makes_contact() {
            after.damage(you) >= after.damage(they)
        } else {
            after.walks().iter().all(fails)
        }
    };
    moves > 0 && position.walks().iter().any(wins)
}

#[test]
fn each_first_step_is_a_short_win_that_shows_its_lesson() {
    let advisor = Advisor::default();
    for number in 1..=8 {
        let FirstStep { puzzle, lesson, goal, .. } = FirstStep::numbered(number).unwrap();
        let (position, (right, wrong)) = (arena_of(&puzzle.game), judged(&puzzle.game, &advisor));
        let (board, key) = (position.board(), right[0]);
        assert_eq!(lesson, Lesson::ALL[(number - 1) / 2]);
        assert_eq!((position.turn(), key.destination()), (Player::One, goal), "{number}");
        assert!(
            puzzle.win_in <= 2 && Cell::all().filter(|&cell| !board.is_rock(cell)).count() <= 16
        );
        assert!(
            wins_within(&position, puzzle.win_in) && !wins_within(&position, puzzle.win_in - 1)
        );
        let [you, they] = Player::BOTH.map(|player| board.cell_of(player));
        let [yours, theirs] = Player::BOTH.map(|player| board.weapon_of(player));
        let is_shown = match lesson {
            Lesson::ReachTheRival => key.makes_contact() && !key.swaps(),
            Lesson::GoRoundARock => {
                let mut between = (you.column() + 1..they.column())
                    .filter_map(|column| Cell::new(column, you.row()));
                you.row() == they.row() && between.any(|cell| board.is_rock(cell))
            }
            Lesson::TakeTheWeapon => yours < theirs && key.weapon() > theirs && key.makes_contact(),
            _ => {
                yours > theirs
                    && !key.swaps()
                    && wrong.iter().any(|walk| walk.makes_contact() && walk.weapon() < theirs)
            }
        };
        assert!(is_shown, "{number}");
    }
    assert_eq!([0, FirstStep::COUNT + 1].map(FirstStep::numbered), [None, None]);
}

fn shows(idea: TideIdea, position: &Position, right: &Walk, wrong: &[Walk]) -> bool {
    let (you, they, after) = (position.turn(), position.turn().other(), position.after(right));
    let replies = |walk: &Walk| {
        let after = position.after(walk);
        after.walks().iter().map(|reply| after.after(reply)).collect::<Vec<_>>()
    };
    let can_strand =
        |then: &Position| then.walks().iter().any(|walk| then.after(walk).stranded() == Some(they));
    let is_attacked = |walk: &Walk| position.after(walk).walks().iter().any(Walk::makes_contact);
    match idea {
        TideIdea::LeaveTheRing => {
            let drowns = |walk: &Walk| {
                position.floods_soon(walk.destination())
                    && replies(walk).iter().any(|then| then.stranded() == Some(you))
            };
            position.floods_soon(position.board().cell_of(you))
                && !position.floods_soon(right.destination())
                && wrong.iter().any(drowns)
        }
        TideIdea::Strand => after.is_moving() && replies(right).iter().all(can_strand),
        TideIdea::DaggerAgainstHammer => {
            (right.weapon(), after.board().weapon_of(they)) == (Weapon::Dagger, Weapon::Hammer)
        }
        _ => {
            after.damage(you) == after.damage(they)
                && (right.makes_contact() || (!is_attacked(right) && wrong.iter().all(is_attacked)))
        }
    }
}

#[test]
fn each_high_tide_puzzle_is_clear_cut_and_shows_its_idea() {
    let advisor = Advisor::default();
    for number in 1..=32 {
        let TidePuzzle { game, idea, .. } = TidePuzzle::numbered(number).unwrap();
        assert_eq!(idea, TideIdea::ALL[(number - 1) / 8]);
        assert_eq!((arena_of(&game).variant(), game.seating().first), (Variant::Tide, Player::One));
        let (advice, (right, wrong)) =
            (finish(advisor.advise(game.position())), judged(&game, &advisor));
        let chance =
            |walk: &Walk| advice.prospect_of(Action::Move(walk.destination())).unwrap().chance();
        assert!(
            right.len() <= 2 && right.len() + wrong.len() >= 4 && chance(&right[0]) >= 0.55,
            "{number}"
        );
        assert!(wrong.iter().all(|walk| chance(&right[0]) - chance(walk) >= 0.15), "{number}");
        assert!(right.iter().all(|walk| shows(idea, &arena_of(&game), walk, &wrong)), "{number}");
    }
    assert_eq!([0, TidePuzzle::COUNT + 1].map(TidePuzzle::numbered), [None, None]);
}

#[test]
fn the_high_tide_vectors_match() {
    let advisor = Advisor::default();
    for vector in vectors().tide_puzzles {
        let game =
            game(GameKind::Arena, &format!("rules=tide&map={}&moves={}", vector.map, vector.moves));
        let advice = finish(advisor.advise(game.position()));
        let best = vector.options.values().copied().fold(0.0, f64::max);
        assert_eq!(Task::of(game.position(), &advice), Some(Task::BestMove));
        assert_eq!(advice.options.len(), vector.options.len());
        for (name, chance) in vector.options {
            assert_close(
                advice.prospect_of(Action::Move(cell(&name))).unwrap().chance(),
                chance,
                1e-4,
            );
            assert_eq!(puzzle::right_moves(&advice).contains(&cell(&name)), best - chance <= 0.02);
        }
    }
}

#[test]
fn a_position_is_a_puzzle_only_if_there_is_something_to_find() {
    let task =
        |game: Game| Task::of(game.position(), &finish(Advisor::default().advise(game.position())));
    assert_eq!(task(classic(&["1oo2"], "")), Some(Task::Win(1)));
    // A step toward them lets them strike first.
    assert_eq!(task(classic(&["1oooooo2"], "")), Some(Task::StaySafe));
    assert_eq!(task(duel(&["1oo2"], "")), None);
    // The only move there is can't be a miss.
    assert_eq!(task(tide(&["1o2", "x"], "")), None);
    assert_eq!(task(tide(&["1o2"], "b1")), None);
}

#[test]
fn only_clear_mistakes_before_the_fight_become_puzzles() {
    let (advisor, mut made) = (Advisor::default(), Vec::new());
    for seed in 0..40 {
        let game = play_at_random(random_start(seed), seed, 40);
        for mistake in finish(Review::of(&game, &advisor)).mistakes {
            let position = game.position_after(mistake.index);
            let Some(arena) = position.arena() else { continue };
            let is_fair = arena.is_moving()
                && match arena.variant() {
                    Variant::Classic => true,
                    Variant::Tide => mistake.cost >= 0.15,
                    Variant::Duel => false,
                };
            let puzzle = puzzle::of_mistake(&game, &mistake);
            assert_eq!(puzzle.as_ref().map(Game::position), is_fair.then_some(position));
            if is_fair {
                let advice = finish(advisor.advise(position));
                let right: Vec<Action> =
                    puzzle::right_moves(&advice).into_iter().map(Action::Move).collect();
                assert!(right.contains(&mistake.better) && !right.contains(&mistake.played));
                made.push(Task::of(position, &advice).unwrap());
            }
        }
    }
    assert!(made.contains(&Task::StaySafe) && made.contains(&Task::BestMove));
    assert!(made.iter().any(|task| matches!(task, Task::Win(_))));
}
