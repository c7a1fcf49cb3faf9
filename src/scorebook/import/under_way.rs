//! What an import does to the games under way.

use super::finished::Games;
use super::{Import, Questions, Tick};
use crate::scorebook::{Ledger, SavedGame, Timestamp, Who};

impl Import {
    /// Takes out of `book` the games that are over or given up, and returns those of the backup's
    /// that are neither.
    pub(super) fn games_under_way(
        &self,
        book: &mut Ledger,
        history: &Games,
        questions: &mut Questions,
        now: Timestamp,
    ) -> Vec<SavedGame> {
        let Ledger { series, games, .. } = book;
        let undeletes = self.is_ticked(Tick::Undelete);
        let mut offered: Vec<SavedGame> = self.backup.book.under_way().cloned().collect();
        offered.retain(|saved| !history.contains_key(&saved.id) && !series.was_deleted(saved.id));
        let is_ours = |saved: &&SavedGame| games.iter().any(|ours| ours.get(saved.id).is_some());
        let only_theirs = offered.iter().filter(|saved| !is_ours(saved));
        questions.deleted_in_backup += only_theirs.filter(|it| series.was_given_up(it.id)).count();
        offered.retain(|saved| undeletes || !series.was_given_up(saved.id));
        for ours in games {
            ours.retain(|saved| {
                if !saved.game.is_under_way() {
                    return true;
                } else if history.contains_key(&saved.id) || series.was_deleted(saved.id) {
                    return false;
                }
                questions.deleted_here += usize::from(series.was_given_up(saved.id));
                if undeletes {
                    series.take_up(saved.id, now);
                }
                !series.was_given_up(saved.id)
            });
        }
        offered
    }

    /// A game replaces another unasked only if it is the same game, played further.
    pub(super) fn place_games(
        &self,
        book: &mut Ledger,
        offered: Vec<SavedGame>,
        questions: &mut Questions,
        now: Timestamp,
    ) {
        let (own, identities) = (book.games.clone(), book.roster.identities());
        for mut saved in offered.into_iter().filter(|it| !identities.has_erased(&it.sides)) {
            let kind = saved.game.kind();
            let (own, ours) = (&own[kind as usize], &mut book.games[kind as usize]);
            // A pair may have two games on both sides already, after a join.
            let is_theirs_too = |it: &SavedGame| self.backup.book.games(kind).get(it.id).is_some();
            let other = || own.in_the_way_of(&saved, identities).filter(|it| !is_theirs_too(it));
            match own.get(saved.id).or_else(other) {
                Some(mine) if mine.id == saved.id && mine.game.ending().is_some() => continue,
                Some(mine) if mine.id == saved.id && mine.continues(&saved) => continue,
                Some(mine) if mine.game == saved.game => continue,
                Some(mine) if mine.id == saved.id && saved.continues(mine) => {
                    saved.coached |= mine.coached;
                    // A copy that came from a link may know neither its players nor its cup.
                    if !Who::visitor_among(&mine.sides) {
                        (saved.sides, saved.cup) = (mine.sides.clone(), mine.cup);
                    }
                }
                Some(mine) => {
                    questions.clashes.push([mine.clone(), saved.clone()]);
                    if !self.is_ticked(Tick::Game(saved.id)) {
                        continue;
                    } else if mine.id != saved.id {
                        ours.retain(|kept| kept.id != mine.id);
                        book.series.give_up(mine.id, now);
                    }
                }
                None => ours.retain(|it| {
                    it.game.is_under_way() || !it.shares_place_with(&saved, identities)
                }),
            }
            book.series.take_up(saved.id, now);
            ours.put(saved);
        }
    }
}
