//! All that a device knows but its finished games.

use face_a_face::GameKind;

use super::cup::Cups;
use super::{Habits, Id, Progress, Roster, SavedGame, SavedGames, Settings, Tallies};

#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    pub settings: Settings,
    pub roster: Roster,
    pub series: Tallies,
    pub progress: Progress,
    pub habits: Habits,
    pub cups: Cups,
    /// Pig's, then the arena's.
    pub games: [SavedGames; 2],
}

impl Ledger {
    pub const fn games(&self, kind: GameKind) -> &SavedGames {
        &self.games[kind as usize]
    }

    pub fn under_way(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().flat_map(SavedGames::under_way)
    }

    /// The union of the facts that need no choice: commutative, associative and idempotent.
    pub fn merge(&mut self, other: &Self) {
        self.roster.merge(&other.roster);
        self.series.merge(&other.series);
        self.progress.merge(&other.progress);
        self.habits.merge(&other.habits);
        self.cups.merge(&other.cups);
    }

    /// Their finished games stay, as a visitor's.
    pub fn erase(&mut self, person: Id) {
        self.roster.erase(person);
        self.forget_the_erased();
    }

    /// A merge can bring back what a backup knew of them.
    pub(super) fn forget_the_erased(&mut self) {
        self.roster.forget_the_erased();
        let identities = self.roster.identities();
        self.progress.forget_the_erased(identities);
        self.habits.forget_the_erased(identities);
        for games in &mut self.games {
            games.retain(|saved| !identities.has_erased(&saved.sides));
        }
    }

    /// Whether, finished games aside, it has only two guests who have done nothing.
    pub(super) fn is_blank(&self) -> bool {
        self.roster.is_untouched()
            && self.series.is_empty()
            && self.cups.all().is_empty()
            && !self.progress.has_puzzles()
            && self.under_way().next().is_none()
    }
}
