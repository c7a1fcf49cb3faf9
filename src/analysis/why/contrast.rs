//! The facts that can tell two choices apart, and the search for one that does.

use super::sight::{edge, edge_with, first_to, is_upgrade, moves_to, safe_moves};
use crate::arena::{Cell, Position, Walk, Weapon};
use crate::work::pause;
use crate::{Action, Face, Player, dice};

/// From this stake on, one more roll loses more points on average than it gains.
const BREAK_EVEN: u32 = 20;
/// A player who needs no more than this usually wins on their next turn or the one after.
const WITHIN_A_TURN: u32 = 20;

/// True of the choice played, and false of the better one. "You" chose.
///
/// A move is *safe* if it starts no fight with the weaker weapon, and allows no attack by a weapon
/// that deals as much or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contrast {
    /// The rival is not stranded.
    MissesStranding,
    /// The rival strands you by moving to `by`.
    CanBeStranded { by: Cell },
    /// You hold the war hammer against the dagger, which deals more.
    HammerMeetsDagger,
    /// You no longer hold `weapon`.
    Drops { weapon: Weapon },
    /// You don't pick up `weapon`.
    Leaves { weapon: Weapon },
    /// The fight begins at once, on these terms.
    StartsFight { you_open: bool, yours: u8, theirs: u8 },
    /// The rival can strike first on these terms, by moving to `from`.
    Exposed { from: Cell, yours: u8, theirs: u8 },
    /// You don't strike first now, as you could have on these terms.
    MissesFirstBlow { yours: u8, theirs: u8 },
    /// The rival can take `weapon` by moving to `to`.
    RivalTakes { weapon: Weapon, to: Cell },
    /// By moving to `by`, the rival leaves you no safe move.
    Cornered { by: Cell },
    /// The rival is first to `weapon`.
    RivalIsNearer { weapon: Weapon },
    /// You aren't first to `weapon`.
    LosesRace { weapon: Weapon },
    /// You need more than `moves` moves to take `weapon`.
    TooFar { weapon: Weapon, moves: u8 },
    /// You stand on the ring that is about to flood.
    WaterComes,
    /// The rival has so many safe moves, and `instead` after the better move.
    LeavesRoom { safe: u8, instead: u8 },
    /// The rival can leave you as few as `safe` safe moves, and `instead` after the better move.
    LosesRoom { safe: u8, instead: u8 },

    /// No blow is struck, where so many faces of the die would have ended the fight: 6 with no die.
    MissesFinish { faces: u8 },
    /// The rival's plain hit would finish you.
    Unguarded,

    /// The game goes on, where holding won it.
    MissesWin,
    /// A 1 would lose `stake` points.
    Risks { stake: u32 },
    /// The turn surely goes to a rival who needs only `points`.
    HandsOver { points: u32 },
}

impl Contrast {
    /// The rival's move that this names. It is the first of the line.
    pub(super) const fn reply(self) -> Option<Cell> {
        match self {
            Self::CanBeStranded { by: cell }
            | Self::Exposed { from: cell, .. }
            | Self::RivalTakes { to: cell, .. }
            | Self::Cornered { by: cell } => Some(cell),
            _ => None,
        }
    }
}

/// Two moves of one position, and the best replies to the one that was played.
pub(super) struct Choice<'a> {
    pub start: Position,
    pub played: Walk,
    pub better: Walk,
    pub replies: &'a [Walk],
}

impl Choice<'_> {
    /// The most direct fact. The mover's chances after each move say which facts are to the point.
    pub async fn contrast(&self, worse: f64, best: f64) -> Option<Contrast> {
        let direct = (self.stranding().or_else(|| self.weapon_spoilt()))
            .or_else(|| self.fight())
            .or_else(|| self.weapon_missed());
        if direct.is_some() || !self.afters().iter().all(Position::is_moving) {
            return direct;
        }
        let (is_prey, was_hunter) = (worse < 0.5, best > 0.5);
        if let Some(trap) = self.cornered().filter(|_| is_prey) {
            return Some(trap);
        }
        let room = self.rivals_room().filter(|_| was_hunter);
        if let Some(Contrast::LeavesRoom { instead: 0, .. }) = room {
            return room;
        }
        for weapon in Weapon::ALL.into_iter().rev() {
            pause().await;
            if let Some(race) = self.race(weapon) {
                return Some(race);
            }
        }
        self.water().or(room).or_else(|| self.own_room().filter(|_| is_prey))
    }

    fn you(&self) -> Player {
        self.start.turn()
    }

    /// After the move played, and after the better one.
    fn afters(&self) -> [Position; 2] {
        [self.played, self.better].map(|walk| self.start.after(&walk))
    }

    /// What you and the rival deal.
    fn terms(&self, position: &Position) -> (u8, u8) {
        (position.damage(self.you()), position.damage(self.you().other()))
    }

    /// A best reply that has an `effect` which no reply to the better move has.
    fn reply_that<T: PartialEq>(
        &self,
        effect: impl Fn(&Position, &Walk) -> Option<T>,
    ) -> Option<(Cell, T)> {
        let [played, better] = self.afters();
        let allowed: Vec<T> =
            better.walks().iter().filter_map(|walk| effect(&better, walk)).collect();
        let mut effects = self
            .replies
            .iter()
            .filter_map(|walk| Some((walk.destination(), effect(&played, walk)?)));
        effects.find(|(_, effect)| !allowed.contains(effect))
    }

    fn stranding(&self) -> Option<Contrast> {
        let [played, better] = self.afters();
        if better.stranded().is_some() && played.stranded().is_none() {
            return Some(Contrast::MissesStranding);
        }
        let (by, _) = self.reply_that(|position, reply| position.after(reply).stranded())?;
        Some(Contrast::CanBeStranded { by })
    }

    fn is_better_armed(&self) -> bool {
        let [played, better] = self.afters();
        edge(&better, self.you()) > edge(&played, self.you())
    }

    fn weapon_spoilt(&self) -> Option<Contrast> {
        let (board, weapon) = (self.start.board(), self.better.weapon());
        let duel = (board.weapon_of(self.you().other()), self.played.weapon());
        if !self.is_better_armed() {
            None
        } else if self.start.variant().upset() == Some(duel) {
            Some(Contrast::HammerMeetsDagger)
        } else {
            (weapon == board.weapon_of(self.you())).then_some(Contrast::Drops { weapon })
        }
    }

    fn fight(&self) -> Option<Contrast> {
        let [played, better] = self.afters();
        let opening = |position: &Position| {
            position.fight().map(|_| (position.turn() == self.you(), self.terms(position)))
        };
        if let Some((you_open, (yours, theirs))) = opening(&played) {
            let differs = opening(&played) != opening(&better);
            return differs.then_some(Contrast::StartsFight { you_open, yours, theirs });
        }
        let attack = self.reply_that(|position, reply| {
            reply.makes_contact().then(|| self.terms(&position.after(reply)))
        });
        if let Some((from, (yours, theirs))) = attack {
            return Some(Contrast::Exposed { from, yours, theirs });
        }
        let (yours, theirs) = self.terms(&better);
        self.better.makes_contact().then_some(Contrast::MissesFirstBlow { yours, theirs })
    }

    fn weapon_missed(&self) -> Option<Contrast> {
        let rival = self.you().other();
        let taking = self.reply_that(|_, reply| Some(reply.weapon()).filter(|_| reply.swaps()));
        let [played, _] = self.afters();
        match taking.filter(|&(_, weapon)| is_upgrade(&played, rival, weapon)) {
            Some((to, weapon)) => Some(Contrast::RivalTakes { weapon, to }),
            None => {
                self.is_better_armed().then_some(Contrast::Leaves { weapon: self.better.weapon() })
            }
        }
    }

    fn cornered(&self) -> Option<Contrast> {
        let (by, _) = self.reply_that(|position, reply| {
            let then = position.after(reply);
            (then.is_moving() && safe_moves(&then) == 0).then_some(())
        })?;
        Some(Contrast::Cornered { by })
    }

    fn race(&self, weapon: Weapon) -> Option<Contrast> {
        let (you, rival, afters) = (self.you(), self.you().other(), self.afters());
        let [played, better] = &afters;
        let lies = |position: &Position| {
            position.board().pads.iter().flatten().any(|pad| pad.weapon == weapon)
        };
        let suits_you = is_upgrade(played, you, weapon) && edge_with(played, you, weapon) >= 0;
        let suits_rival =
            is_upgrade(played, rival, weapon) && edge_with(played, rival, weapon) >= 0;
        if !lies(played) || !(suits_you || suits_rival) {
            return None;
        }
        let [winner, instead] = afters.map(|position| first_to(&position, weapon));
        if winner == Some(rival) && instead != winner {
            return Some(Contrast::RivalIsNearer { weapon });
        } else if instead != Some(you) || !suits_you {
            return None;
        } else if winner != instead {
            return Some(Contrast::LosesRace { weapon });
        }
        let moves = moves_to(better, you, weapon).filter(|&moves| moves > 0)?;
        (moves_to(played, you, weapon)? > moves).then_some(Contrast::TooFar { weapon, moves })
    }

    fn water(&self) -> Option<Contrast> {
        let [played, better] =
            [self.played, self.better].map(|walk| self.start.floods_soon(walk.destination()));
        (played && !better).then_some(Contrast::WaterComes)
    }

    fn rivals_room(&self) -> Option<Contrast> {
        let [safe, instead] = self.afters().each_ref().map(safe_moves);
        (safe > instead).then_some(Contrast::LeavesRoom { safe, instead })
    }

    fn own_room(&self) -> Option<Contrast> {
        let [safe, instead] = self.afters().map(|position| {
            let afters = position.walks().into_iter().map(|reply| position.after(&reply));
            afters.filter(Position::is_moving).map(|then| safe_moves(&then)).min()
        });
        let (safe, instead) = (safe?, instead?);
        (safe < instead).then_some(Contrast::LosesRoom { safe, instead })
    }
}

pub(super) fn in_fight(position: &Position, played: Action, better: Action) -> Option<Contrast> {
    let (you, rival, fight) = (position.turn(), position.turn().other(), position.fight()?);
    let rolls = position.variant().rolls_attacks();
    let finishes = |face: &Face| position.blow(rolls.then_some(*face)).health == 0;
    let faces = Face::ALL.into_iter().filter(finishes).count() as u8;
    let hit = position.damage(rival);
    let guard_saves = !fight.has_riposte(rival) && (hit / 2 + 1..=hit).contains(&fight.health(you));
    match (played, better) {
        (Action::Defend, Action::Attack) if faces > 0 => Some(Contrast::MissesFinish { faces }),
        (Action::Attack, Action::Defend) if guard_saves && !fight.has_guard(you) => {
            Some(Contrast::Unguarded)
        }
        _ => None,
    }
}

pub(super) fn in_pig(
    position: &dice::Position,
    played: Action,
    better: Action,
) -> Option<Contrast> {
    let (stake, points) =
        (position.round(position.turn()), position.needed(position.turn().other()));
    match (played, better) {
        (Action::Roll, Action::Hold) if position.holding_wins() => Some(Contrast::MissesWin),
        (Action::Roll, Action::Hold) if stake >= BREAK_EVEN => Some(Contrast::Risks { stake }),
        (Action::Hold, Action::Roll) if points <= WITHIN_A_TURN && !position.holding_wins() => {
            Some(Contrast::HandsOver { points })
        }
        _ => None,
    }
}
