//! Questions whose answers need more than one part. Nothing here changes anything.

use face_a_face::{ByPlayer, Outcome};

use super::{Aim, Controller, GuardInput, Input, Offer, Route, Surface, Table, TableInput};
use crate::scorebook::{Feat, Id, Solved, Tip, Who};

impl Controller {
    /// The guard against double taps aside, which changes too often to wake every view for.
    pub fn is_busy(&self) -> bool {
        let awaits_series = |table: &Table| table.is_in_play() && self.history.is_awaited();
        self.transfer.stage().is_some()
            || self.cup.is_busy()
            || self.lobby.is_busy()
            || (matches!(self.route, Route::Cup | Route::Journey) && self.history.is_awaited())
            || self.table.as_ref().is_some_and(|table| table.is_busy() || awaits_series(table))
    }

    /// Whether the browser deletes what a site stored when it goes unvisited for a while.
    pub fn may_lose_storage(&self) -> bool {
        self.world.may_lose_storage()
    }

    /// Whether nobody is playing, so that the solvers may be put to something else.
    pub(super) fn is_at_leisure(&self) -> bool {
        self.transfer.stage().is_none()
            && self.table.as_ref().is_none_or(|table| table.outcome().is_some())
    }

    /// How many things Back would close before it left the page.
    pub fn layers(&self) -> usize {
        self.dialogs.depth() + self.table.as_ref().map_or(0, Table::layers)
    }

    /// Whether `input` is sure to change nothing on show, so that no view need look. Each click
    /// comes with several such.
    pub fn is_unseen(&self, input: &Input) -> bool {
        let on_table = |test: &dyn Fn(&Table) -> bool| self.table.as_ref().is_none_or(test);
        match input {
            Input::Table(TableInput::Point(cell)) => on_table(&|table| table.aim.pointed == *cell),
            Input::Guard(GuardInput::Began(press)) => on_table(&|table| {
                !table.plays_on_its_own()
                    && (press.target == Surface::Board || table.aim == Aim::default())
            }),
            Input::Guard(_) => true,
            _ => false,
        }
    }

    /// The series of the two at the table, if there is one. A win counts once it has been seen.
    pub fn series_shown(&self) -> Option<ByPlayer<u32>> {
        let table = self.table.as_ref().filter(|table| table.is_in_play())?;
        let mut wins =
            self.history.records.series(table.game.kind(), &table.sides, &self.shelf.series);
        let unseen = table.game.position().outcome().filter(|_| table.outcome().is_none());
        let counts = !Who::visitor_among(&table.sides);
        if let Some(winner) = unseen.and_then(Outcome::winner).filter(|_| counts) {
            wins[winner] = wins[winner].saturating_sub(1);
        }
        (wins != ByPlayer::default()).then_some(wins)
    }

    /// What would make the rematch more even.
    pub fn offer(&self) -> Option<Offer> {
        let table = self.table.as_ref()?;
        let is_theirs = table.is_in_play() && self.shelf.roster.can_seat(&table.sides);
        Offer::after(table, &self.history.records).filter(|_| is_theirs && table.cup().is_none())
    }

    /// Who won the last cup. The crown doesn't move before the deciding step has been seen.
    pub fn holder(&self) -> Option<&Who> {
        let undecided = self.table.as_ref().filter(|table| table.outcome().is_none());
        let unseen = undecided.and_then(Table::cup);
        self.shelf.cups.won().into_iter().find(|cup| Some(cup.id) != unseen)?.champion()
    }

    pub fn is_crowned(&self, who: &Who) -> bool {
        let identities = self.shelf.roster.identities();
        self.holder().is_some_and(|holder| identities.who(holder) == identities.who(who))
    }

    pub fn feats(&self, person: Id) -> Vec<Feat> {
        let (who, identities) = (Who::Person(person), self.shelf.roster.identities());
        let titles = self.shelf.cups.titles(identities);
        let cups = titles.iter().find(|title| title.0 == who).map_or(0, |title| title.1);
        let puzzles = self.shelf.learning(person).count(Solved::Eventually);
        Feat::all(&self.history.records.standing(&who, None), cups, puzzles)
    }

    pub fn tip(&self) -> Option<Tip> {
        self.table.as_ref()?.tip(&self.shelf)
    }
}
