//! What an import does to the history.

use std::collections::BTreeMap;

use super::{Import, Questions, Tick};
use crate::scorebook::archive::Edit;
use crate::scorebook::{Id, Ledger, PastGame, Timestamp};

pub(super) type Games = BTreeMap<Id, PastGame>;

impl Import {
    /// The history as it will be. `book` already has both sides' deletions.
    pub(super) fn merge_history(
        &self,
        book: &mut Ledger,
        questions: &mut Questions,
        now: Timestamp,
    ) -> Games {
        let mut games = Games::new();
        self.our_history.iter().for_each(|game| add(&mut games, game.clone()));
        let deleted = &mut book.series.deleted;
        let barred = |games: &Games| games.keys().filter(|&&id| deleted.bars(id)).count();
        questions.deleted_here = barred(&games);
        self.backup.history.iter().for_each(|game| add(&mut games, game.clone()));
        questions.deleted_in_backup = barred(&games) - questions.deleted_here;
        if !self.is_ticked(Tick::Undelete) {
            games.retain(|&id, _| !deleted.bars(id));
        }
        games.keys().for_each(|&id| deleted.lift(id, now));
        games
    }
}

/// Of two endings of one game, one prevails. In a cup the other stays too, as a game of its own.
fn add(games: &mut Games, new: PastGame) {
    let mut waiting = Some(new);
    while let Some(mut game) = waiting.take() {
        match games.get_mut(&game.played.id) {
            None => drop(games.insert(game.played.id, game)),
            Some(known) => {
                if game.prevails_over(known) {
                    std::mem::swap(known, &mut game);
                }
                waiting = game.set_beside(known);
            }
        }
    }
}

/// The difference between two histories.
#[derive(Default)]
pub(super) struct Arrivals {
    pub edits: Vec<Edit>,
    pub added: usize,
    pub removed: usize,
    /// How many games lose a later ending to an earlier one.
    pub ended_first: usize,
}

impl Arrivals {
    pub fn between(before: &[PastGame], after: &Games) -> Self {
        let before: BTreeMap<Id, &PastGame> = before.iter().map(|it| (it.played.id, it)).collect();
        let gone = before.keys().filter(|id| !after.contains_key(id));
        let edits: Vec<Edit> = gone.map(|&id| Edit::Remove(id)).collect();
        let mut arrivals = Self { removed: edits.len(), edits, ..Self::default() };
        for (id, game) in after {
            match before.get(id).map(|was| &was.played) {
                Some(was) if *was == game.played => continue,
                Some(was) => {
                    arrivals.ended_first +=
                        usize::from(was.game != game.played.game && was.cup.is_none());
                }
                None => arrivals.added += 1,
            }
            arrivals.edits.push(Edit::Put(Box::new(game.clone())));
        }
        arrivals
    }
}
