//! People as the players see them, worked out from the roster's entries.

use std::sync::Arc;

use face_a_face::Name;
use serde::{Deserialize, Serialize};

use super::{Identities, PersonFacts};
use crate::scorebook::{Id, Sides, Who};

pub const MAX_PEOPLE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Avatar {
    Fox,
    Owl,
    Bear,
    Frog,
    Cat,
    Rabbit,
    Pig,
    Penguin,
    Lion,
    Panda,
    Mouse,
    Chick,
}

impl Avatar {
    pub const ALL: [Self; MAX_PEOPLE] = {
        use Avatar::*;
        [Fox, Owl, Bear, Frog, Cat, Rabbit, Pig, Penguin, Lion, Panda, Mouse, Chick]
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: Id,
    /// Blank for a guest, who goes by their number: "Player 3".
    pub name: Name,
    pub number: usize,
    pub avatar: Avatar,
    /// Or left without a place by an import. Their past games can still be read.
    pub removed: bool,
}

impl Person {
    /// A guest goes by their number, in either language.
    pub fn goes_by(&self, name: &Name) -> bool {
        let numbered = |word| Name::new(&format!("{word} {}", self.number));
        if self.name.is_blank() {
            ["Player", "Joueur"].into_iter().flat_map(numbered).any(|guest| guest.reads_like(name))
        } else {
            self.name.reads_like(name)
        }
    }
}

/// Everyone once, in an order that is the same on every device. Cheap to clone and to compare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    all: Arc<Vec<Person>>,
    identities: Arc<Identities>,
}

impl People {
    /// `wholes` has one entry for each person.
    pub(super) fn new(wholes: Vec<PersonFacts>, identities: &Identities) -> Self {
        let mut all: Vec<Person> = Vec::new();
        for PersonFacts { id, number, name, avatar, removed } in wholes {
            let place = all.partition_point(|other| (other.number, other.id) < (number, id));
            let name = Name::shortened(&name.value);
            all.insert(
                place,
                Person { id, name, number, avatar: avatar.value, removed: removed.value },
            );
        }
        let present = all.iter_mut().filter(|person| !person.removed);
        present.skip(MAX_PEOPLE).for_each(|person| person.removed = true);
        // Two devices may each have had a guest of the same number.
        let mut last_guest: usize = 0;
        for guest in all.iter_mut().filter(|person| person.name.is_blank() && !person.removed) {
            guest.number = guest.number.max(last_guest.saturating_add(1));
            last_guest = guest.number;
        }
        Self { all: Arc::new(all), identities: Arc::new(identities.clone()) }
    }

    pub fn identities(&self) -> &Identities {
        &self.identities
    }

    pub fn all(&self) -> &[Person] {
        &self.all
    }

    /// Those who aren't removed.
    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.all.iter().filter(|person| !person.removed)
    }

    /// By any id that they have had.
    pub fn get(&self, id: Id) -> Option<&Person> {
        let id = self.identities.of(id);
        self.all.iter().find(|person| person.id == id)
    }

    pub fn named(&self, name: &Name) -> Option<&Person> {
        self.present().find(|person| person.goes_by(name))
    }

    /// The computer and visitors always are.
    pub fn is_here(&self, who: &Who) -> bool {
        who.person().is_none_or(|id| self.get(id).is_some_and(|person| !person.removed))
    }

    /// Whether they can play each other: both are here, and they are two, as visitors always are.
    pub fn can_seat(&self, sides: &Sides) -> bool {
        let [one, other] = self.identities.sides(sides).0;
        (one != other || one.is_visitor()) && self.is_here(&one) && self.is_here(&other)
    }

    pub fn is_full(&self) -> bool {
        self.present().count() >= MAX_PEOPLE
    }

    pub fn free_avatar(&self) -> Option<Avatar> {
        Avatar::ALL.into_iter().find(|&avatar| self.present().all(|person| person.avatar != avatar))
    }

    /// `name`, with a number after it if it is taken.
    pub(super) fn free_name(&self, name: &Name) -> Name {
        let numbered = (2..).map(|number| name.numbered(number));
        let mut names = std::iter::once(name.clone()).chain(numbered);
        names.find(|name| self.named(name).is_none()).unwrap_or_default()
    }
}
