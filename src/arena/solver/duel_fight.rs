//! The exact chances in a Dice duel fight.

use std::cell::Cell;

use crate::arena::{Fight, Position, RuleSet, Weapon};
use crate::work::pause;
use crate::{Action, ByPlayer, Face, Player};

/// Every blow is a whole number of half-hits, and a dagger's is the smallest: 20 to kill.
const HEALTH_STEPS: usize = 21;
const STANCES: usize = 4;
const SIDES: usize = Weapon::ALL.len() * HEALTH_STEPS * STANCES;
const UNKNOWN: f64 = -1.0;

/// The chance of the player to act, for every pair of weapons and state of a fight.
pub struct DuelFights {
    known: Vec<Cell<f64>>,
}

#[derive(Clone, Copy)]
struct Turn {
    fight: Fight,
    held: ByPlayer<Weapon>,
    player: Player,
}

impl Turn {
    fn passed(self) -> Self {
        Self { player: self.player.other(), ..self }
    }

    fn index(&self) -> usize {
        let side = |player: Player| {
            let weapon = self.held[player.other()];
            let half_hits = usize::from(self.fight.health(player).div_ceil(weapon.damage() / 2));
            let stance = usize::from(self.fight.has_guard(player)) * 2
                + usize::from(self.fight.has_riposte(player));
            (weapon as usize * HEALTH_STEPS + half_hits) * STANCES + stance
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

    /// The chance of the player who acts first in a fresh fight.
    pub fn first_striker_chance(&self, striker: Weapon, target: Weapon) -> f64 {
        self.chance(Turn {
            fight: Fight::FRESH,
            held: ByPlayer([striker, target]),
            player: Player::One,
        })
    }

    /// The chance of the player to act if they choose `action`, Attack or Defend.
    pub(crate) fn chance_of(&self, position: &Position, fight: Fight, action: Action) -> f64 {
        let turn = Turn { fight, held: position.board().held, player: position.turn() };
        if action == Action::Defend {
            self.defending(turn)
        } else {
            self.attacking(turn, &Face::ALL)
        }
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
            let blow = next.fight.attack(turn.player, turn.held[turn.player], Some(face));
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
        next.fight.defend(turn.player, RuleSet::Duel);
        1.0 - self.chance(next)
    }
}
