//! What people and things are called.

use face_a_face::arena::{Variant, Weapon};
use face_a_face::{ByPlayer, GameKind, Name, Options, Player};

use super::{Phrase, Words, joined};
use crate::scorebook::{Avatar, Sides, Who};

impl Words {
    /// `seat` names someone whom the roster has lost.
    pub fn who(&self, who: &Who, seat: Player) -> String {
        let name = self.own_name(who);
        match who {
            Who::Computer(level) => self.say(Phrase::of_rival(*level)),
            Who::Person(id) if self.roster.is_erased(*id) => self.say(Phrase::ErasedPerson),
            _ if name.is_blank() => {
                let number = who
                    .person()
                    .and_then(|id| self.roster.get(id))
                    .map(|person| person.number.to_string());
                self.fill(Phrase::PlayerNumber, &[&number.as_deref().unwrap_or(seat.code())])
            }
            // Isolated, or a right-to-left name would drag the next number to its other side.
            _ if name.as_str().contains(is_right_to_left) => {
                ["\u{2068}", &name.legible(), "\u{2069}"].concat()
            }
            _ => name.legible(),
        }
    }

    /// Two of the computer's levels, which can meet in a cup, go by their levels.
    pub fn who_among(&self, sides: &Sides, seat: Player) -> String {
        match sides[seat.other()].level().and(sides[seat].level()) {
            Some(level) => self.say(Phrase::of_level(level)),
            None => self.who(&sides[seat], seat),
        }
    }

    /// With a robot's strength.
    pub fn who_exactly(&self, who: &Who, seat: Player) -> String {
        let name = self.who(who, seat);
        match who.level().filter(|level| level.is_robot()) {
            Some(level) => format!("{name} ({})", self.say(Phrase::of_level(level))),
            None => name,
        }
    }

    /// Under a face, which already shows that it is the computer.
    pub fn who_briefly(&self, who: &Who) -> String {
        who.level()
            .map_or_else(|| self.who(who, Player::One), |level| self.say(Phrase::of_level(level)))
    }

    /// Blank for a guest or the computer.
    pub fn own_name(&self, who: &Who) -> Name {
        match who {
            Who::Person(id) => {
                self.roster.get(*id).map(|person| person.name.clone()).unwrap_or_default()
            }
            Who::Visitor(name) => name.clone(),
            Who::Computer(_) => Name::default(),
        }
    }

    pub fn avatar(&self, who: &Who) -> Option<Avatar> {
        Some(self.roster.get(who.person()?)?.avatar)
    }

    /// `phrase` has blanks for a name, the two scores, then the other name.
    pub fn score(&self, phrase: Phrase, sides: &Sides, scores: ByPlayer<u32>) -> String {
        let [one, two] = Player::BOTH.map(|player| self.who_among(sides, player));
        self.fill(phrase, &[&one, &scores[Player::One], &scores[Player::Two], &two])
    }

    /// "Pig to 100", "High tide · head start".
    pub fn options(&self, options: Options) -> String {
        let target =
            options.mode.target().map(|target| self.fill(Phrase::PigTo, &[&target.points()]));
        let variant = options.mode.variant().map(|variant| self.say(Phrase::of_variant(variant).0));
        let head_start =
            (options.head_start != ByPlayer::default()).then(|| self.say(Phrase::WithHeadStart));
        joined(&[target, variant, head_start], " · ")
    }
}

const fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Phrase {
    pub const fn of_game(kind: GameKind) -> Self {
        match kind {
            GameKind::Dice => Self::DiceGame,
            GameKind::Arena => Self::ArenaGame,
        }
    }

    /// Its name and its one sentence. A test fails until each rule set has its own.
    pub const fn of_variant(variant: Variant) -> (Self, Self) {
        match variant {
            Variant::Duel => (Self::DiceDuel, Self::DuelHint),
            Variant::Tide => (Self::HighTide, Self::TideHint),
            _ => (Self::Classic, Self::ClassicHint),
        }
    }

    pub const fn of_weapon(weapon: Weapon) -> Self {
        match weapon {
            Weapon::Dagger => Self::Dagger,
            Weapon::Spear => Self::Spear,
            Weapon::Sword => Self::Sword,
            Weapon::Axe => Self::Axe,
            Weapon::Hammer => Self::Hammer,
        }
    }

    /// With its article, for the middle of a sentence.
    pub const fn of_the_weapon(weapon: Weapon) -> Self {
        match weapon {
            Weapon::Dagger => Self::TheDagger,
            Weapon::Spear => Self::TheSpear,
            Weapon::Sword => Self::TheSword,
            Weapon::Axe => Self::TheAxe,
            Weapon::Hammer => Self::TheHammer,
        }
    }

    pub const fn of_avatar(avatar: Avatar) -> Self {
        match avatar {
            Avatar::Fox => Self::Fox,
            Avatar::Owl => Self::Owl,
            Avatar::Bear => Self::Bear,
            Avatar::Frog => Self::Frog,
            Avatar::Cat => Self::Cat,
            Avatar::Rabbit => Self::Rabbit,
            Avatar::Pig => Self::Piglet,
            Avatar::Penguin => Self::Penguin,
            Avatar::Lion => Self::Lion,
            Avatar::Panda => Self::Panda,
            Avatar::Mouse => Self::Mouse,
            Avatar::Chick => Self::Chick,
        }
    }
}
