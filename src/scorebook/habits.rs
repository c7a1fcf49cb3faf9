//! How each pair usually plays.

use face_a_face::arena::Variant;
use face_a_face::dice::Target;
use face_a_face::{ByPlayer, GameKind, Level, Mode, Options, Player, Seating};
use serde::{Deserialize, Serialize};

use super::record::{Entries, Record, SaveError, read_up_to, versioned};
use super::stamps::Dated;
use super::{Identities, Pair, Sides, Timestamp, Who};

const VERSION: u32 = 2;

/// A game with its rules, written as in a link: Pig's target, or the arena's rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub(super) struct Rules(pub Mode);

impl From<Rules> for &'static str {
    fn from(Rules(mode): Rules) -> Self {
        mode.target().map(Target::code).or(mode.variant().map(Variant::code)).unwrap_or_default()
    }
}

impl TryFrom<String> for Rules {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        let arenas = Variant::ALL.iter().copied().map(Mode::Arena);
        let mut all = Target::ALL.map(Mode::Pig).into_iter().chain(arenas).map(Self);
        all.find(|&rules| <&str>::from(rules) == code).ok_or("unknown rules")
    }
}

/// The way that a pair last began a game of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Habit {
    sides: Sides,
    rules: Rules,
    head_start: ByPlayer<u8>,
    at: Timestamp,
}

impl Habit {
    /// The later is the greater. The rest only breaks a tie, the same way on every device.
    fn rank(&self) -> impl Ord + use<> {
        let seats = self.sides.0.each_ref().map(|who| (who.party(), who.level().map(Level::code)));
        (self.at, <&str>::from(self.rules), self.head_start.0, seats)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Coaching {
    sides: Sides,
    is_on: Dated<bool>,
}

/// A pair's usual game, for the seats that they are about to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usual {
    pub mode: Mode,
    pub head_start: ByPlayer<u8>,
    /// If one of them is the computer.
    pub level: Option<Level>,
}

impl Usual {
    /// With player 1 to start.
    pub fn options(self, sides: &Sides) -> Options {
        let seating = Seating { first: Player::One, computer: Who::computer_among(sides) };
        let mut options = Options::new(self.mode).seated(seating);
        options.head_start = self.head_start;
        options
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    games: Entries<Habit>,
    coach: Entries<Coaching>,
}

impl Habits {
    /// `None` if they have never played that game.
    pub fn usual(&self, kind: GameKind, sides: &Sides, identities: &Identities) -> Option<Usual> {
        let pair = identities.pair(sides);
        let is_theirs =
            |habit: &&Habit| habit.rules.0.kind() == kind && identities.pair(&habit.sides) == pair;
        let habit = self.games.iter().filter(is_theirs).max_by_key(|habit| habit.rank())?;
        let [then, now] = [&habit.sides, sides].map(|it| identities.who(&it[Player::One]).party());
        // Between two visitors, nothing says whose the head start was.
        let is_anonymous = sides.0.iter().all(Who::is_visitor);
        let seat_then = |seat: Player| if then == now { seat } else { seat.other() };
        let lead = |seat| if is_anonymous { 0 } else { habit.head_start[seat_then(seat)] };
        Some(Usual {
            mode: habit.rules.0,
            head_start: ByPlayer::from_fn(lead),
            level: Who::computer_among(&habit.sides).map(|computer| computer.level),
        })
    }

    pub fn note(&mut self, sides: &Sides, options: Options, now: Timestamp) {
        let at = now.after(self.games.iter().map(|habit| habit.at).max().unwrap_or_default());
        self.note_at(sides, options, at);
    }

    pub(super) fn note_at(&mut self, sides: &Sides, options: Options, at: Timestamp) {
        let Options { mode, head_start, .. } = options;
        self.put_habit(Habit { sides: sides.clone(), rules: Rules(mode), head_start, at });
    }

    pub fn is_coached(&self, sides: &Sides, identities: &Identities) -> bool {
        let pair = identities.pair(sides);
        let theirs = self.coach.iter().filter(|coaching| identities.pair(&coaching.sides) == pair);
        theirs.map(|coaching| coaching.is_on).max().is_some_and(|is_on| is_on.value)
    }

    pub fn set_coach(&mut self, sides: &Sides, is_on: bool, now: Timestamp) {
        let at = now.after(self.coach.iter().map(|it| it.is_on.at).max().unwrap_or_default());
        self.set_coach_at(sides, is_on, at);
    }

    pub(super) fn set_coach_at(&mut self, sides: &Sides, value: bool, at: Timestamp) {
        self.put_coaching(Coaching { sides: sides.clone(), is_on: Dated { at, value } });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.games.iter().for_each(|habit| self.put_habit(habit.clone()));
        other.coach.iter().for_each(|coaching| self.put_coaching(coaching.clone()));
    }

    pub(super) fn forget_the_erased(&mut self, identities: &Identities) {
        self.games.retain(|habit| !identities.has_erased(&habit.sides));
        self.coach.retain(|coaching| !identities.has_erased(&coaching.sides));
    }

    fn put_habit(&mut self, habit: Habit) {
        let key = |habit: &Habit| (Pair::as_written(&habit.sides), habit.rules.0.kind().code());
        self.games.put(habit, key, |known, new| {
            if new.rank() > known.rank() {
                *known = new;
            }
        });
    }

    fn put_coaching(&mut self, coaching: Coaching) {
        let key = |coaching: &Coaching| Pair::as_written(&coaching.sides);
        self.coach.put(coaching, key, |known, new| {
            if new.is_on > known.is_on {
                *known = new;
            }
        });
    }
}

impl Record for Habits {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        read_up_to(text, VERSION)
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        self.games.odd + self.coach.odd
    }
}
