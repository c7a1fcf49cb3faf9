//! The score book: everyone's page, and each person's.

mod accuracy;
mod die;
mod games;
mod pride;
mod rivalries;
#[cfg(test)]
mod tests;

pub use accuracy::{AccuracyChart, AccuracyView};
pub use die::DieChartView;
pub use games::{PastGameView, PastGamesView};
pub use pride::{FeatView, PrideView};
pub use rivalries::{RivalriesView, RivalryView};

use super::{FaceChoice, Screen};
use crate::controller::{Controller, TransferStage};
use crate::scorebook::Who;

#[derive(Clone, Debug, PartialEq)]
pub struct HistoryView {
    /// One game has the page.
    pub is_replay: bool,
    /// It has been read, and no import is half-way through, which would make the records false.
    pub is_whole: bool,
    /// The list on show is the one that was asked for last.
    pub is_current: bool,
    pub is_back_from_replay: bool,
    /// The one whose page this is, if any, is picked.
    pub people: Vec<FaceChoice>,
}

impl HistoryView {
    pub fn of(screen: &Screen) -> Self {
        let Controller { history, table, transfer, shelf, .. } = screen.app;
        let choice = |id| FaceChoice::of(screen, &Who::Person(id), history.person == Some(id));
        let is_importing = matches!(transfer.stage(), Some(TransferStage::Writing { .. }));
        Self {
            is_replay: table.is_some() || history.sought.is_some(),
            is_whole: history.games.is_some() && !is_importing,
            is_current: history.is_current(),
            is_back_from_replay: history.replayed.is_some(),
            people: shelf.roster.present().map(|person| choice(person.id)).collect(),
        }
    }
}
