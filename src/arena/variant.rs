//! The rule sets. Each is one entry here, and the rest of the program asks it questions.

use std::ops::RangeInclusive;

use super::{Tide, Weapon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Classic,
    Duel,
    Tide,
}

/// Moves are counted for both players together.
struct Rulebook {
    code: &'static str,
    /// Attacks roll the die, and Defend readies a riposte. The solver then needs a bell too.
    rolls_attacks: bool,
    /// The move after which the fight begins, wherever the players stand.
    bell: Option<u32>,
    /// The move after which a draw may be called.
    draw_offer: Option<u32>,
    /// The moves after which a ring floods, from the outside in.
    floods: &'static [u32],
    dagger_against_hammer: u8,
    most_extra_health: u8,
    /// The first player's chance in a fair start.
    fair: RangeInclusive<f64>,
    /// Its moves decide enough for one of them to be set as a puzzle.
    has_puzzles: bool,
}

const CLASSIC: Rulebook = Rulebook {
    code: "classic",
    rolls_attacks: false,
    bell: None,
    draw_offer: Some(40),
    floods: &[],
    dagger_against_hammer: Weapon::Dagger.damage(),
    most_extra_health: 0,
    fair: 0.5..=0.5,
    has_puzzles: true,
};

const DUEL: Rulebook = Rulebook {
    code: "duel",
    rolls_attacks: true,
    bell: Some(20),
    draw_offer: None,
    most_extra_health: 100,
    fair: 0.38..=0.62,
    has_puzzles: false,
    ..CLASSIC
};

const TIDE: Rulebook = Rulebook {
    code: "tide",
    bell: Some(24),
    floods: &[8, 12, 16],
    dagger_against_hammer: 30,
    // This leaves out dagger against dagger, at 39.04% and 60.96%.
    fair: 0.391..=0.609,
    has_puzzles: true,
    ..DUEL
};

impl Variant {
    pub const ALL: &[Self] = &[Self::Classic, Self::Duel, Self::Tide];

    /// The one to suggest when a game stalls.
    pub const LIVELIEST: Self = Self::Tide;

    const fn book(self) -> &'static Rulebook {
        match self {
            Self::Classic => &CLASSIC,
            Self::Duel => &DUEL,
            Self::Tide => &TIDE,
        }
    }

    /// Its name in links.
    pub const fn code(self) -> &'static str {
        self.book().code
    }

    pub const fn rolls_attacks(self) -> bool {
        self.book().rolls_attacks
    }

    /// After how many moves, both players' together, the bell rings.
    pub const fn bell(self) -> Option<u32> {
        self.book().bell
    }

    pub const fn has_tide(self) -> bool {
        !self.book().floods.is_empty()
    }

    pub const fn has_puzzles(self) -> bool {
        self.book().has_puzzles
    }

    /// The moves after which a ring floods, both players' together.
    pub const fn floods(self) -> &'static [u32] {
        self.book().floods
    }

    pub const fn most_extra_health(self) -> u8 {
        self.book().most_extra_health
    }

    /// What `weapon` deals to the holder of `against`, before any guard or die. Always even.
    pub const fn damage(self, weapon: Weapon, against: Weapon) -> u8 {
        match (weapon, against) {
            (Weapon::Dagger, Weapon::Hammer) => self.book().dagger_against_hammer,
            _ => weapon.damage(),
        }
    }

    /// A weapon that deals more than usual, and the one that it does so against.
    pub fn upset(self) -> Option<(Weapon, Weapon)> {
        let mut pairs =
            Weapon::ALL.into_iter().flat_map(|one| Weapon::ALL.map(|other| (one, other)));
        pairs.find(|&(weapon, against)| self.damage(weapon, against) != weapon.damage())
    }

    /// At the bell the player who would deal less acts first, and on a tie the one who moved second.
    pub(crate) const fn second_mover_opens(self, seconds: Weapon, firsts: Weapon) -> bool {
        self.damage(seconds, firsts) <= self.damage(firsts, seconds)
    }

    pub(crate) const fn draw_offer(self) -> Option<u32> {
        self.book().draw_offer
    }

    pub(crate) fn tide_after(self, plies: u32) -> Tide {
        Tide::rings(self.book().floods.iter().filter(|&&flood| flood <= plies).count() as u8)
    }

    pub(crate) fn next_flood_after(self, plies: u32) -> Option<u32> {
        self.book().floods.iter().copied().find(|&flood| flood > plies)
    }

    pub(crate) const fn fair_chances(self) -> &'static RangeInclusive<f64> {
        &self.book().fair
    }
}
