//! Export and import.

use std::sync::Arc;

use super::{Access, Command, Context, Dialog, DialogInput, HistoryInput, Job, Notice};
use crate::scorebook::archive::{Ask, Edit, Reply, Unavailable};
use crate::scorebook::{
    Backup, BackupError, Change, Import, Merged, Oddity, PastGame, People, Questions, Tick,
};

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
    Heard(Ask, Box<Result<Reply, Unavailable>>),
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
    pub questions: Questions,
}

impl Preview {
    fn of(import: Import, cx: &Context) -> Self {
        let Merged { book, changes, questions, .. } =
            import.apply(&cx.shelf.book(), cx.world.now());
        Self { import, people: People::clone(&book.roster), changes, questions }
    }

    pub(super) fn tick(&mut self, tick: Tick, is_on: bool, cx: &Context) {
        self.import.tick(tick, is_on);
        *self = Self::of(self.import.clone(), cx);
    }
}

/// How far an export or an import has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferStage {
    Exporting,
    Checking,
    Writing { done: usize, total: usize },
}

#[derive(Default)]
enum Importing {
    #[default]
    No,
    Reading(Arc<str>),
    Comparing(Arc<Backup>),
    Writing(Writing),
}

/// An import whose changes to the history are being made.
struct Writing {
    edits: Vec<Edit>,
    done: usize,
    /// What to say once they all are.
    success: Notice,
}

#[derive(Default)]
pub struct Transfer {
    importing: Importing,
    /// An export is waiting for the history, and whether it goes to the share sheet.
    exporting: Option<bool>,
}

impl Transfer {
    pub fn stage(&self) -> Option<TransferStage> {
        match &self.importing {
            Importing::No => self.exporting.map(|_| TransferStage::Exporting),
            Importing::Reading(_) | Importing::Comparing(_) => Some(TransferStage::Checking),
            Importing::Writing(Writing { edits, done, .. }) => {
                Some(TransferStage::Writing { done: *done, total: edits.len() })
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
                cx.notices.clear(&Notice::is_about_a_file);
                self.exporting = Some(by_sheet);
                cx.ask_archive(Ask::Everything);
            }
            (TransferInput::Heard(ask, reply), _) => self.hear(&ask, *reply, cx),
            (_, Importing::Writing(_)) => {}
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
            (TransferInput::Import(import), _) => self.import(&import, cx),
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
            (Ask::Restore(edits), Importing::Writing(writing), Ok(_)) => {
                self.write(Writing { done: writing.done + edits.len(), ..writing }, cx)
            }
            (Ask::Restore(_), Importing::Writing(Writing { edits, done, .. }), Err(_)) => {
                cx.notices.show(Notice::ImportCutShort(edits.len() - done));
                cx.tell(HistoryInput::Changed);
            }
            // The list is asked for last, so the page is busy until it has the games to show.
            (Ask::List { .. } | Ask::Totals, Importing::Writing(writing), _)
                if writing.done == writing.edits.len() =>
            {
                cx.notices.show(writing.success);
                cx.command(Command::Persist);
            }
            (_, importing, _) => self.importing = importing,
        }
    }

    /// The people go first, with a note of how many games are to follow. Whatever then cuts it
    /// short, the next start knows what is missing.
    fn import(&mut self, import: &Import, cx: &mut Context) {
        // Worked out again, since another tab may have played while the dialog was open.
        let before = cx.shelf.book();
        let Merged { book, edits, games_added, .. } = import.apply(&before, cx.world.now());
        cx.shelf.hold(book);
        cx.shelf.progress.change().games_to_import = edits.len();
        if !cx.shelf.save(cx.world, cx.notices) {
            cx.shelf.hold(before);
            cx.shelf.progress.change();
            return cx.notices.show(Notice::NoRoomToImport);
        }
        cx.notices.clear(&|notice| matches!(notice, Notice::ImportCutShort(_)));
        if !cx.shelf.outbox.games.is_empty() {
            let is_kept = |game: &PastGame| !edits.contains(&Edit::Remove(game.played.id));
            cx.shelf.outbox.change().games.retain(is_kept);
        }
        let is_game = |it: &&Oddity| matches!(it, Oddity::Finished(..) | Oddity::UnderWay(..));
        let skipped = import.backup.oddities.iter().filter(is_game).count();
        let success = Notice::Imported { games: games_added, skipped };
        self.write(Writing { edits, done: 0, success }, cx);
    }

    fn write(&mut self, writing: Writing, cx: &mut Context) {
        let left = &writing.edits[writing.done..];
        cx.shelf.progress.change().games_to_import = left.len();
        if left.is_empty() {
            // Adds the records up, and tells the other tabs.
            cx.ask_archive(Ask::Keep(cx.shelf.outbox.games.to_vec()));
            cx.tell(HistoryInput::Changed);
        } else {
            cx.ask_archive(Ask::Restore(left[..left.len().min(BATCH)].into()));
        }
        self.importing = Importing::Writing(writing);
    }
}

fn preview(backup: Arc<Backup>, mut history: Vec<PastGame>, cx: &mut Context) {
    history.extend(cx.shelf.outbox.games.iter().cloned());
    let preview = Preview::of(Import::new(backup, &cx.shelf.book(), history), cx);
    cx.tell(DialogInput::Open(Dialog::Import(Box::new(preview))));
}

/// A backup is whole or isn't made: part of one would be trusted like any other.
fn export(reply: Result<Reply, Unavailable>, by_sheet: bool, cx: &mut Context) {
    let Reply { games: mut history, unreadable, .. } = match reply {
        Ok(reply) => reply,
        Err(fault) => return cx.notices.show(Notice::NotExported(fault)),
    };
    history.extend(cx.shelf.outbox.games.iter().cloned());
    // This also saves the people, whose ids in the file must outlive this page.
    cx.shelf.progress.change().is_backed_up = true;
    let (exported, book) = (cx.world.now(), cx.shelf.book());
    let text = Backup { exported, book, history, unreadable, oddities: Vec::new() }.write();
    cx.command(Command::Offer {
        name: format!("face-a-face-{}.json", cx.world.today()),
        text,
        by_sheet,
    });
}
