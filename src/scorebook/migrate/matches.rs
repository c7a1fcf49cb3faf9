//! Recovers the matches that importing a backup of version 1 made and didn't note.
//!
//! It gave an imported game the ids of the device's own people. So where two copies of one game have
//! different ids in the same seat, it took those for one person, whatever they are called by now.

use std::collections::{BTreeMap, BTreeSet};

use crate::scorebook::stamps::Dated;
use crate::scorebook::{Id, PastGame, Roster, Timestamp, Who};

/// It leaves alone any two of the `rivals`, who have played each other.
pub fn join_old_matches(
    roster: &mut Roster,
    [ours, theirs]: [&[PastGame]; 2],
    rivals: &BTreeSet<[Id; 2]>,
) {
    let is_tallied = |game: &&PastGame| game.played.tallied;
    let ours: BTreeMap<_, _> = ours.iter().filter(is_tallied).map(|it| (it.order(), it)).collect();
    let mut matches = BTreeSet::new();
    for their in theirs.iter().filter(is_tallied) {
        let Some(our) = ours.get(&their.order()) else { continue };
        let seats = our.played.sides.0.iter().zip(&their.played.sides.0);
        matches.extend(seats.filter_map(|(one, other)| Who::two_people([one, other])));
    }
    for ids in matches {
        let people = |ids: [Id; 2]| BTreeSet::from(ids.map(|id| roster.identities().of(id)));
        if rivals.iter().all(|&rivals| people(rivals) != people(ids)) {
            join(roster, ids);
        }
    }
}

fn join(roster: &mut Roster, ids: [Id; 2]) {
    let [Some(one), Some(other)] = ids.map(|id| roster.get(id).cloned()) else { return };
    if one.id == other.id || roster.are_parted(ids) {
        return;
    }
    // Removing one of the two was then the only way to be rid of a double.
    if one.removed != other.removed && !one.is_namesake_of(&other) {
        let kept = if one.removed { other } else { one };
        let at = Timestamp::NEVER.after(Timestamp::UNDATED);
        roster.change(kept.id, |entry| {
            entry.removed = entry.removed.max(Dated { at, value: false });
            entry.name = entry.name.clone().max(Dated { at, value: kept.name.as_str().into() });
        });
    }
    roster.tie(ids, true, Timestamp::NEVER);
}
