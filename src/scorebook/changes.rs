//! All that an import would change, found by comparing the book before it with the book after.

use face_a_face::GameKind;

use super::{Id, Import, Ledger, Person, Sides, Solved};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    GamesAdded(usize),
    /// Of those added.
    GamesUndeleted(usize),
    GamesEndedFirst(usize),
    OlderWins(u64),
    /// People are given as they will be, or as they were where that says more.
    PersonAdded(Id),
    PersonWithoutRoom(Id),
    /// Two who were apart here are one.
    Joined(Person, Id),
    Renamed(Person, Id),
    NewFace(Id),
    Removed(Id),
    BroughtBack(Id),
    Puzzles(Id, usize),
    UnderWay(GameKind, Sides),
    PlayedOn(GameKind, Sides),
    /// It was under way here, and has been finished elsewhere.
    Finished(GameKind, Sides),
    Habits,
    CupsAdded(usize),
    /// A cup that is here has had a withdrawal, a game put off or its end elsewhere.
    CupsUpdated(usize),
}

impl Import {
    pub fn changes(&self, before: &Ledger, after: &Ledger) -> Vec<Change> {
        let arrivals = &self.arrivals;
        let undeleted =
            arrivals.games.iter().filter(|it| before.series.was_deleted(it.played.id)).count();
        let older_wins = after.series.tallied_wins() - before.series.tallied_wins();
        // Those of the games that arrive are told of with their games.
        let older_wins = older_wins.saturating_sub(arrivals.added as u64);
        let mut changes = Vec::from_iter(
            [
                (arrivals.added > 0).then_some(Change::GamesAdded(arrivals.added)),
                (undeleted > 0).then_some(Change::GamesUndeleted(undeleted)),
                (arrivals.ended_first > 0).then_some(Change::GamesEndedFirst(arrivals.ended_first)),
                (older_wins > 0).then_some(Change::OlderWins(older_wins)),
            ]
            .into_iter()
            .flatten(),
        );
        for person in after.roster.all() {
            self.changes_to(person, before, after, &mut changes);
        }
        changes_to_games(before, after, &mut changes);
        changes_to_cups(before, after, &mut changes);
        changes.extend((before.habits != after.habits).then_some(Change::Habits));
        changes
    }

    fn changes_to(
        &self,
        person: &Person,
        before: &Ledger,
        after: &Ledger,
        changes: &mut Vec<Change>,
    ) {
        let (id, identities) = (person.id, after.roster.identities());
        let mut selves = before.roster.all().iter().filter(|was| identities.of(was.id) == id);
        let was = selves.next();
        let is_wanted = self.backup.book.roster.present().any(|it| identities.of(it.id) == id);
        match was {
            None if !person.removed => changes.push(Change::PersonAdded(id)),
            None => changes.extend(is_wanted.then_some(Change::PersonWithoutRoom(id))),
            Some(was) => {
                changes.extend(selves.map(|other| Change::Joined(other.clone(), id)));
                changes.extend((was.name != person.name).then(|| Change::Renamed(was.clone(), id)));
                changes.extend((was.avatar != person.avatar).then_some(Change::NewFace(id)));
                match (was.removed, person.removed) {
                    (false, true) => changes.push(Change::Removed(id)),
                    (true, false) => changes.push(Change::BroughtBack(id)),
                    _ => {}
                }
            }
        }
        let [had, has] =
            [before, after].map(|book| book.progress.of(id, identities).count(Solved::Eventually));
        changes.extend((has > had).then(|| Change::Puzzles(id, has - had)));
    }
}

fn changes_to_cups(before: &Ledger, after: &Ledger, changes: &mut Vec<Change>) {
    let added = after.cups.all().len() - before.cups.all().len();
    let updated =
        before.cups.all().iter().filter(|&was| after.cups.get(was.id) != Some(was)).count();
    changes.extend((added > 0).then_some(Change::CupsAdded(added)));
    changes.extend((updated > 0).then_some(Change::CupsUpdated(updated)));
}

fn changes_to_games(before: &Ledger, after: &Ledger, changes: &mut Vec<Change>) {
    for saved in after.under_way() {
        let (kind, sides) = (saved.game.kind(), saved.sides.clone());
        match before.games(kind).get(saved.id) {
            None => changes.push(Change::UnderWay(kind, sides)),
            Some(was) if was.game != saved.game => changes.push(Change::PlayedOn(kind, sides)),
            Some(_) => {}
        }
    }
    let gone = before.under_way().filter(|was| after.games(was.game.kind()).get(was.id).is_none());
    changes.extend(gone.map(|was| Change::Finished(was.game.kind(), was.sides.clone())));
}
