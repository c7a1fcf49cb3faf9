//! What the page has to say outside the game.

use face_a_face::link::Refusal;
use face_a_face::save::SaveError;

use super::{Aside, PuzzleError};
use crate::scorebook::BackupError;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(Refusal),
    BadPuzzle(PuzzleError),
    /// A link to a replay that this device doesn't have.
    NoSuchGame,
    BadBackup(BackupError),
    /// A save that can't be opened, and why.
    Unreadable(Aside, SaveError),
    /// The history couldn't be reached for a backup or a deletion.
    HistoryLeftOut,
    Imported {
        games: usize,
        skipped: usize,
    },

    NotSaving,
    NotArchiving,
    NewerTab,
    UpdateReady,
    AtRisk,
}

impl Notice {
    /// An alert is about something that was refused. The rest can come up at any moment.
    pub const fn is_alert(&self) -> bool {
        self.is_about_the_address()
            || matches!(self, Self::BadBackup(_) | Self::Unreadable(..) | Self::HistoryLeftOut)
    }

    pub(super) const fn is_about_the_address(&self) -> bool {
        matches!(self, Self::BadLink(_) | Self::BadPuzzle(_) | Self::NoSuchGame)
    }

    pub(super) const fn is_about_a_file(&self) -> bool {
        matches!(self, Self::BadBackup(_) | Self::HistoryLeftOut | Self::Imported { .. })
    }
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
