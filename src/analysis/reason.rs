//! Why a choice is the best one in Pig or in a fight with the die. For moves, see [`super::why`].

use crate::{Action, Face, Position, arena, dice};

/// At this stake, one more roll loses as many points on average as it gains.
const BREAK_EVEN: u32 = 20;
/// A player who needs no more than this has a good chance of winning in one turn.
const WITHIN_A_TURN: u32 = 29;

/// Each is true of its position, and speaks for the choice that it was given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    // To roll
    NothingAtStake,
    /// A roll gains more than it loses, on average.
    SmallStake {
        stake: u32,
    },
    /// A roll gains as much as it loses.
    EvenStake {
        stake: u32,
    },
    RivalNeedsOnly {
        points: u32,
    },
    /// So few points are still needed that this turn may win.
    GoalIsNear {
        points: u32,
    },
    /// Holding would leave the mover behind by so many.
    StillBehind {
        points: u32,
    },

    // To hold
    HoldingWins,
    /// A roll loses more than it gains, on average.
    LargeStake {
        stake: u32,
    },
    BanksALead {
        points: u32,
    },

    // To attack
    /// So many faces of the die would end the fight.
    CanFinish {
        faces: u8,
    },
    /// The rival's riposte would ignore a guard.
    GuardIsUseless,

    // To defend
    /// With a guard, the rival's plain hit can't finish the mover. Without one, it would.
    GuardSaves,
    ReadiesRiposte,
}

impl Reason {
    /// What speaks for `best`, the solver's choice. `None` where no simple fact does.
    pub fn of(position: &Position, best: Action) -> Option<Self> {
        match position {
            Position::Dice(dice) => in_pig(dice, best),
            Position::Arena(arena) if arena.variant().rolls_attacks() => in_fight(arena, best),
            Position::Arena(_) => None,
        }
    }
}

fn in_pig(position: &dice::Position, best: Action) -> Option<Reason> {
    let mover = position.turn();
    let stake = position.round(mover);
    let yours = position.needed(mover).saturating_sub(stake);
    let theirs = position.needed(mover.other());
    Some(match best {
        Action::Hold if yours == 0 => Reason::HoldingWins,
        Action::Hold if stake > BREAK_EVEN => Reason::LargeStake { stake },
        Action::Hold if yours < theirs => Reason::BanksALead { points: theirs - yours },
        Action::Roll if stake == 0 => Reason::NothingAtStake,
        Action::Roll if stake < BREAK_EVEN && theirs > WITHIN_A_TURN / 2 => {
            Reason::SmallStake { stake }
        }
        Action::Roll if theirs <= WITHIN_A_TURN => Reason::RivalNeedsOnly { points: theirs },
        Action::Roll if yours > theirs => Reason::StillBehind { points: yours - theirs },
        Action::Roll if (1..=BREAK_EVEN).contains(&yours) => Reason::GoalIsNear { points: yours },
        Action::Roll if stake == BREAK_EVEN => Reason::EvenStake { stake },
        _ => return None,
    })
}

fn in_fight(position: &arena::Position, best: Action) -> Option<Reason> {
    let (mover, rival) = (position.turn(), position.turn().other());
    let faces_riposte = position.fight()?.has_riposte(rival);
    let finishes = |face: &Face| position.blow(Some(*face)).health == 0;
    let faces = Face::ALL.into_iter().filter(finishes).count() as u8;
    let hit = position.damage(rival);
    let guard_saves = !faces_riposte && (hit / 2 + 1..=hit).contains(&position.health(mover));
    Some(match best {
        Action::Attack if faces > 0 => Reason::CanFinish { faces },
        Action::Attack if faces_riposte => Reason::GuardIsUseless,
        Action::Defend if guard_saves => Reason::GuardSaves,
        Action::Defend => Reason::ReadiesRiposte,
        _ => return None,
    })
}
