//! Recovers the matches that the second release made and didn't note.
//!
//! It gave an imported game the ids of the device's own people. So where two copies of one game have
//! different ids in the same seat, it took those for one person, whatever they are called by now.

use std::collections::{BTreeSet, HashMap};

use super::{Id, PastGame, Roster};

#[derive(Debug, Default)]
pub struct OldMatches {
    matches: BTreeSet<[Id; 2]>,
    /// Those who have played each other, and so are two.
    rivals: BTreeSet<[Id; 2]>,
}

impl OldMatches {
    pub fn between(theirs: &[PastGame], ours: &HashMap<Id, &PastGame>) -> Self {
        let people = |game: &PastGame| game.played.sides.0.each_ref().map(|who| who.person());
        let both = |[one, other]: [Option<Id>; 2]| Some([one?.min(other?), one?.max(other?)]);
        let mut matches = BTreeSet::new();
        for their in theirs.iter().filter(|game| game.played.tallied) {
            let is_copy = |our: &&&PastGame| our.played.tallied && our.order() == their.order();
            if let Some(our) = ours.get(&their.played.id).filter(is_copy) {
                let seats = people(our).into_iter().zip(people(their));
                matches.extend(seats.filter(|(a, b)| a != b).filter_map(|(a, b)| both([a, b])));
            }
        }
        let games = theirs.iter().chain(ours.values().copied());
        Self { matches, rivals: games.map(people).filter_map(both).collect() }
    }

    pub fn note_in(&self, roster: &mut Roster) {
        for &[one, other] in &self.matches {
            let people = |ids: [Id; 2]| BTreeSet::from(ids.map(|id| roster.identities().of(id)));
            if self.rivals.iter().all(|&rivals| people(rivals) != people([one, other])) {
                roster.recognise(one, other);
            }
        }
    }
}
