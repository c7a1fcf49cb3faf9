//! The people who play on this device.

use face_a_face::{ByPlayer, Computer, Level, Name, Player};
use serde::{Deserialize, Serialize};

use super::Id;
use super::record::PlainRecord;

pub const MAX_PEOPLE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: Id,
    /// Blank for a guest, who goes by their number: "Player 3".
    pub name: Name,
    pub number: usize,
    pub avatar: Avatar,
    /// They stay on the list, so that their past games can still be read.
    pub removed: bool,
}

/// Whoever sits on one side of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    Person(Id),
    Computer(Level),
    /// A name that came with a link.
    Visitor(Name),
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

    /// Where the computer is among `sides`, if anywhere.
    pub fn computer_among(sides: &Sides) -> Option<Computer> {
        Player::BOTH
            .into_iter()
            .find_map(|seat| Some(Computer { level: sides[seat].level()?, seat }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    TooLong,
    Invisible,
    Taken,
}

/// It always has two people who aren't removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub(super) people: Vec<Person>,
    /// The last two to play each other, the last to play the computer, and its level then.
    pair: ByPlayer<Id>,
    alone: Id,
    pub level: Level,
}

impl PlainRecord for Roster {
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        let mut present = self.present();
        present.next().is_some_and(|first| present.any(|other| other.id != first.id))
    }
}

impl Roster {
    /// A device's first two people, from the names that it had before there were people.
    pub fn founded(names: &ByPlayer<Name>, pair: ByPlayer<Id>) -> Self {
        let mut roster =
            Self { people: Vec::new(), pair, alone: pair[Player::One], level: Level::Easy };
        for player in Player::BOTH {
            roster.add(pair[player], &names[player]);
        }
        roster
    }

    pub fn founders(&self) -> ByPlayer<Id> {
        ByPlayer([self.people[0].id, self.people[1].id])
    }

    /// Those who aren't removed.
    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| !person.removed)
    }

    pub fn get(&self, id: Id) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn is_full(&self) -> bool {
        self.present().count() >= MAX_PEOPLE
    }

    /// With a number after their name if it is taken, and as removed if there is no room.
    pub fn add(&mut self, id: Id, name: &Name) -> &mut Person {
        let mut free_name = if name.is_blank() { Name::default() } else { name.clone() };
        for number in 2.. {
            if free_name.is_blank()
                || !self.present().any(|person| person.name.reads_like(&free_name))
            {
                break;
            }
            free_name = name.numbered(number);
        }
        let is_free = |avatar: &Avatar| self.present().all(|person| person.avatar != *avatar);
        let avatar = Avatar::ALL.into_iter().find(is_free).unwrap_or(Avatar::Fox);
        let (index, removed) = (self.people.len(), self.is_full());
        self.people.push(Person { id, name: free_name, number: index + 1, avatar, removed });
        &mut self.people[index]
    }

    /// An empty name makes them a guest again.
    pub fn rename(&mut self, id: Id, typed: &str) -> Result<(), NameFault> {
        let name = Name::new(typed).map_err(|_| NameFault::TooLong)?;
        if name.is_blank() && !name.as_str().is_empty() {
            return Err(NameFault::Invisible);
        }
        if !name.is_blank() && self.present().any(|other| other.id != id && other.goes_by(&name)) {
            return Err(NameFault::Taken);
        }
        self.change(id, &|person| person.name = name.clone());
        Ok(())
    }

    pub fn set_avatar(&mut self, id: Id, avatar: Avatar) {
        self.change(id, &|person| person.avatar = avatar);
    }

    /// A guest with the id `stand_in` steps in if fewer than two would be left.
    pub fn remove(&mut self, id: Id, stand_in: Id) {
        self.change(id, &|person| person.removed = true);
        if !self.is_sound() {
            self.add(stand_in, &Name::default());
        }
    }

    /// Undoes their removal, if there is room and nobody has taken their name since.
    pub(super) fn bring_back(&mut self, id: Id) {
        let is_welcome = |person: &Person| {
            let name = &person.name;
            name.is_blank() || !self.present().any(|other| other.goes_by(name))
        };
        if !self.is_full() && self.get(id).is_some_and(is_welcome) {
            self.change(id, &|person| person.removed = false);
        }
    }

    fn change(&mut self, id: Id, change: &dyn Fn(&mut Person)) {
        self.people.iter_mut().filter(|person| person.id == id).for_each(change);
    }

    /// Who plays a game for which nobody was named: the last to play such a game.
    pub fn seat(&self, computer: Option<Computer>) -> Sides {
        let or_another = |id: Id, taken: Option<Id>| {
            let others = || self.present().map(|person| person.id).filter(|&id| Some(id) != taken);
            others().find(|&other| other == id).or_else(|| others().next()).unwrap_or(id)
        };
        match computer {
            Some(Computer { level, seat }) => {
                let mut sides = ByPlayer::from_fn(|_| Who::Person(or_another(self.alone, None)));
                sides[seat] = Who::Computer(level);
                sides
            }
            None => {
                let [one, two] = self.pair.0;
                let one = or_another(one, Some(two).filter(|&two| or_another(two, None) == two));
                ByPlayer([one, or_another(two, Some(one))].map(Who::Person))
            }
        }
    }

    pub fn remember(&mut self, sides: &Sides) {
        match &sides.0 {
            [Who::Person(one), Who::Person(two)] => self.pair = ByPlayer([*one, *two]),
            [Who::Person(id), Who::Computer(level)] | [Who::Computer(level), Who::Person(id)] => {
                (self.alone, self.level) = (*id, *level);
            }
            _ => {}
        }
    }
}

impl Person {
    /// A guest goes by their number, in either language.
    fn goes_by(&self, name: &Name) -> bool {
        let numbered = |word| Name::new(&format!("{word} {}", self.number));
        if self.name.is_blank() {
            ["Player", "Joueur"].into_iter().flat_map(numbered).any(|guest| guest.reads_like(name))
        } else {
            self.name.reads_like(name)
        }
    }
}
