//! Adding a backup to what a device already has. Nothing here takes anything away.

use face_a_face::ByPlayer;

use super::{Backup, Id, Person, Progress, Roster, SeriesBook, Sides, Who};

/// Which of this device's people each of a backup's is.
pub struct Introductions(Vec<(Id, Id)>);

impl Introductions {
    pub fn translate(&self, sides: &Sides) -> Sides {
        ByPlayer::from_fn(|player| {
            let known = self.0.iter().find(|(theirs, _)| Some(*theirs) == sides[player].person());
            known.map_or_else(|| sides[player].clone(), |&(_, ours)| Who::Person(ours))
        })
    }
}

impl Backup {
    pub fn merge_into(
        &self,
        roster: &mut Roster,
        series: &mut SeriesBook,
        progress: &mut Progress,
    ) -> Introductions {
        let introductions = self.introduce(roster);
        series.merge(&self.series, &|sides| introductions.translate(sides));
        progress.merge(&self.progress);
        introductions
    }

    /// How many of its people would find the roster full.
    pub fn people_without_room(&self, roster: &Roster) -> usize {
        let mut merged = roster.clone();
        self.introduce(&mut merged);
        let is_left_out = |person: &&Person| {
            merged.is_full() && merged.get(person.id).is_some_and(|added| added.removed)
        };
        self.roster.present().filter(is_left_out).count()
    }

    /// Two people are the same by their id, by their name, or as guests of the same number.
    fn introduce(&self, roster: &mut Roster) -> Introductions {
        let mut pairs: Vec<(Id, Id)> = Vec::new();
        for theirs in &self.roster.people {
            let is_same = |ours: &&Person| {
                let is_spoken_for = self.roster.get(ours.id).is_some()
                    || pairs.iter().any(|pair| pair.1 == ours.id);
                let is_alike = ours.name.reads_like(&theirs.name)
                    && (!ours.name.is_blank() || ours.number == theirs.number);
                is_alike && !is_spoken_for
            };
            let known = roster
                .get(theirs.id)
                .or_else(|| roster.present().find(is_same))
                .map(|ours| ours.id);
            if known.is_none() {
                let is_taken = roster.present().any(|ours| ours.avatar == theirs.avatar);
                let added = roster.add(theirs.id, &theirs.name);
                added.removed |= theirs.removed;
                if !is_taken || added.removed {
                    added.avatar = theirs.avatar;
                }
            } else if !theirs.removed {
                roster.bring_back(theirs.id);
            }
            pairs.push((theirs.id, known.unwrap_or(theirs.id)));
        }
        Introductions(pairs)
    }
}
