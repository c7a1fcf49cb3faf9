//! Adding a backup to what a device has. Nothing changes until the result is saved.

mod changes;
mod finished;
mod under_way;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use changes::Change;

use super::archive::Edit;
use super::cup::CupResult;
use super::people::Match;
use super::{Backup, Habits, Id, Ledger, PastGame, SavedGame, Settings, Timestamp, Who, migrate};

/// A question that an import leaves to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tick {
    /// Take the backup's.
    Settings,
    /// Take the backup's game of that id, in place of the same pair's other game here.
    Game(Id),
    /// Make one person of these two.
    Join([Id; 2]),
    /// Keep, or bring back, every game that was deleted or given up.
    Undelete,
}

/// A backup that has been read, and waits to be confirmed.
#[derive(Clone, Debug)]
pub struct Import {
    pub backup: Arc<Backup>,
    our_history: Arc<[PastGame]>,
    /// The ticks that the player has changed, the latest last.
    answers: Vec<(Tick, bool)>,
    has_own_settings: bool,
}

/// By identity: a backup may hold thousands of games.
impl PartialEq for Import {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.backup, &other.backup) && self.answers == other.answers
    }
}

/// What there is to ask about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Questions {
    pub matches: Vec<Match>,
    /// A pair's game here, then the backup's that could take its place.
    pub clashes: Vec<[SavedGame; 2]>,
    /// How many games that are here have been deleted or given up elsewhere.
    pub deleted_here: usize,
    /// How many of the backup's other games have been.
    pub deleted_in_backup: usize,
    pub other_settings: bool,
}

/// A device as an import would leave it.
pub struct Merged {
    pub book: Ledger,
    /// To be made to its history.
    pub edits: Vec<Edit>,
    pub games_added: usize,
    pub questions: Questions,
    pub changes: Vec<Change>,
}

impl Import {
    pub fn new(backup: Arc<Backup>, ours: &Ledger, our_history: Vec<PastGame>) -> Self {
        let has_own_settings = ours.settings != Settings::default();
        Self { backup, our_history: our_history.into(), answers: Vec::new(), has_own_settings }
    }

    /// At first, nothing of the device's own is to be replaced.
    pub fn is_ticked(&self, tick: Tick) -> bool {
        let at_first = match tick {
            Tick::Settings => !self.has_own_settings,
            Tick::Join(_) => true,
            Tick::Game(_) | Tick::Undelete => false,
        };
        self.answers.iter().rfind(|answer| answer.0 == tick).map_or(at_first, |answer| answer.1)
    }

    pub fn tick(&mut self, tick: Tick, is_on: bool) {
        self.answers.push((tick, is_on));
    }

    pub fn apply(&self, ours: &Ledger, now: Timestamp) -> Merged {
        let (mut book, theirs) = (ours.clone(), &self.backup.book);
        let mut questions = Questions::default();
        // Guests who have done nothing are nobody yet, and mustn't join a family.
        let is_fresh = ours.is_blank() && self.our_history.is_empty();
        if is_fresh {
            book.roster = theirs.roster.clone();
            (book.habits, book.games) = (Habits::default(), Default::default());
        }
        let brings_people = !theirs.is_blank() || !self.backup.history.is_empty();
        if is_fresh || brings_people {
            book.merge(theirs);
        } else {
            book.series.merge(&theirs.series);
        }
        let history = self.merge_history(&mut book, &mut questions, now);
        let offered = self.games_under_way(&mut book, &history, &mut questions, now);

        let mut kept_apart = Vec::new();
        if !is_fresh && brings_people {
            let rivals = rivals(&book, history.values(), &offered);
            let roster = &mut book.roster;
            roster.match_strangers([&ours.roster, &theirs.roster]);
            migrate::join_old_matches(roster, [&self.our_history, &self.backup.history], &rivals);
            kept_apart = roster.part_rivals(&rivals, &ours.roster, now);
            questions.matches = roster.new_matches(&ours.roster, &theirs.roster);
            for refused in questions.matches.iter().filter(|it| !self.is_ticked(Tick::Join(it.ids)))
            {
                roster.part(refused.ids, &ours.roster, now);
            }
            roster.tell_apart();
        }
        book.forget_the_erased();
        self.place_games(&mut book, offered, &mut questions, now);
        let mut results: Vec<CupResult> = history.values().filter_map(CupResult::of).collect();
        results.sort_by_key(|result| (result.finished, result.game));
        book.settle_cups(&results);

        questions.other_settings = theirs.settings != ours.settings;
        if self.is_ticked(Tick::Settings) {
            book.settings = theirs.settings.clone();
        }
        let arrivals = finished::Arrivals::between(&self.our_history, &history);
        let mut changes = self.changes(ours, &book, &history, &results, &arrivals);
        changes.extend(kept_apart.into_iter().map(Change::KeptApart));
        Merged { book, edits: arrivals.edits, games_added: arrivals.added, questions, changes }
    }
}

/// Every two who have played each other, and so can't be one person.
fn rivals<'a>(
    book: &'a Ledger,
    history: impl Iterator<Item = &'a PastGame>,
    offered: &'a [SavedGame],
) -> BTreeSet<[Id; 2]> {
    let finished = history.map(|game| &game.played.sides);
    let playing = book.under_way().chain(offered).map(|saved| &saved.sides);
    let counted = book.series.tallies.iter().map(|tally| &tally.sides);
    let all = finished.chain(playing).chain(counted);
    all.filter_map(|sides| Who::two_people(sides.0.each_ref())).collect()
}
