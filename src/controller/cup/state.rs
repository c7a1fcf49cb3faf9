//! A cup as it now stands.

use super::NextGame;
use crate::controller::Shelf;
use crate::scorebook::Who;
use crate::scorebook::cup::{Cup, CupResult, Meeting, Standings};

#[derive(Clone, Debug, PartialEq)]
pub struct CupState {
    pub cup: Cup,
    /// The games of anyone who has been removed come last.
    pub standings: Standings,
    pub next: Option<NextGame>,
    /// Whether another game could be played in place of the next.
    pub can_put_off: bool,
}

impl CupState {
    pub(super) fn new(cup: &Cup, results: &[CupResult], shelf: &Shelf) -> Self {
        let can_play = |meeting: &Meeting| shelf.roster.can_seat(&cup.sides(meeting.fixture));
        let mut standings = cup.standings(results);
        standings.to_play.sort_by_key(|meeting| !can_play(meeting));
        let mut playable = standings.to_play.iter().copied().filter(can_play);
        let next = playable.next().map(|meeting| NextGame::new(cup, meeting, shelf));
        Self { cup: cup.clone(), can_put_off: playable.next().is_some(), standings, next }
    }

    /// Someone who has been removed, and without whom it can go no further.
    pub fn awaited(&self, shelf: &Shelf) -> Option<&Who> {
        let blocked = self.standings.to_play.first().filter(|_| self.next.is_none())?;
        let sides = blocked.fixture.entrants().map(|entrant| self.cup.who(entrant));
        sides.into_iter().find(|who| !shelf.roster.is_here(who))
    }
}

impl Shelf {
    pub fn has_cup_under_way(&self) -> bool {
        self.cups.all().iter().any(Cup::is_under_way)
    }
}
