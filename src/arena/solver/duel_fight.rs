//! The exact chances in a fight with the die.

use std::cell::Cell;

use crate::arena::{Fight, Position, Weapon};
use crate::work::pause;
use crate::{ByPlayer, Face, Player};

/// Every blow is a whole number of half-hits. A dagger's is the smallest: 40 take the most health.
const HEALTH_STEPS: usize = 41;
const STANCES: usize = 4;
const SIDES: usize = HEALTH_STEPS * STANCES;
const UNKNOWN: f64 = -1.0;

/// The chance of the player to act, in any state of a fight. Each is worked out when first asked for.
pub struct DuelFights {
    /// Health is counted in the opponent's half-hits, so one table serves every pair of weapons.
    known: Vec<Cell<f64>>,
}

#[derive(Clone, Copy)]
struct Turn {
    fight: Fight,
    /// What each player's plain hit deals.
    strength: ByPlayer<u8>,
    player: Player,
}

impl Turn {
    fn passed(self) -> Self {
        Self { player: self.player.other(), ..self }
    }

    fn index(&self) -> usize {
        let side = |player: Player| {
            let half_hits =
                usize::from(self.fight.health(player).div_ceil(self.strength[player.other()] / 2));
            let stance = usize::from(self.fight.has_guard(player)) * 2
                + usize::from(self.fight.has_riposte(player));
            half_hits * STANCES + stance
        };
        side(self.player) * SIDES + side(self.player.other())
    }

    /// With no guard or riposte on either side, two misses lead back here: the fight's only circle.
    fn is_neutral(&self) -> bool {
        let has_stance = |player| self.fight.has_guard(player) || self.fight.has_riposte(player);
        !has_stance(Player::One) && !has_stance(Player::Two)
    }
}

impl DuelFights {
    pub async fn solve() -> Self {
        let fights = Self { known: vec![Cell::new(UNKNOWN); SIDES * SIDES] };
        for striker in Weapon::ALL {
            for target in Weapon::ALL {
                fights.first_striker_chance(striker, target);
                pause().await;
            }
        }
        fights
    }

    /// The chance of the player who acts first in a fresh Dice duel fight, with no head start.
    pub fn first_striker_chance(&self, striker: Weapon, target: Weapon) -> f64 {
        let fight = Fight::fresh(ByPlayer([Fight::FULL_HEALTH; 2]));
        let strength = ByPlayer([striker, target].map(Weapon::damage));
        self.chance(Turn { fight, strength, player: Player::One })
    }

    /// The chance of `striker`, acting first in the fight of `position`, were these weapons in hand.
    pub(crate) fn opening(
        &self,
        position: &Position,
        striker: Player,
        held: ByPlayer<Weapon>,
    ) -> f64 {
        let damage = |player: Player| position.variant().damage(held[player], held[player.other()]);
        let strength = ByPlayer::from_fn(damage);
        self.chance(Turn { fight: position.fight_or_fresh(), strength, player: striker })
    }

    /// The chance of the player to act if they defend, or else if they attack.
    pub(crate) fn chance_of(&self, position: &Position, fight: Fight, defends: bool) -> f64 {
        let strength = ByPlayer::from_fn(|player| position.damage(player));
        let turn = Turn { fight, strength, player: position.turn() };
        if defends { self.defending(turn) } else { self.attacking(turn, &Face::ALL) }
    }

    fn chance(&self, turn: Turn) -> f64 {
        let known = &self.known[turn.index()];
        if known.get() == UNKNOWN {
            known.set(if turn.is_neutral() {
                self.neutral(turn)
            } else {
                self.attacking(turn, &Face::ALL).max(self.defending(turn))
            });
        }
        known.get()
    }

    fn neutral(&self, turn: Turn) -> f64 {
        let choices = |turn| (self.attacking(turn, &Face::ALL[1..]), self.defending(turn));
        let best = |(hitting, defending): (f64, f64), others_chance: f64| {
            defending.max(hitting + (1.0 - others_chance) / 6.0)
        };
        let (mine, theirs) = (choices(turn), choices(turn.passed()));
        // Each lap of the circle divides the error by 36, so twelve exhaust an f64.
        (0..12).fold(0.5, |chance, _| best(mine, best(theirs, chance)))
    }

    /// The share of the attacker's chance that comes from these faces.
    fn attacking(&self, turn: Turn, faces: &[Face]) -> f64 {
        let mut total = 0.0;
        for &face in faces {
            let mut next = turn.passed();
            let blow = next.fight.attack(turn.player, turn.strength[turn.player], Some(face));
            total += if blow.health == 0 { 1.0 } else { 1.0 - self.chance(next) };
        }
        total / 6.0
    }

    /// 0 where Defend is unavailable.
    fn defending(&self, turn: Turn) -> f64 {
        if turn.fight.check_defend(turn.player).is_err() {
            return 0.0;
        }
        let mut next = turn.passed();
        next.fight.defend(turn.player, true);
        1.0 - self.chance(next)
    }
}
