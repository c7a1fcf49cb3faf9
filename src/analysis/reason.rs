//! Why an action is worth what the solvers say: one fact about the position that a player can check.

use crate::arena::solver::Verdict;
use crate::arena::{self, Cell, Walk, Weapon};
use crate::{Action, Advisor, Face, Position, Prospect, dice};

/// From this stake on, one more roll loses more points on average than it gains.
const BREAK_EVEN: u32 = 20;
/// A player who needs no more than this usually wins on their next turn or the one after.
const WITHIN_A_TURN: u32 = 20;

/// "You" is the player to move. Each is true of the position and action that it was given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    HoldingWins,
    NothingAtStake,
    /// Rolling gains more than it risks, on average.
    SmallStake {
        stake: u32,
    },
    /// Rolling gains no more than it risks, on average.
    LargeStake {
        stake: u32,
    },
    TheyNeedOnly {
        points: u32,
    },
    /// What you would still need after holding.
    YouNeedOnly {
        points: u32,
    },
    /// By how much you would trail after holding.
    StillBehind {
        points: u32,
    },
    /// By how much you would lead after holding.
    BanksALead {
        points: u32,
    },

    YouStrikeFirst {
        yours: u8,
        theirs: u8,
    },
    BellRings {
        you_open: bool,
        yours: u8,
        theirs: u8,
    },
    StrandsThem,
    RisksStranding,
    /// They can start the fight by moving to `from`, and would be the favourite.
    TheyStrikeFirst {
        from: Cell,
    },
    /// They can start the fight, but never as the favourite.
    TheirAttackFails,
    /// By moving to `at`, they come to hold a weapon that deals more than yours.
    TheyReach {
        weapon: Weapon,
        at: Cell,
    },
    /// It deals more to them than the one that you leave.
    YouTake {
        weapon: Weapon,
    },
    /// You can force a winning fight within so many moves, this one included.
    ForcesFight {
        moves: u16,
    },
    /// They can force a winning fight within so many moves.
    Cornered {
        moves: u16,
    },
    OutOfReach,

    /// So many faces of the die would end the fight.
    CanFinish {
        faces: u8,
    },
    /// The plain hits that each needs.
    Race {
        yours: u8,
        theirs: u8,
    },
    /// With your guard up, their plain hit can't finish you. Without it, it would.
    GuardSaves,
    ReadiesRiposte,
}

impl Reason {
    /// The cell of the opponent's reply that this warns of.
    pub const fn threat(self) -> Option<Cell> {
        match self {
            Self::TheyStrikeFirst { from: cell } | Self::TheyReach { at: cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// Whether this is as true of one move of `position` as of any other, and so is no reason to
    /// choose any. `judged` gives each move's own prospect and reason.
    pub fn is_true_of_every_move(
        self,
        position: &arena::Position,
        judged: impl Fn(Action) -> Option<(Prospect, Self)>,
    ) -> bool {
        position.walks().iter().all(|walk| {
            judged(Action::Move(walk.destination()))
                .is_some_and(|(prospect, own)| self.fits(position, walk, prospect, own))
        })
    }

    /// A move is given one reason, its `own`, though others may be true of it too.
    fn fits(self, position: &arena::Position, walk: &Walk, prospect: Prospect, own: Self) -> bool {
        let after = position.after(walk);
        let replies = after.walks();
        match (self, prospect) {
            (Self::OutOfReach, _) => after.is_moving() && !replies.iter().any(Walk::makes_contact),
            (Self::TheirAttackFails, _) => {
                after.is_moving() && !matches!(own, Self::TheyStrikeFirst { .. })
            }
            (Self::TheyStrikeFirst { from }, _) => {
                after.walk_to(from).is_some_and(|reply| reply.makes_contact())
            }
            (Self::TheyReach { weapon, .. }, _) => {
                replies.iter().any(|reply| reply.weapon() == weapon)
            }
            (Self::YouTake { weapon }, _) => walk.weapon() == weapon,
            (Self::ForcesFight { moves }, Prospect::Forced(Verdict::Win(plies))) => {
                plies.div_ceil(2) == moves
            }
            (Self::Cornered { moves }, Prospect::Forced(Verdict::Loss(plies))) => {
                plies / 2 == moves
            }
            _ => self == own,
        }
    }
}

impl Advisor {
    /// The reason for one of the options that [`Self::advise`] gave for `position`.
    pub async fn explain(&self, position: &Position, action: Action, prospect: Prospect) -> Reason {
        let arena = match position {
            Position::Dice(dice) => return in_pig(dice, action),
            Position::Arena(arena) => arena,
        };
        let walks = arena.walks();
        match walks.iter().find(|walk| Action::Move(walk.destination()) == action) {
            Some(walk) => of_move(arena, walk, prospect, &self.fight_odds(arena.variant()).await),
            None => in_fight(arena, action),
        }
    }
}

fn in_pig(position: &dice::Position, action: Action) -> Reason {
    let (you, they) = (position.turn(), position.turn().other());
    let stake = position.round(you);
    let (yours, theirs) = (position.needed(you).saturating_sub(stake), position.needed(they));
    match action {
        _ if yours == 0 => Reason::HoldingWins,
        _ if stake == 0 => Reason::NothingAtStake,
        Action::Roll if theirs <= WITHIN_A_TURN => Reason::TheyNeedOnly { points: theirs },
        Action::Roll if stake < BREAK_EVEN => Reason::SmallStake { stake },
        Action::Roll if yours > theirs => Reason::StillBehind { points: yours - theirs },
        Action::Hold if stake >= BREAK_EVEN => Reason::LargeStake { stake },
        Action::Hold if yours < theirs => Reason::BanksALead { points: theirs - yours },
        _ => Reason::YouNeedOnly { points: yours },
    }
}

fn of_move(
    position: &arena::Position,
    walk: &Walk,
    prospect: Prospect,
    odds: &dyn Fn(&arena::Position, crate::Player) -> f64,
) -> Reason {
    let (you, they, after) = (position.turn(), position.turn().other(), position.after(walk));
    let (yours, theirs) = (after.damage(you), after.damage(they));
    if walk.makes_contact() {
        return Reason::YouStrikeFirst { yours, theirs };
    } else if after.fight().is_some() {
        return Reason::BellRings { you_open: after.turn() == you, yours, theirs };
    } else if after.stranded().is_some() {
        return Reason::StrandsThem;
    } else if position.risks_stranding(walk) {
        return Reason::RisksStranding;
    }
    let replies = after.walks();
    let attack =
        replies.iter().find(|reply| reply.makes_contact() && odds(&after.after(reply), they) > 0.5);
    let outguns = |reply: &&Walk| {
        let then = after.after(reply);
        then.damage(they) > then.damage(you).max(theirs)
    };
    let errand = replies.iter().filter(outguns).max_by_key(|reply| after.after(reply).damage(they));
    match (attack, errand.filter(|_| prospect.chance() < 0.5), prospect) {
        (Some(attack), ..) => Reason::TheyStrikeFirst { from: attack.destination() },
        (_, Some(errand), _) => {
            Reason::TheyReach { weapon: errand.weapon(), at: errand.destination() }
        }
        (.., Prospect::Forced(Verdict::Loss(plies))) => Reason::Cornered { moves: plies / 2 },
        _ if yours > position.damage(you) => Reason::YouTake { weapon: walk.weapon() },
        (.., Prospect::Forced(Verdict::Win(plies))) => {
            Reason::ForcesFight { moves: plies.div_ceil(2) }
        }
        _ if replies.iter().any(Walk::makes_contact) => Reason::TheirAttackFails,
        _ => Reason::OutOfReach,
    }
}

fn in_fight(position: &arena::Position, action: Action) -> Reason {
    let (you, they) = (position.turn(), position.turn().other());
    let race =
        Reason::Race { yours: position.hits_needed(you), theirs: position.hits_needed(they) };
    if !position.variant().rolls_attacks() {
        return race;
    }
    if action == Action::Defend {
        let (health, hit) = (position.health(you), position.damage(they));
        let is_riposte = position.fight().is_some_and(|fight| fight.has_riposte(they));
        let saves = !is_riposte && (hit / 2 + 1..=hit).contains(&health);
        return if saves { Reason::GuardSaves } else { Reason::ReadiesRiposte };
    }
    match Face::ALL.into_iter().filter(|&face| position.blow(Some(face)).health == 0).count() {
        0 => race,
        faces => Reason::CanFinish { faces: faces as u8 },
    }
}
