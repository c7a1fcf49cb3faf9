//! A person's path.

mod calendar;
mod mistakes;
mod path;
#[cfg(test)]
mod tests;
mod tile;
mod trail;

pub use calendar::{CalendarView, DayState, DayView};
pub use mistakes::{MistakeView, MistakesView};
pub use tile::{JourneyTileView, TravellerView};
pub use trail::{Goal, Picture, StopView, TrailView};

use super::puzzle::SolverView;
use super::{HatsView, Screen, name_hook};
use crate::controller::Route;
use crate::scorebook::Id;

/// Whose path is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct JourneyView {
    pub solver: SolverView,
    /// Their name, for the page's hook.
    pub hook: String,
}

impl JourneyView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let solver = traveller(screen).map(|_| SolverView::of(screen))?;
        Some(Self { hook: name_hook(&solver.name), solver })
    }

    pub fn hats(screen: &Screen) -> Option<HatsView> {
        HatsView::of(screen, traveller(screen)?)
    }
}

/// Whoever has just won against a rival, and may want to see their face move on.
pub fn victor(screen: &Screen) -> Option<Id> {
    let table = screen.app.table.as_ref().filter(|table| table.is_in_play())?;
    let winner = table.outcome()?.winner()?;
    table.sides[winner.other()].level().and(table.sides[winner].person())
}

fn traveller(screen: &Screen) -> Option<Id> {
    (screen.app.route == Route::Journey).then(|| screen.app.shelf.roster.solver())
}
