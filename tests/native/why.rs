//! Each reason is checked here by playing the rules out, apart from the code that found it.

use std::collections::HashSet;
use std::mem::discriminant;

use face_a_face::arena::{self, Cell, Direction, Weapon};
use face_a_face::puzzle::{self, Puzzle, TidePuzzle};
use face_a_face::why::{Consequence, Contrast, Setback, Why};
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, Face, Player, Position, Review, Step};

use crate::support::*;

fn play(position: &Position, action: Action, pips: u8) -> Position {
    let face = Face::new(pips).filter(|_| position.needs_die(action));
    let mut after = *position;
    after.play(Step { action, face }).unwrap();
    after
}

fn next(position: &arena::Position) -> Vec<arena::Position> {
    position.walks().iter().map(|walk| position.after(walk)).collect()
}

fn touch(position: &arena::Position) -> bool {
    position.board().cell_of(Player::One).touches(position.board().cell_of(Player::Two))
}

fn safe_moves(position: &arena::Position) -> u8 {
    let (mover, other) = (position.turn(), position.turn().other());
    let is_safe = |after: &&arena::Position| match after.fight() {
        Some(_) => after.damage(mover) >= after.damage(other),
        None => {
            next(after).iter().all(|then| !touch(then) || then.damage(mover) > then.damage(other))
        }
    };
    next(position).iter().filter(is_safe).count() as u8
}

/// A walker alone on the board, with what lies where.
#[derive(Clone)]
struct Errand {
    at: Cell,
    held: Weapon,
    lying: Vec<Option<Weapon>>,
}

/// Tries every run of up to three moves, the rival standing still.
fn moves_to(position: &arena::Position, player: Player, weapon: Weapon) -> Option<u32> {
    let board = position.board();
    let rival = board.cell_of(player.other());
    let lying = Cell::all().map(|cell| board.weapon_on(cell)).collect();
    let mut errands =
        vec![Errand { at: board.cell_of(player), held: board.weapon_of(player), lying }];
    for moves in 0..=3 {
        if errands.iter().any(|errand| errand.held == weapon) {
            return Some(moves);
        }
        let wait = 2 * moves + u32::from(position.turn() != player);
        if moves == 3 || position.plies_to_bell().is_some_and(|left| wait >= left) {
            break;
        }
        let ply = position
            .plies_to_bell()
            .map_or(0, |left| position.variant().bell().unwrap() - left + wait);
        let rings = [8, 12, 16]
            .iter()
            .filter(|&&flood| position.variant().has_tide() && flood <= ply)
            .count() as u8;
        let is_dry = |cell: Cell| {
            [cell.column(), cell.row()].iter().all(|at| (rings..10 - rings).contains(at))
        };
        let starts = std::mem::take(&mut errands);
        for start in starts.iter().filter(|start| !start.at.touches(rival)) {
            for direction in Direction::ALL {
                let mut errand = start.clone();
                for _ in 0..3 {
                    let Some(cell) =
                        errand.at.neighbour(direction).filter(|&cell| !board.is_rock(cell))
                    else {
                        break;
                    };
                    errand.at = cell;
                    if is_dry(cell) {
                        if let Some(found) = &mut errand.lying[cell.index()] {
                            std::mem::swap(found, &mut errand.held);
                        }
                        errands.push(errand.clone());
                    }
                    if cell.touches(rival) {
                        break;
                    }
                }
            }
        }
    }
    None
}

/// Whether `reason` is true once `action` is chosen. With `anywhere`, a reply to any cell will do.
fn holds(reason: Contrast, start: &Position, action: Action, anywhere: bool) -> bool {
    let (you, they) = (start.turn(), start.turn().other());
    let chosen = play(start, action, 1);
    let (Some(before), Some(after)) = (start.arena(), chosen.arena()) else {
        let (before, after) = (start.dice().unwrap(), chosen.dice().unwrap());
        return match reason {
            Contrast::MissesWin => chosen.outcome().is_none(),
            Contrast::Risks { stake } => {
                before.global(you) + before.round(you) - after.global(you) == stake
            }
            Contrast::HandsOver { points } => {
                play(start, action, 2).turn() == they && after.needed(they) == points
            }
            _ => panic!("{reason:?} in Pig"),
        };
    };
    let held = |position: &arena::Position, player| position.board().weapon_of(player);
    let terms = |position: &arena::Position| (position.damage(you), position.damage(they));
    let reply = |to: Cell, test: &dyn Fn(&arena::Position) -> bool| {
        next(after).iter().any(|then| (anywhere || then.board().cell_of(they) == to) && test(then))
    };
    let errands =
        |weapon| [you, they].map(|player| moves_to(after, player, weapon).unwrap_or(u32::MAX));
    match reason {
        Contrast::MissesStranding => chosen.outcome().is_none(),
        Contrast::CanBeStranded { by } => reply(by, &|then| then.stranded() == Some(you)),
        Contrast::HammerMeetsDagger => {
            [held(after, you), held(after, they)] == [Weapon::Hammer, Weapon::Dagger]
        }
        Contrast::Drops { weapon } => held(before, you) == weapon && held(after, you) != weapon,
        Contrast::Leaves { weapon } => held(before, you) != weapon && held(after, you) != weapon,
        Contrast::StartsFight { you_open, yours, theirs } => {
            after.fight().is_some()
                && (after.turn() == you, terms(after)) == (you_open, (yours, theirs))
        }
        Contrast::Exposed { from, yours, theirs } => {
            reply(from, &|then| touch(then) && terms(then) == (yours, theirs))
        }
        Contrast::MissesFirstBlow { yours, theirs } => {
            !(touch(after) && terms(after) == (yours, theirs))
        }
        Contrast::RivalTakes { weapon, to } => reply(to, &|then| held(then, they) == weapon),
        Contrast::Cornered { by } => reply(by, &|then| then.is_moving() && safe_moves(then) == 0),
        Contrast::RivalIsNearer { weapon } => {
            matches!(errands(weapon), [yours, theirs @ ..=3] if theirs <= yours)
        }
        Contrast::LosesRace { weapon } => {
            matches!(errands(weapon), [yours, theirs] if yours >= theirs)
        }
        Contrast::TooFar { weapon, moves } => errands(weapon)[0] > moves.into(),
        Contrast::WaterComes => before.floods_soon(after.board().cell_of(you)),
        Contrast::LeavesRoom { safe, instead } => {
            assert!([safe, instead].contains(&safe_moves(after)));
            safe_moves(after) == safe
        }
        Contrast::LosesRoom { safe, instead } => {
            let fewest =
                next(after).iter().filter(|then| then.is_moving()).map(safe_moves).min().unwrap();
            assert!([safe, instead].contains(&fewest));
            fewest == safe
        }
        Contrast::MissesFinish { faces } => {
            (1..=6).filter(|&pips| play(start, action, pips).outcome().is_some()).count()
                != usize::from(faces)
        }
        Contrast::Unguarded => play(&chosen, Action::Attack, 2).outcome().is_some(),
        _ => panic!("{reason:?} in the arena"),
    }
}

/// The arrows are best play, and what they are said to lead to has happened by their end.
fn check_line(why: &Why, mut position: Position, advisor: &Advisor) {
    assert_eq!(why.line.is_empty(), !position.arena().unwrap().is_moving());
    let mut seen = vec![*position.arena().unwrap()];
    for arrow in &why.line {
        let (advice, action) = (finish(advisor.advise(&position)), Action::Move(arrow.to));
        assert_eq!(position.arena().unwrap().board().occupant(arrow.from), Some(arrow.player));
        assert_close(
            advice.prospect_of(action).unwrap().chance(),
            advice.best().unwrap().1.chance(),
            1e-9,
        );
        position = play(&position, action, 1);
        seen.push(*position.arena().unwrap());
    }
    let end = position.arena().unwrap();
    for &consequence in &why.leads_to {
        assert!(match consequence {
            Consequence::Swap { player, taken, .. } =>
                seen.iter().any(|then| then.board().weapon_of(player) == taken),
            Consequence::Sinks { at, .. } => end.board().is_water(at),
            Consequence::Fight { opener, damage, .. } =>
                end.fight().is_some()
                    && end.turn() == opener
                    && end.damage(opener) == damage[opener],
            Consequence::Stranded { player, .. } => end.stranded() == Some(player),
            _ => false,
        });
    }
}

#[test]
fn each_reason_is_true_of_the_choice_and_false_of_the_better_one() {
    let (advisor, mut kinds) = (Advisor::default(), HashSet::new());
    let mut check = |position: &Position, played, better, with_line| {
        let why = finish(advisor.why(position, played, better));
        if let Some(reason) = why.reason {
            assert!(holds(reason, position, played, false), "{why:?} {position:?}");
            assert!(!holds(reason, position, better, true), "{why:?} {position:?}");
            kinds.insert(discriminant(&reason));
        }
        if with_line && matches!(played, Action::Move(_)) {
            check_line(&why, play(position, played, 1), &advisor);
        }
    };
    for seed in 0..120 {
        let game = play_at_random(random_start(seed), seed, 120);
        for mistake in finish(Review::of(&game, &advisor)).mistakes {
            check(game.position_after(mistake.index), mistake.played, mistake.better, seed < 24);
        }
    }
    for game in (1..).map_while(TidePuzzle::numbered).map(|puzzle| puzzle.game) {
        let right = puzzle::right_moves(&finish(advisor.advise(game.position())));
        for walk in
            arena_of(&game).walks().iter().filter(|walk| !right.contains(&walk.destination()))
        {
            check(game.position(), Action::Move(walk.destination()), Action::Move(right[0]), true);
        }
    }
    // Random play hardly ever attacks a rival who is about to be stranded.
    let cornered = tide(&["o1", "", "", "", "o2"], "c1-a5-b1-b5-c1-a5-a1");
    check(cornered.position(), Action::Move(cell("a2")), Action::Move(cell("b5")), true);
    check(dice("6666").position(), Action::Roll, Action::Hold, false);
    assert_eq!(kinds.len(), 21, "every kind of reason is met");
}

#[test]
fn a_win_let_go_is_told_from_a_forced_loss() {
    let (advisor, mut let_go) = (Advisor::default(), 0);
    for number in 1..=14 {
        let game = Puzzle::of_ladder(number).unwrap().game;
        let better = finish(advisor.advise(game.position())).best().unwrap().0;
        for played in game.position().actions().into_iter().filter(|&played| played != better) {
            let why = finish(advisor.why(game.position(), played, better));
            let after = play(game.position(), played, 1);
            let moves = match after.arena().unwrap().fight() {
                Some(_) => Some(0),
                None => puzzle::win_in(&finish(advisor.advise(&after))),
            };
            assert_eq!(
                why.setback,
                Some(moves.map_or(Setback::WinLetGo, |moves| Setback::LosesByForce { moves }))
            );
            let_go += usize::from(moves.is_none());
        }
    }
    assert!(let_go > 0);
}

#[test]
fn i7_loses_puzzle_14_by_force_and_says_why() {
    let (advisor, game) = (Advisor::default(), Puzzle::of_ladder(14).unwrap().game);
    let better = finish(advisor.advise(game.position())).best().unwrap().0;
    let why = finish(advisor.why(game.position(), Action::Move(cell("i7")), better));
    println!("{why:?}");
    assert!(matches!(why.setback, Some(Setback::LosesByForce { moves: 1.. })));
    assert!(why.reason.is_some() && !why.line.is_empty());
}
