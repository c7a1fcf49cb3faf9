//! Adding a backup to what a device has. Nothing changes until the result is saved.

use std::collections::HashMap;
use std::sync::Arc;

use face_a_face::{Settings, link};

use super::copies::OldMatches;
use super::{Backup, Habits, Id, Ledger, PastGame, SavedGame};

/// Something that a backup and the device both have, and that can't be added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Settings,
    /// The backup's game of that id, where the same pair has another under way here.
    Game(Id),
}

/// What a backup's finished games bring to the history.
#[derive(Debug, Default)]
pub struct Arrivals {
    /// To be written.
    pub games: Vec<PastGame>,
    /// How many of them are new to the history.
    pub added: usize,
    /// How many of them take the place of a later ending of the same game.
    pub ended_first: usize,
    had_games: bool,
    old_matches: OldMatches,
    /// Every game that the history will hold, with its place in `games` if it is arriving.
    finished: HashMap<Id, Option<usize>>,
}

impl Arrivals {
    pub fn of(theirs: &[PastGame], ours: &[PastGame]) -> Self {
        let kept: HashMap<Id, &PastGame> = ours.iter().map(|game| (game.played.id, game)).collect();
        let finished = kept.keys().map(|&id| (id, None)).collect();
        let old_matches = OldMatches::between(theirs, &kept);
        let mut arrivals =
            Self { had_games: !ours.is_empty(), old_matches, finished, ..Self::default() };
        for game in theirs {
            let (id, ours) = (game.played.id, kept.get(&game.played.id));
            let is_repeat = arrivals.finished.get(&id).is_some_and(Option::is_some);
            if !is_repeat && ours.is_none_or(|ours| game.prevails_over(ours)) {
                arrivals.added += usize::from(ours.is_none());
                arrivals.ended_first +=
                    usize::from(ours.is_some_and(|it| it.played.game != game.played.game));
                arrivals.finished.insert(id, Some(arrivals.games.len()));
                arrivals.games.push(game.clone());
            }
        }
        arrivals
    }
}

/// A backup that has been read and compared, and waits to be confirmed.
#[derive(Clone, Debug)]
pub struct Import {
    pub backup: Arc<Backup>,
    pub arrivals: Arc<Arrivals>,
    /// What the backup is to replace. The rest stays the device's own.
    pub replaces: Vec<Replace>,
}

/// By identity: a backup may hold thousands of games.
impl PartialEq for Import {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.backup, &other.backup) && self.replaces == other.replaces
    }
}

impl Import {
    /// A device with no settings of its own is offered the backup's.
    pub fn new(backup: Arc<Backup>, ours: &Ledger, our_history: &[PastGame]) -> Self {
        let arrivals = Arc::new(Arrivals::of(&backup.history, our_history));
        let replaces =
            Vec::from_iter((ours.settings == Settings::default()).then_some(Replace::Settings));
        Self { backup, arrivals, replaces }
    }

    /// The book as the import would leave it, and the choices that went into it.
    pub fn apply(&self, ours: &Ledger) -> (Ledger, Vec<Replace>) {
        let (mut book, theirs) = (ours.clone(), &self.backup.book);
        let mut choices = Vec::new();
        // Guests who have done nothing are nobody yet, and mustn't join a family.
        if ours.is_blank() && !self.arrivals.had_games {
            book.roster = theirs.roster.clone();
            (book.habits, book.games) = (Habits::default(), Default::default());
            book.merge(theirs);
        } else if !theirs.is_blank() || !self.backup.history.is_empty() {
            book.roster.meet(&theirs.roster);
            self.arrivals.old_matches.note_in(&mut book.roster);
            book.merge(theirs);
        }
        // The two names are only where the first release kept its people.
        let settings = |book: &Ledger| {
            let mut settings = book.settings.clone();
            settings.names = ours.settings.names.clone();
            settings
        };
        if settings(theirs) != ours.settings {
            choices.push(Replace::Settings);
            if self.replaces.contains(&Replace::Settings) {
                book.settings = settings(theirs);
            }
        }
        book.series.forget_deletions(|id| self.arrivals.finished.contains_key(&id));
        self.merge_games(&mut book, &mut choices);
        (book, choices)
    }

    fn merge_games(&self, book: &mut Ledger, choices: &mut Vec<Replace>) {
        let identities = book.roster.identities();
        let is_over = |id| self.arrivals.finished.contains_key(&id) || book.series.was_deleted(id);
        for (ours, theirs) in book.games.iter_mut().zip(&self.backup.book.games) {
            ours.retain(|saved| !(saved.game.is_under_way() && is_over(saved.id)));
            let own = ours.clone();
            for saved in theirs.under_way().filter(|saved| !is_over(saved.id)) {
                let rival =
                    own.in_the_way_of(saved, identities).filter(|it| theirs.get(it.id).is_none());
                match (own.get(saved.id), rival) {
                    (Some(same), _)
                        if same.game.ending().is_some() || reach(same) >= reach(saved) => {}
                    (Some(_), _) => ours.put(saved.clone()),
                    // An older release gave a game a new id with each import.
                    (None, Some(rival)) if rival.game == saved.game => {}
                    (None, Some(rival)) => {
                        choices.push(Replace::Game(saved.id));
                        if self.replaces.contains(&Replace::Game(saved.id)) {
                            ours.retain(|kept| kept.id != rival.id);
                            ours.put(saved.clone());
                        }
                    }
                    (None, None) => {
                        ours.retain(|it| {
                            it.game.is_under_way() || !it.shares_place_with(saved, identities)
                        });
                        ours.put(saved.clone());
                    }
                }
            }
        }
    }
}

/// Of two copies of a game, the one with more steps is the greater. The steps break a tie.
fn reach(saved: &SavedGame) -> (usize, String) {
    (saved.game.entries().len(), link::write(&saved.game))
}
