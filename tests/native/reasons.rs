//! A reason that the coach shows must hold. Each is checked here by playing the position out.

use std::collections::HashMap;
use std::mem::discriminant;

use face_a_face::work::finish;
use face_a_face::{Action, Advisor, Face, GameKind, Player, Position, Reason, Step, puzzle};

use crate::support::{game, play_at_random, random_start, tide};

fn after(position: &Position, action: Action, pips: u8) -> Position {
    let (mut after, face) = (*position, Face::new(pips).filter(|_| position.needs_die(action)));
    after.play(Step { action, face }).unwrap();
    after
}

fn has_won(position: &Position, player: Player) -> bool {
    position.outcome().and_then(|outcome| outcome.winner()) == Some(player)
}

fn holds_in_pig(position: &Position, reason: Reason) -> bool {
    let (dice, you) = (position.dice().unwrap(), position.turn());
    let (banked, theirs, target) =
        (dice.global(you) + dice.round(you), dice.global(you.other()), dice.target().points());
    // The round score after each face, summed: more than six times the stake if rolling pays.
    let rolled: u32 =
        (1..=6).map(|pips| after(position, Action::Roll, pips).dice().unwrap().round(you)).sum();
    match reason {
        Reason::HoldingWins => has_won(&after(position, Action::Hold, 0), you),
        Reason::NothingAtStake => dice.round(you) == 0,
        Reason::SmallStake { stake } => stake == dice.round(you) && rolled > 6 * stake,
        Reason::LargeStake { stake } => stake == dice.round(you) && rolled <= 6 * stake,
        Reason::TheyNeedOnly { points } => theirs + points == target,
        Reason::YouNeedOnly { points } => banked + points == target,
        Reason::StillBehind { points } => points > 0 && banked + points == theirs,
        Reason::BanksALead { points } => points > 0 && theirs + points == banked,
        _ => false,
    }
}

fn holds_of_move(position: &Position, action: Action, reason: Reason, advisor: &Advisor) -> bool {
    let (you, they, next) = (position.turn(), position.turn().other(), after(position, action, 0));
    let damages =
        |position: &Position| [you, they].map(|player| position.arena().unwrap().damage(player));
    let fights = |position: &Position| position.arena().unwrap().fight().is_some();
    let touch = |position: &Position| {
        let board = position.arena().unwrap().board();
        board.cell_of(you).touches(board.cell_of(they))
    };
    let held = |position: &Position, player| position.arena().unwrap().board().weapon_of(player);
    let favours_mover =
        |position: &Position| finish(advisor.advise(position)).best().unwrap().1.chance() > 0.5;
    let replies = || next.actions().into_iter().map(|reply| after(&next, reply, 0));
    match reason {
        Reason::YouStrikeFirst { yours, theirs } => {
            touch(&next) && next.turn() == you && damages(&next) == [yours, theirs]
        }
        Reason::BellRings { you_open, yours, theirs } => {
            fights(&next)
                && !touch(&next)
                && (next.turn() == you) == you_open
                && damages(&next) == [yours, theirs]
        }
        Reason::StrandsThem => has_won(&next, you),
        Reason::RisksStranding => replies().any(|reply| has_won(&reply, they)),
        Reason::TheyStrikeFirst { from } => {
            let fight = after(&next, Action::Move(from), 0);
            touch(&fight) && favours_mover(&fight)
        }
        Reason::TheirAttackFails => {
            replies().any(|reply| touch(&reply))
                && replies().filter(touch).all(|fight| !favours_mover(&fight))
        }
        Reason::TheyReach { weapon, at } => {
            let armed = after(&next, Action::Move(at), 0);
            held(&next, they) != weapon
                && held(&armed, they) == weapon
                && damages(&armed)[1] > damages(&armed)[0]
        }
        Reason::YouTake { weapon } => {
            held(&next, you) == weapon && damages(&next)[0] > damages(position)[0]
        }
        Reason::ForcesFight { moves } => {
            puzzle::loss_in(&finish(advisor.advise(&next))) == Some(moves - 1)
        }
        Reason::Cornered { moves } => puzzle::win_in(&finish(advisor.advise(&next))) == Some(moves),
        Reason::OutOfReach => !replies().any(|reply| touch(&reply)),
        _ => false,
    }
}

fn holds_in_fight(position: &Position, reason: Reason) -> bool {
    let (you, they, arena) = (position.turn(), position.turn().other(), position.arena().unwrap());
    let hits = |player: Player| {
        let (fight, mut dealt, mut count) = (arena.fight().unwrap(), 0, 0);
        while dealt < u32::from(arena.health(player.other())) {
            let is_halved =
                count == 0 && fight.has_guard(player.other()) && !fight.has_riposte(player);
            dealt += u32::from(arena.damage(player)) / if is_halved { 2 } else { 1 };
            count += 1;
        }
        count
    };
    match reason {
        Reason::CanFinish { faces } => {
            (1..=6).filter(|&pips| has_won(&after(position, Action::Attack, pips), you)).count()
                == usize::from(faces)
        }
        Reason::Race { yours, theirs } => [hits(you), hits(they)] == [yours, theirs],
        Reason::GuardSaves => {
            let falls =
                |action| has_won(&after(&after(position, action, 1), Action::Attack, 2), they);
            falls(Action::Attack) && !falls(Action::Defend)
        }
        Reason::ReadiesRiposte => {
            after(position, Action::Defend, 0).arena().unwrap().fight().unwrap().has_riposte(you)
        }
        _ => false,
    }
}

#[test]
fn every_reason_holds_in_random_positions() {
    let (advisor, mut kinds) = (Advisor::default(), HashMap::new());
    // Random play almost never strands anyone, or builds a large stake from behind.
    let chase = game(GameKind::Dice, "target=100&moves=666666h5555h");
    let stranding = tide(&["1", "", "", "", "", "", "oooooo2"], "b1-f7-a1-g7-b1-f7-a1-g7");
    let random = (0..120).map(|seed| play_at_random(random_start(seed), seed, 70));
    for game in random.chain([stranding, chase]) {
        for steps in 0..game.entries().len() {
            let position = game.position_after(steps);
            for (action, prospect) in finish(advisor.advise(position)).options {
                let reason = finish(advisor.explain(position, action, prospect));
                let holds = match action {
                    Action::Roll | Action::Hold => holds_in_pig(position, reason),
                    Action::Move(_) => holds_of_move(position, action, reason, &advisor),
                    _ => holds_in_fight(position, reason),
                };
                assert!(holds, "{reason:?} for {action:?} in {position:?}");
                kinds.insert(discriminant(&reason), reason);
            }
        }
    }
    assert_eq!(kinds.len(), 23, "some kind of reason is missing from {:?}", kinds.values());
}
