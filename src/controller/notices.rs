//! What the page has to say outside the game.

use face_a_face::link::LinkError;

use super::{Aside, Command, Context, Focus, PuzzleError};
use crate::scorebook::archive::Unavailable;
use crate::scorebook::{BackupError, SaveError};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(LinkError),
    BadPuzzle(PuzzleError),
    /// A link to a replay that this device doesn't have.
    NoSuchGame,
    NoSuchPerson,
    BadBackup(BackupError),
    /// A save that can't be opened, and why.
    Unreadable(Aside, SaveError),
    /// So many finished games of the history can't be.
    UnreadableGames(usize),
    /// The history couldn't be reached for a backup.
    NotExported(Unavailable),
    /// Likewise for an import or a deletion, so nothing has changed.
    HistoryUntouched(Unavailable),
    NoRoomToImport,
    /// So many of a backup's finished games were never written.
    ImportCutShort(usize),
    Imported {
        games: usize,
        skipped: usize,
    },

    NotSaving,
    NotArchiving(Unavailable),
    NewerTab,
    UpdateReady,
}

/// What a notice is about, which says how it is shown and how long it stays.
#[derive(PartialEq)]
enum Subject {
    /// A refusal that goes with the link.
    Address,
    /// A refusal that goes with the page, or the next file.
    File,
    /// Likewise, for good news.
    Success,
    /// A refusal that stays until it is dismissed.
    Loss,
    /// It can come up at any moment.
    Condition,
}

impl Notice {
    const fn subject(&self) -> Subject {
        match self {
            Self::BadLink(_) | Self::BadPuzzle(_) | Self::NoSuchGame | Self::NoSuchPerson => {
                Subject::Address
            }
            Self::BadBackup(_) | Self::NoRoomToImport | Self::UnreadableGames(_) => Subject::File,
            Self::NotExported(_) | Self::HistoryUntouched(_) => Subject::File,
            Self::Imported { .. } => Subject::Success,
            Self::Unreadable(..) | Self::ImportCutShort(_) => Subject::Loss,
            Self::NotSaving | Self::NotArchiving(_) | Self::NewerTab => Subject::Condition,
            Self::UpdateReady => Subject::Condition,
        }
    }

    pub fn is_alert(&self) -> bool {
        !matches!(self.subject(), Subject::Success | Subject::Condition)
    }

    pub(super) fn is_about_the_address(&self) -> bool {
        self.subject() == Subject::Address
    }

    pub(super) fn is_about_a_file(&self) -> bool {
        matches!(self.subject(), Subject::File | Subject::Success)
    }
}

pub(super) fn dismiss(notice: &Notice, cx: &mut Context) {
    if notice.is_about_the_address() {
        cx.drop_link();
    } else if matches!(notice, Notice::ImportCutShort(_)) {
        cx.shelf.progress.change().games_to_import = 0;
    }
    cx.notices.clear(&|shown| shown == notice);
    cx.command(Command::Focus(Focus::Rescue));
}

#[derive(Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
    /// The lasting conditions that hold, dismissed or not.
    holding: Vec<Notice>,
}

impl Notices {
    pub(super) fn show(&mut self, notice: Notice) {
        if !self.shown.contains(&notice) {
            self.shown.push(notice);
        }
    }

    /// A condition is shown each time that it begins, and goes when it ends.
    pub(super) fn set(&mut self, notice: Notice, holds: bool) {
        if !holds {
            self.holding.retain(|held| *held != notice);
            self.shown.retain(|shown| *shown != notice);
        } else if !self.holding.contains(&notice) {
            self.holding.push(notice.clone());
            self.show(notice);
        }
    }

    pub(super) fn clear(&mut self, is_outdated: &dyn Fn(&Notice) -> bool) {
        self.shown.retain(|notice| !is_outdated(notice));
    }
}
