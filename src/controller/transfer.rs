//! Export and import.

use std::sync::Arc;

use super::{Access, Command, Context, Dialog, DialogInput, HistoryInput, Job, Notice};
use crate::scorebook::archive::{Ask, Reply, Unavailable};
use crate::scorebook::{Backup, BackupError, Change, Import, Oddity, PastGame, People, Replace};

/// Games written at a time: few enough for the progress to move, and for the page to stay alive.
const BATCH: usize = 500;

#[derive(Clone, Debug)]
pub enum TransferInput {
    Export {
        by_sheet: bool,
    },
    /// A file's text.
    Open(Result<String, BackupError>),
    Read(Result<Arc<Backup>, BackupError>),
    Import(Import),
    Heard(Ask, Result<Reply, Unavailable>),
    /// The page has been left. An import that was confirmed goes on.
    Abandon,
}

impl TransferInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        match self {
            Self::Export { .. } | Self::Open(_) | Self::Read(_) | Self::Abandon => Access::Looks,
            Self::Import(_) | Self::Heard(..) => Access::Writes,
        }
    }
}

/// What an import would do, for its dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub import: Import,
    /// As they will be.
    pub people: People,
    pub changes: Vec<Change>,
    pub choices: Vec<Replace>,
}

/// How far an import has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Checking,
    Writing { done: usize, total: usize },
}

#[derive(Default)]
enum Importing {
    #[default]
    No,
    Reading(Arc<str>),
    Comparing(Arc<Backup>),
    Writing {
        import: Import,
        done: usize,
    },
}

#[derive(Default)]
pub struct Transfer {
    importing: Importing,
    /// An export is waiting for the history, and whether it goes to the share sheet.
    exporting: Option<bool>,
}

impl Transfer {
    pub fn stage(&self) -> Option<Stage> {
        match &self.importing {
            Importing::No => None,
            Importing::Reading(_) | Importing::Comparing(_) => Some(Stage::Checking),
            Importing::Writing { import, done } => {
                Some(Stage::Writing { done: *done, total: import.arrivals.games.len() })
            }
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let Importing::Reading(text) = &self.importing else { return None };
        Some(Job::ReadBackup(Arc::clone(text)))
    }

    pub(super) fn update(&mut self, input: TransferInput, cx: &mut Context) {
        match (input, &self.importing) {
            (TransferInput::Export { by_sheet }, _) => {
                self.exporting = Some(by_sheet);
                cx.ask_archive(Ask::Everything);
            }
            (TransferInput::Heard(ask, reply), _) => self.hear(&ask, reply, cx),
            (_, Importing::Writing { .. }) => {}
            (TransferInput::Open(Ok(text)), _) => {
                cx.notices.clear(&Notice::is_about_a_file);
                self.importing = Importing::Reading(text.into());
            }
            (TransferInput::Read(Ok(backup)), Importing::Reading(_)) => {
                self.importing = Importing::Comparing(backup);
                cx.ask_archive(Ask::Everything);
            }
            (TransferInput::Open(Err(error)), _)
            | (TransferInput::Read(Err(error)), Importing::Reading(_)) => {
                cx.notices.clear(&Notice::is_about_a_file);
                cx.notices.show(Notice::BadBackup(error));
                self.importing = Importing::No;
            }
            (TransferInput::Read(_), _) => {}
            (TransferInput::Import(import), _) => self.import(import, cx),
            (TransferInput::Abandon, _) => self.importing = Importing::No,
        }
    }

    fn hear(&mut self, ask: &Ask, reply: Result<Reply, Unavailable>, cx: &mut Context) {
        if *ask == Ask::Everything
            && let Some(by_sheet) = self.exporting.take()
        {
            return export(reply, by_sheet, cx);
        }
        match (ask, std::mem::take(&mut self.importing), reply) {
            (Ask::Everything, Importing::Comparing(backup), Ok(answer)) => {
                preview(backup, answer.games, cx)
            }
            (Ask::Everything, Importing::Comparing(_), Err(fault)) => {
                cx.notices.show(Notice::HistoryUntouched(fault))
            }
            (Ask::Restore(games), Importing::Writing { import, done }, Ok(_)) => {
                self.write(import, done + games.len(), cx)
            }
            (Ask::Restore(_), Importing::Writing { import, done }, Err(_)) => {
                cx.notices.show(Notice::ImportCutShort(import.arrivals.games.len() - done));
                cx.tell(HistoryInput::Changed);
            }
            // The list is asked for last, so the page is busy until it has the games to show.
            (Ask::List { .. } | Ask::Totals, Importing::Writing { import, done }, _)
                if done == import.arrivals.games.len() =>
            {
                let is_game = |oddity: &&Oddity| {
                    matches!(oddity, Oddity::Finished(..) | Oddity::UnderWay(..))
                };
                let skipped = import.backup.oddities.iter().filter(is_game).count();
                cx.notices.show(Notice::Imported { games: import.arrivals.added, skipped });
                cx.command(Command::Persist);
            }
            (_, importing, _) => self.importing = importing,
        }
    }

    /// The people go first, with a note of how many games are to follow. Whatever then cuts it
    /// short, the next start knows what is missing.
    fn import(&mut self, import: Import, cx: &mut Context) {
        // Worked out again, since another tab may have played while the dialog was open.
        let before = cx.shelf.book();
        cx.shelf.hold(import.apply(&before).0);
        cx.shelf.progress.change().games_to_import = import.arrivals.games.len();
        if cx.shelf.save(cx.world, cx.notices) {
            cx.notices.clear(&|notice| matches!(notice, Notice::ImportCutShort(_)));
            self.write(import, 0, cx);
        } else {
            cx.shelf.hold(before);
            cx.shelf.progress.change();
            cx.notices.show(Notice::NoRoomToImport);
        }
    }

    fn write(&mut self, import: Import, done: usize, cx: &mut Context) {
        let left = &import.arrivals.games[done..];
        cx.shelf.progress.change().games_to_import = left.len();
        if left.is_empty() {
            // Adds the records up, and tells the other tabs.
            cx.ask_archive(Ask::Keep(cx.shelf.outbox.games.to_vec()));
            cx.tell(HistoryInput::Changed);
        } else {
            cx.ask_archive(Ask::Restore(left[..left.len().min(BATCH)].into()));
        }
        self.importing = Importing::Writing { import, done };
    }
}

fn preview(backup: Arc<Backup>, mut history: Vec<PastGame>, cx: &mut Context) {
    history.extend(cx.shelf.outbox.games.iter().cloned());
    let before = cx.shelf.book();
    let import = Import::new(backup, &before, &history);
    let (after, choices) = import.apply(&before);
    let (people, changes) = (People::clone(&after.roster), import.changes(&before, &after));
    cx.tell(DialogInput::Open(Dialog::Import(Box::new(Preview {
        import,
        people,
        changes,
        choices,
    }))));
}

fn export(reply: Result<Reply, Unavailable>, by_sheet: bool, cx: &mut Context) {
    let Reply { games: mut history, unreadable, .. } = reply.unwrap_or_else(|fault| {
        cx.notices.show(Notice::HistoryLeftOut(fault));
        Reply::default()
    });
    history.extend(cx.shelf.outbox.games.iter().cloned());
    // The file names people by their ids, which must outlive this page.
    cx.shelf.roster.change();
    let (exported, book) = (cx.world.now(), cx.shelf.book());
    let text = Backup { exported, book, history, unreadable, oddities: Vec::new() }.write();
    cx.command(Command::Offer {
        name: format!("face-a-face-{}.json", cx.world.today()),
        text,
        by_sheet,
    });
}
