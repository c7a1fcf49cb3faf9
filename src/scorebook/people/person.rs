//! People as the players see them, worked out from the roster's entries.

use std::sync::Arc;

use face_a_face::Name;
use serde::{Deserialize, Serialize};

use super::{Identities, PersonFacts, read_alike};
use crate::scorebook::{Hat, Id, Sides, Who};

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
    pub hat: Option<Hat>,
    /// Or left without a place by an import. Their past games can still be read.
    pub removed: bool,
}

impl Person {
    pub(super) fn of(facts: &PersonFacts) -> Self {
        Self {
            id: facts.id,
            name: Name::shortened(&facts.name.value),
            number: facts.number,
            avatar: facts.avatar.value,
            hat: facts.hat.value,
            removed: facts.removed.value,
        }
    }

    pub fn is_namesake_of(&self, other: &Self) -> bool {
        !self.name.is_blank() && read_alike(&self.name, &other.name)
    }

    /// A guest goes by their number, in either language.
    pub fn goes_by(&self, name: &Name) -> bool {
        let numbered = |word| Name::new(&format!("{word} {}", self.number));
        if self.name.is_blank() {
            ["Player", "Joueur"]
                .into_iter()
                .flat_map(numbered)
                .any(|guest| read_alike(&guest, name))
        } else {
            read_alike(&self.name, name)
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
    pub(super) fn new(wholes: &[PersonFacts], identities: Identities) -> Self {
        let mut all: Vec<Person> = wholes.iter().map(Person::of).collect();
        all.sort_by_key(|person| (person.number, person.id));
        let present = all.iter_mut().filter(|person| !person.removed);
        present.skip(MAX_PEOPLE).for_each(|person| person.removed = true);
        // Two devices may each have had a guest of the same number.
        let mut last_guest: usize = 0;
        for guest in all.iter_mut().filter(|person| person.name.is_blank() && !person.removed) {
            guest.number = guest.number.max(last_guest.saturating_add(1));
            last_guest = guest.number;
        }
        // The removed are listed beside the others, so they make way for whoever took their face.
        for place in 0..all.len() {
            let has_it_first = |(theirs, other): (usize, &Person)| {
                other.avatar == all[place].avatar && (!other.removed || theirs < place)
            };
            if all[place].removed && all.iter().enumerate().any(has_it_first) {
                all[place].avatar = unused_avatar(all.iter()).unwrap_or(all[place].avatar);
            }
        }
        Self { all: Arc::new(all), identities: Arc::new(identities) }
    }

    pub fn identities(&self) -> &Identities {
        &self.identities
    }

    pub fn all(&self) -> &[Person] {
        &self.all
    }

    /// Those who aren't removed.
    pub fn present(&self) -> impl Iterator<Item = &Person> + Clone {
        self.all.iter().filter(|person| !person.removed)
    }

    /// By any id that they have had.
    pub fn get(&self, id: Id) -> Option<&Person> {
        let id = self.identities.of(id);
        self.all.iter().find(|person| person.id == id)
    }

    pub fn is_erased(&self, id: Id) -> bool {
        self.identities.is_erased(id)
    }

    /// Whether it is, or was, somebody's id.
    pub fn knows(&self, id: Id) -> bool {
        self.get(id).is_some() || self.is_erased(id)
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
        (one != other || one.is_visitor()) && sides.0.iter().all(|who| self.is_here(who))
    }

    pub fn is_full(&self) -> bool {
        self.present().count() >= MAX_PEOPLE
    }

    pub fn free_avatar(&self) -> Option<Avatar> {
        unused_avatar(self.all.iter()).or_else(|| unused_avatar(self.present()))
    }

    /// `name`, with a number after it if it is taken.
    pub(super) fn free_name(&self, name: &Name) -> Name {
        let numbered = (2..).map(|number| name.numbered(number));
        let mut names = std::iter::once(name.clone()).chain(numbered);
        names.find(|name| self.named(name).is_none()).unwrap_or_default()
    }
}

fn unused_avatar<'a>(people: impl Iterator<Item = &'a Person> + Clone) -> Option<Avatar> {
    Avatar::ALL.into_iter().find(|&avatar| people.clone().all(|person| person.avatar != avatar))
}
