//! Rivals beaten, and the hats that they leave.

use face_a_face::{GameKind, Level};
use serde::{Deserialize, Serialize};

use super::{Id, Identities, PastGame};

/// That rival's hat. Beating it wins one like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hat(pub Level);

impl Hat {
    pub const fn code(self) -> &'static str {
        self.0.code()
    }
}

/// A person's first win against a rival, in one kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Conquest {
    person: Id,
    level: Level,
    kind: GameKind,
    game: Id,
}

/// Oldest first. They are a sum over the finished games, like the rest of the totals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Conquests(Vec<Conquest>);

impl Conquests {
    /// A win counts unless the coach helped, or a link brought some of its steps.
    pub fn add(&mut self, game: &PastGame, identities: &Identities) {
        let played = &game.played;
        let Some(winner) = game.winner().filter(|_| played.linked == 0 && !played.coached) else {
            return;
        };
        let sides = identities.sides(&played.sides);
        if let Some((person, level)) = sides[winner].person().zip(sides[winner.other()].level())
            && !self.has(person, played.kind, level)
        {
            self.0.push(Conquest { person, level, kind: played.kind, game: played.id });
        }
    }

    pub fn has(&self, person: Id, kind: GameKind, level: Level) -> bool {
        self.0.iter().any(|it| (it.person, it.kind, it.level) == (person, kind, level))
    }

    /// The game that won them that hat. A robot's can be won in either kind.
    pub fn first_for(&self, person: Id, Hat(level): Hat) -> Option<Id> {
        self.0.iter().find(|it| (it.person, it.level) == (person, level)).map(|it| it.game)
    }
}
