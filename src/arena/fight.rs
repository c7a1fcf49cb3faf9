//! The fight to the death: health, guards and ripostes.

use crate::{ByPlayer, Face, Illegal, Player};

/// How many times the weapon's damage a blow carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Miss = 0,
    Hit = 1,
    Double = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub force: Force,
    pub riposte: bool,
    /// A guard took half of it.
    pub halved: bool,
    pub damage: u8,
    /// What the target has left.
    pub health: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fight {
    health: ByPlayer<u8>,
    guard: ByPlayer<bool>,
    riposte: ByPlayer<bool>,
}

impl Fight {
    /// Without a head start.
    pub const FULL_HEALTH: u8 = 100;

    pub(crate) const fn fresh(health: ByPlayer<u8>) -> Self {
        Self { health, guard: ByPlayer([false; 2]), riposte: ByPlayer([false; 2]) }
    }

    pub fn health(&self, player: Player) -> u8 {
        self.health[player]
    }

    pub fn has_guard(&self, player: Player) -> bool {
        self.guard[player]
    }

    pub fn has_riposte(&self, player: Player) -> bool {
        self.riposte[player]
    }

    pub(crate) fn check_defend(&self, player: Player) -> Result<(), Illegal> {
        if self.riposte[player] {
            Err(Illegal::MustRiposte)
        } else if self.guard[player] {
            Err(Illegal::GuardAlreadyUp)
        } else {
            Ok(())
        }
    }

    pub(crate) fn defend(&mut self, player: Player, readies_riposte: bool) {
        self.guard[player] = true;
        self.riposte[player] = readies_riposte;
    }

    /// `strength` is the damage of a plain hit. Classic attacks roll no die: they have no `face`.
    pub(crate) fn attack(&mut self, attacker: Player, strength: u8, face: Option<Face>) -> Blow {
        let target = attacker.other();
        let riposte = std::mem::take(&mut self.riposte[attacker]);
        let guarded = std::mem::take(&mut self.guard[target]);
        let force = match (face.map(Face::pips), riposte) {
            (Some(1), false) => Force::Miss,
            (Some(6), false) | (Some(4..), true) => Force::Double,
            _ => Force::Hit,
        };
        let halved = guarded && !riposte && force != Force::Miss;
        let damage = strength * force as u8 / if halved { 2 } else { 1 };
        self.health[target] = self.health[target].saturating_sub(damage);
        Blow { force, riposte, halved, damage, health: self.health[target] }
    }
}
