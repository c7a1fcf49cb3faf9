//! Who sits at a game.

use face_a_face::{ByPlayer, Computer, Level, Name, Player};
use serde::{Deserialize, Deserializer, Serialize};

use super::Id;

/// Whoever sits on one side of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    /// By the id that they had then. [`super::Identities`] says who that is now.
    Person(Id),
    Computer(Level),
    /// A name that came with a link, and that nobody on the device has.
    Visitor(#[serde(deserialize_with = "name_of_any_length")] Name),
}

fn name_of_any_length<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
    String::deserialize(deserializer).map(|written| Name::shortened(&written))
}

pub type Sides = ByPlayer<Who>;

impl Who {
    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Person(_) | Self::Visitor(_) => None,
        }
    }

    pub const fn person(&self) -> Option<Id> {
        match self {
            Self::Person(id) => Some(*id),
            Self::Computer(_) | Self::Visitor(_) => None,
        }
    }

    pub const fn is_visitor(&self) -> bool {
        matches!(self, Self::Visitor(_))
    }

    /// Where the computer is among `sides`, if anywhere.
    pub fn computer_among(sides: &Sides) -> Option<Computer> {
        Player::BOTH
            .into_iter()
            .find_map(|seat| Some(Computer { level: sides[seat].level()?, seat }))
    }

    pub fn visitor_among(sides: &Sides) -> bool {
        sides.0.iter().any(Self::is_visitor)
    }

    /// Their ids, the lower first, if they are two.
    pub(super) fn two_people(both: [&Self; 2]) -> Option<[Id; 2]> {
        let (one, other) = (both[0].person()?, both[1].person()?);
        (one != other).then_some([one.min(other), one.max(other)])
    }

    /// An order for breaking a tie between two copies of one fact, the same way on every device.
    pub(super) fn parties(sides: &Sides) -> [Party; 2] {
        sides.0.each_ref().map(Self::party)
    }

    pub(super) const fn party(&self) -> Party {
        match self {
            Self::Person(id) => Party::Person(*id),
            Self::Computer(_) => Party::Computer,
            Self::Visitor(_) => Party::Visitor,
        }
    }
}

/// Half of a [`Pair`]. The computer's levels count as one, and so do all visitors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Party {
    Person(Id),
    Computer,
    Visitor,
}

/// Two who have a game and habits of their own, whichever seats they take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair(Party, Party);

impl Pair {
    /// By the ids as they are written. [`super::Identities::pair`] sees through joins.
    pub(super) fn as_written(sides: &Sides) -> Self {
        let [one, other] = Who::parties(sides);
        Self(one.min(other), one.max(other))
    }
}
