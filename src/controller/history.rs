//! The finished games. They are kept in an archive that answers later, and may not answer at all.

use std::sync::Arc;

use face_a_face::link::Query;

use super::{Activity, Command, Controller, Focus, Notice, Purpose, Route, Table};
use crate::scorebook::{Id, PastGame, Records};

const PAGE: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Adds the outbox's games. One that is there already is passed over.
    Keep(Vec<PastGame>),
    /// Likewise for a backup's, of which `skipped` more were impossible.
    Import {
        games: Vec<PastGame>,
        skipped: usize,
    },
    Delete(Id),
    /// The records, and so many games, newest first.
    List(usize),
    Find(Id),
    /// Every game, newest first.
    Export {
        by_sheet: bool,
    },
}

/// The archive's answer. What a request doesn't ask for is left empty.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub games: Vec<PastGame>,
    pub records: Records,
    pub added: usize,
}

/// The archive is blocked or full.
#[derive(Clone, Copy, Debug)]
pub struct Unavailable;

/// What `/history` shows.
#[derive(Default)]
pub struct History {
    /// Newest first.
    pub games: Vec<Arc<PastGame>>,
    /// `None` until they have been read.
    pub records: Option<Arc<Records>>,
    /// The game whose replay is being looked for.
    pub sought: Option<Id>,
    wanted: usize,
}

impl Controller {
    pub(super) fn ask(&mut self, request: Request) {
        self.command(Command::Archive(request));
    }

    pub(super) fn send_outbox(&mut self) {
        if !self.shelf.outbox.games.is_empty() {
            self.ask(Request::Keep(self.shelf.outbox.games.clone()));
        }
    }

    pub(super) fn arrive_at_history(&mut self, query: &str) {
        self.history = History { wanted: PAGE, ..History::default() };
        match Query::parse(query).get("game").map(|id| id.map(str::parse)) {
            Ok(None) => {}
            Ok(Some(Ok(id))) => {
                self.history.sought = Some(Id(id));
                return self.ask(Request::Find(Id(id)));
            }
            _ => self.notices.show(Notice::NoSuchGame),
        }
        self.list_history();
    }

    pub(super) fn list_history(&mut self) {
        if self.route == Route::History {
            self.ask(Request::List(self.history.wanted));
        }
    }

    pub(super) fn list_more(&mut self) {
        self.history.wanted += 2 * PAGE;
        self.list_history();
    }

    pub(super) fn on_archive(&mut self, request: Request, reply: Result<Contents, Unavailable>) {
        let (has_worked, mut contents) = (reply.is_ok(), reply.unwrap_or_default());
        match request {
            Request::Keep(games) => {
                self.notices.set(Notice::NotArchiving, !has_worked);
                if has_worked {
                    self.forget_waiting(&|id| games.iter().any(|kept| kept.played.id == id));
                }
            }
            Request::Import { skipped, .. } => {
                self.notices.show(if has_worked {
                    Notice::Imported { games: contents.added, skipped }
                } else {
                    Notice::HistoryLeftOut
                });
                self.list_history();
            }
            Request::Delete(id) => {
                if !has_worked && !self.shelf.outbox.games.iter().any(|game| game.played.id == id) {
                    self.notices.show(Notice::HistoryLeftOut);
                }
                self.forget_waiting(&|waiting| waiting == id);
                self.list_history();
            }
            Request::List(_) => {
                // While games are waiting, being able to read says nothing of being able to write.
                if !has_worked || self.shelf.outbox.games.is_empty() {
                    self.notices.set(Notice::NotArchiving, !has_worked);
                }
                for game in self.waiting_besides(&contents.games) {
                    contents.records.add(&game);
                    contents.games.insert(0, game);
                }
                self.history.games = contents.games.into_iter().map(Arc::new).collect();
                self.history.records =
                    Some(Arc::new(contents.records.with_carried(&self.shelf.series)));
            }
            Request::Find(id)
                if self.route == Route::History && self.history.sought == Some(id) =>
            {
                contents.games.extend(self.waiting_besides(&[]));
                self.open_replay(contents.games.iter().find(|game| game.played.id == id));
            }
            Request::Find(_) => {}
            Request::Export { by_sheet } => {
                if !has_worked {
                    self.notices.show(Notice::HistoryLeftOut);
                }
                contents.games.reverse();
                contents.games.extend(self.waiting_besides(&contents.games));
                self.export(contents.games, by_sheet);
            }
        }
    }

    /// The games that are still in the outbox, oldest first.
    fn waiting_besides(&self, known: &[PastGame]) -> Vec<PastGame> {
        let is_new = |game: &&PastGame| known.iter().all(|known| known.played.id != game.played.id);
        self.shelf.outbox.games.iter().filter(is_new).cloned().collect()
    }

    fn forget_waiting(&mut self, is_done: &dyn Fn(Id) -> bool) {
        self.shelf.outbox.change().games.retain(|game| !is_done(game.played.id));
    }

    fn open_replay(&mut self, found: Option<&PastGame>) {
        self.history.sought = None;
        let Some((game, past)) = found.and_then(|past| Some((past.replay()?, past))) else {
            self.notices.show(Notice::NoSuchGame);
            return self.list_history();
        };
        self.table = Some(Table::new(Purpose::Replay, Arc::new(game), past.played.sides.clone()));
        self.begin(Activity::Reviewing { studying: false }, None);
        self.command(Command::Focus(Focus::Rescue));
    }
}
