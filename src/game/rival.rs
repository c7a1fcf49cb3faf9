//! The computer's characters. Each is one entry here; its words are in the app's `text`, and its
//! face and hat in art/, under its code.

use serde::{Deserialize, Serialize};

use super::GameKind;
use crate::arena::{Map, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Perfect,
    Hare,
    Tortoise,
    Chameleon,
    Ram,
    Magpie,
    Crab,
    Shark,
}

/// How a rival plays Pig. Each holds as soon as that wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PigStyle {
    NeverHold,
    Whim,
    HoldAtTen,
    HoldAtTwenty,
    KeepPace,
    Best,
}

/// How a rival plays in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArenaStyle {
    Charge,
    Collect,
    GrabAndCharge,
    WantHammer,
    LookAhead,
    Bite,
    Best,
}

/// A rival's own ground in the arena. The map is fair under those rules when player 1 starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lair {
    pub variant: Variant,
    pub map: Map,
}

struct Character {
    code: &'static str,
    pig: Option<PigStyle>,
    arena: Option<(ArenaStyle, Variant, [&'static str; 10])>,
}

impl Level {
    pub const CAST: [Self; 10] = [
        Self::Easy,
        Self::Normal,
        Self::Perfect,
        Self::Hare,
        Self::Tortoise,
        Self::Chameleon,
        Self::Ram,
        Self::Magpie,
        Self::Crab,
        Self::Shark,
    ];

    /// They play both games, under any rules and on any map. Weakest first.
    pub const ROBOTS: [Self; 3] = [Self::Easy, Self::Normal, Self::Perfect];

    /// Those who play that game, weakest first.
    pub const fn trail(kind: GameKind) -> &'static [Self] {
        use Level::*;
        match kind {
            GameKind::Dice => &[Hare, Easy, Tortoise, Normal, Chameleon, Perfect],
            GameKind::Arena => &[Ram, Easy, Magpie, Crab, Normal, Shark, Perfect],
        }
    }

    #[rustfmt::skip]
    const fn character(self) -> Character {
        use {ArenaStyle as Arena, PigStyle as Pig, Variant::{Classic, Tide}};
        match self {
            Self::Hare => Character { code: "hare", pig: Some(Pig::NeverHold), arena: None },
            Self::Tortoise => Character { code: "tortoise", pig: Some(Pig::HoldAtTen), arena: None },
            Self::Chameleon => Character { code: "chameleon", pig: Some(Pig::KeepPace), arena: None },
            // A wall to run round, which leaves time to pick up a weapon.
            Self::Ram => Character { code: "ram", pig: None, arena: Some((Arena::Charge, Classic, [
                "ooooooocoo",
                "oooooo2aoo",
                "oooooooooo",
                "oooooooooo",
                "ooxxxxxxoo",
                "ooxooooxoo",
                "oooooooooo",
                "oooooooooo",
                "oob1oooooo",
                "oodooooooo",
            ])) },
            // A nest, with the weapons round it.
            Self::Magpie => Character { code: "magpie", pig: None, arena: Some((Arena::Collect, Classic, [
                "ooooooooo2",
                "oooooodooo",
                "oxoooooooo",
                "oooxooxoao",
                "oooxooxooo",
                "oooxooxooo",
                "oboooxxooo",
                "oooooooxoo",
                "ooocoooooo",
                "1ooooooooo",
            ])) },
            // A yard with four pillars.
            Self::Easy => Character { code: "easy", pig: Some(Pig::Whim), arena: Some((Arena::GrabAndCharge, Classic, [
                "oooooooooo",
                "ooooocoo2o",
                "ooxxooxxoo",
                "ooxooooxoo",
                "oooooaoooo",
                "oooobooooo",
                "ooxooooxoo",
                "ooxxooxxoo",
                "o1oodooooo",
                "oooooooooo",
            ])) },
            // Two claws, with the hammer between them.
            Self::Crab => Character { code: "crab", pig: None, arena: Some((Arena::WantHammer, Tide, [
                "oooooooooo",
                "oooooooo2o",
                "ooxxooxxoo",
                "ooxoodoxoo",
                "ooxooooxoo",
                "ooooaooooo",
                "oooooooboo",
                "ooocoooooo",
                "o1oxooxooo",
                "oooooooooo",
            ])) },
            // A fort with four gates.
            Self::Normal => Character { code: "normal", pig: Some(Pig::HoldAtTwenty), arena: Some((Arena::LookAhead, Tide, [
                "oooooooooo",
                "oooooooo2o",
                "ooxxooxxoo",
                "ooxoooaxoo",
                "oooocooooo",
                "ooooodoooo",
                "ooxboooxoo",
                "ooxxooxxoo",
                "o1oooooooo",
                "oooooooooo",
            ])) },
            // Two rows of teeth.
            Self::Shark => Character { code: "shark", pig: None, arena: Some((Arena::Bite, Tide, [
                "ooooooooxo",
                "oxoxooxoxo",
                "oooxooxooo",
                "ooooaoooo2",
                "oocooooooo",
                "ooooooodoo",
                "1ooooboooo",
                "oooxooxooo",
                "oxoxooxoxo",
                "oooooooooo",
            ])) },
            // A ring of standing stones.
            Self::Perfect => Character { code: "perfect", pig: Some(Pig::Best), arena: Some((Arena::Best, Tide, [
                "oooooooooo",
                "oooxooxo2o",
                "ooxooooooo",
                "oxoaooooxo",
                "ooooocoooo",
                "oooodooooo",
                "oxooooboxo",
                "oooooooooo",
                "o1oxooxooo",
                "oooooooooo",
            ])) },
        }
    }

    /// Its name in links, in saves and in art/.
    pub const fn code(self) -> &'static str {
        self.character().code
    }

    pub fn plays(self, kind: GameKind) -> bool {
        match kind {
            GameKind::Dice => self.character().pig.is_some(),
            GameKind::Arena => self.character().arena.is_some(),
        }
    }

    pub fn is_robot(self) -> bool {
        Self::ROBOTS.contains(&self)
    }

    /// Where it is met on the arena's trail.
    pub fn lair(self) -> Option<Lair> {
        let (_, variant, rows) = self.character().arena?;
        Some(Lair { variant, map: Map::parse(&rows.join("-")).expect("a test reads every lair") })
    }

    /// Where every new game against it is played. The robots have none: they go anywhere.
    pub fn own_ground(self) -> Option<Lair> {
        self.lair().filter(|_| !self.is_robot())
    }

    /// The rules of [`Self::own_ground`].
    pub fn own_variant(self) -> Option<Variant> {
        self.own_ground().map(|lair| lair.variant)
    }

    /// The query of the link that starts its game on that trail.
    pub fn challenge(self, kind: GameKind) -> String {
        let code = self.code();
        match self.lair().filter(|_| kind == GameKind::Arena && self.is_robot()) {
            Some(Lair { variant, map }) => format!("rules={}&map={map}&vs={code}", variant.code()),
            None => format!("vs={code}"),
        }
    }

    /// The next one up. A robot's is a robot, so that the rules and the map needn't change.
    pub fn stronger(self, kind: GameKind) -> Option<Self> {
        self.ladder(kind).iter().copied().skip_while(|&level| level != self).nth(1)
    }

    /// Likewise, the next one down.
    pub fn weaker(self, kind: GameKind) -> Option<Self> {
        self.ladder(kind).iter().copied().rev().skip_while(|&level| level != self).nth(1)
    }

    fn ladder(self, kind: GameKind) -> &'static [Self] {
        if self.is_robot() { &Self::ROBOTS } else { Self::trail(kind) }
    }

    /// Only an edited save can seat a rival at a game that it doesn't play. It then plays as Easy.
    pub(crate) fn pig_style(self) -> PigStyle {
        self.character().pig.unwrap_or(PigStyle::Whim)
    }

    /// Likewise.
    pub(crate) fn arena_style(self) -> ArenaStyle {
        self.character().arena.map_or(ArenaStyle::GrabAndCharge, |(style, ..)| style)
    }
}
