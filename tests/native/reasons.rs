//! A reason must hold, and speak for its choice. Each is checked here by playing the position out.

use std::collections::HashSet;
use std::mem::discriminant;

use face_a_face::work::finish;
use face_a_face::{Action, Advisor, Face, GameKind, Player, Position, Reason, Step};

use crate::support::{dice, game, play_at_random, random_start};

/// The position after `action`, with the die showing `pips` if it takes one.
fn after(position: &Position, action: Action, pips: u8) -> Position {
    let (mut after, face) = (*position, Face::new(pips).filter(|_| position.needs_die(action)));
    after.play(Step { action, face }).unwrap();
    after
}

fn has_won(position: &Position, player: Player) -> bool {
    position.outcome().and_then(|outcome| outcome.winner()) == Some(player)
}

fn holds_in_pig(position: &Position, best: Action, reason: Reason) -> bool {
    let (dice, you) = (position.dice().unwrap(), position.turn());
    let (banked, theirs, target) =
        (dice.global(you) + dice.round(you), dice.global(you.other()), dice.target().points());
    // The round score after each face, summed: more than six times the stake if rolling pays.
    let rolled: u32 =
        (1..=6).map(|pips| after(position, Action::Roll, pips).dice().unwrap().round(you)).sum();
    let pays = |stake| (stake == dice.round(you)).then(|| rolled.cmp(&(6 * stake)) as i8);
    match (best, reason) {
        (Action::Roll, Reason::NothingAtStake) => dice.round(you) == 0,
        (Action::Roll, Reason::SmallStake { stake }) => pays(stake) == Some(1),
        (Action::Roll, Reason::EvenStake { stake }) => pays(stake) == Some(0),
        (Action::Roll, Reason::RivalNeedsOnly { points }) => {
            theirs + points == target && points < 30
        }
        (Action::Roll, Reason::GoalIsNear { points }) => banked + points == target && points <= 20,
        (Action::Roll, Reason::StillBehind { points }) => points > 0 && banked + points == theirs,
        (Action::Hold, Reason::HoldingWins) => has_won(&after(position, Action::Hold, 0), you),
        (Action::Hold, Reason::LargeStake { stake }) => pays(stake) == Some(-1),
        (Action::Hold, Reason::BanksALead { points }) => points > 0 && theirs + points == banked,
        _ => false,
    }
}

fn holds_in_fight(position: &Position, best: Action, reason: Reason) -> bool {
    let (you, they) = (position.turn(), position.turn().other());
    let answered = |action| after(&after(position, action, 1), Action::Attack, 2);
    match (best, reason) {
        (Action::Attack, Reason::CanFinish { faces }) => {
            (1..=6).filter(|&pips| has_won(&after(position, Action::Attack, pips), you)).count()
                == usize::from(faces)
        }
        (Action::Attack, Reason::GuardIsUseless) => {
            let health = |&action: &Action| answered(action).arena().unwrap().health(you);
            position.actions().iter().all(|action| health(action) == health(&Action::Attack))
        }
        (Action::Defend, Reason::GuardSaves) => {
            has_won(&answered(Action::Attack), they) && !has_won(&answered(Action::Defend), they)
        }
        (Action::Defend, Reason::ReadiesRiposte) => {
            after(position, Action::Defend, 0).arena().unwrap().fight().unwrap().has_riposte(you)
        }
        _ => false,
    }
}

#[test]
fn every_reason_holds_and_speaks_for_the_best_choice() {
    let (advisor, mut kinds) = (Advisor::default(), HashSet::new());
    // Random play almost never builds a large stake.
    let bold = ["moves=666666h5555h", "moves=6662", "start=78-60&moves=6662"];
    let random = (0..120).map(|seed| play_at_random(random_start(seed), seed, 70));
    for game in random.chain(bold.map(|query| game(GameKind::Dice, query))) {
        let positions = (0..=game.entries().len()).map(|steps| game.position_after(steps));
        for position in positions.filter(|it| it.arena().is_none_or(|it| it.fight().is_some())) {
            let advice = finish(advisor.advise(position));
            // Rounding must not turn a certainty into a chance, which would be shown as 0.1%.
            for (_, prospect) in &advice.options {
                let doubt = prospect.chance().min(1.0 - prospect.chance());
                assert!(doubt == 0.0 || doubt > 1e-14, "{doubt} in {position:?}");
            }
            let Some((best, _)) = advice.best() else { continue };
            let Some(reason) = Reason::of(position, best) else { continue };
            let holds = if position.dice().is_some() { holds_in_pig } else { holds_in_fight };
            assert!(holds(position, best, reason), "{reason:?} for {best:?} in {position:?}");
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 13, "some kind of reason is never given");
}

#[test]
fn being_far_from_the_goal_is_no_reason_to_roll() {
    let reason = Reason::of(dice("6662").position(), Action::Roll);
    assert_eq!(reason, Some(Reason::EvenStake { stake: 20 }));
}
