//! All that an import would change, found by comparing the book before it with the book after.

use face_a_face::GameKind;

use super::Import;
use super::finished::{Arrivals, Games};
use crate::scorebook::cup::{Consequence, CupResult, foretell};
use crate::scorebook::{Id, Ledger, Person, SavedGame, Sides, Solved};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    GamesAdded(usize),
    GamesDeleted(usize),
    GamesEndedFirst(usize),
    TalliedWins(u64),
    /// People are given as they will be, or as they were where that says more.
    PersonAdded(Id),
    PersonWithoutRoom(Id),
    /// Two who were apart here are one.
    Joined(Person, Id),
    /// Some device took these two for one, but they have played each other.
    KeptApart([Id; 2]),
    Erased(Id),
    Renamed(Person, Id),
    NewFace(Id),
    NewHat(Id),
    Removed(Id),
    BroughtBack(Id),
    Puzzles(Id, usize),
    UnderWay(GameKind, Sides),
    PlayedOn(GameKind, Sides),
    /// It was under way here, and has been finished elsewhere.
    Finished(GameKind, Sides),
    /// It was under way here, and has been given up or lost one of its players.
    Dropped(GameKind, Sides),
    /// The backup's game takes the place of the pair's game here.
    Replaced(GameKind, Sides),
    Habits,
    CupsAdded(usize),
    /// A cup that is here has had a withdrawal, a game put off or its end elsewhere.
    CupsUpdated(usize),
    /// For a cup, or for a removed person's game.
    Foretold(Consequence),
}

impl Change {
    /// Whether something that the device has will be gone.
    pub const fn is_loss(&self) -> bool {
        matches!(
            self,
            Self::GamesDeleted(_)
                | Self::Erased(_)
                | Self::Dropped(..)
                | Self::Replaced(..)
                | Self::Foretold(
                    Consequence::GameLost(_)
                        | Consequence::TitleMoves { .. }
                        | Consequence::TitleReopened(_)
                        | Consequence::TitleLost(_)
                )
        )
    }
}

impl Import {
    pub(super) fn changes(
        &self,
        before: &Ledger,
        after: &Ledger,
        history: &Games,
        results: &[CupResult],
        &Arrivals { added, removed, ended_first, .. }: &Arrivals,
    ) -> Vec<Change> {
        let tallied = after.series.tallied_wins().saturating_sub(before.series.tallied_wins());
        // Those of the games that arrive are told of with their games.
        let tallied = tallied.saturating_sub(added as u64);
        let erased = before.roster.all().iter().filter(|was| after.roster.is_erased(was.id));
        let mut changes: Vec<Change> = erased.map(|was| Change::Erased(was.id)).collect();
        changes.extend((added > 0).then_some(Change::GamesAdded(added)));
        changes.extend((removed > 0).then_some(Change::GamesDeleted(removed)));
        changes.extend((ended_first > 0).then_some(Change::GamesEndedFirst(ended_first)));
        changes.extend((tallied > 0).then_some(Change::TalliedWins(tallied)));
        for person in after.roster.all() {
            self.changes_to(person, before, after, &mut changes);
        }
        changes_to_games(before, after, history, &mut changes);
        let foretold = foretell(before, after, results);
        // A game that is lost is told of once.
        for consequence in &foretold {
            if let Consequence::GameLost(saved) = consequence {
                let dropped = Change::Dropped(saved.game.kind(), saved.sides.clone());
                changes.retain(|change| *change != dropped);
            }
        }
        changes_to_cups(before, after, &mut changes);
        changes.extend(foretold.into_iter().map(Change::Foretold));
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
                if !person.removed {
                    changes.extend((was.avatar != person.avatar).then_some(Change::NewFace(id)));
                    changes.extend((was.hat != person.hat).then_some(Change::NewHat(id)));
                }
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

fn changes_to_games(before: &Ledger, after: &Ledger, history: &Games, changes: &mut Vec<Change>) {
    let is_gone = |was: &&SavedGame| after.games(was.game.kind()).get(was.id).is_none();
    let mut gone: Vec<&SavedGame> = before.under_way().filter(is_gone).collect();
    let is_over =
        |was: &SavedGame| history.contains_key(&was.id) || after.series.was_deleted(was.id);
    for saved in after.under_way() {
        let (kind, sides) = (saved.game.kind(), saved.sides.clone());
        let had_its_place = |was: &&SavedGame| {
            was.game.kind() == kind
                && was.shares_place_with(saved, after.roster.identities())
                && !is_over(was)
        };
        changes.push(
            match (before.games(kind).get(saved.id), gone.iter().position(had_its_place)) {
                (Some(was), _) if was.game == saved.game => continue,
                (Some(was), _) if saved.continues(was) => Change::PlayedOn(kind, sides),
                (Some(_), _) => Change::Replaced(kind, sides),
                (None, Some(place)) => {
                    gone.remove(place);
                    Change::Replaced(kind, sides)
                }
                (None, None) => Change::UnderWay(kind, sides),
            },
        );
    }
    changes.extend(gone.into_iter().map(|was| {
        let change = if is_over(was) { Change::Finished } else { Change::Dropped };
        change(was.game.kind(), was.sides.clone())
    }));
}
