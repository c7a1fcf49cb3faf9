//! What a change would do to the cups and to the games under way, found by making it on a copy.

use super::{Cup, CupResult};
use crate::scorebook::{Ledger, SavedGame, Who};

#[derive(Clone, Debug, PartialEq)]
pub enum Consequence {
    /// One of its players is removed. It comes back with them.
    GamePutAway(SavedGame),
    /// One of its players is erased, or it can no longer count for its cup.
    GameLost(SavedGame),
    LeavesCup(Who),
    /// They are removed with games left to play.
    CupWaitsFor(Who),
    Crowned(Who),
    NoChampion,
    TitleMoves {
        from: Who,
        to: Who,
    },
    /// Their cup has games to play again.
    TitleReopened(Who),
    /// Their cup is left with no champion.
    TitleLost(Who),
}

impl Ledger {
    /// Brings the cups in line with the people and the history's `results`, and drops the games
    /// under way that they no longer need.
    pub fn settle_cups(&mut self, results: &[CupResult]) {
        self.cups.settle(&self.roster, results);
        for games in &mut self.games {
            games.retain(|saved| !self.cups.has_no_use_for(saved, results));
        }
    }
}

/// `results` are those of the history as it will be. Cups that only `after` has are left out.
pub fn foretell(before: &Ledger, after: &Ledger, results: &[CupResult]) -> Vec<Consequence> {
    let mut after = after.clone();
    after.settle_cups(results);
    let mut foreseen = Vec::new();
    for saved in before.under_way() {
        let is_finished = results.iter().any(|result| result.game == saved.id);
        let is_kept = after.under_way().any(|it| it.id == saved.id);
        let is_put_away = !saved.sides.0.iter().all(|who| after.roster.is_here(who));
        let is_void = after.cups.has_no_use_for(saved, results) && !is_finished;
        if is_void || after.roster.identities().has_erased(&saved.sides) {
            foreseen.push(Consequence::GameLost(saved.clone()));
        } else if is_kept && is_put_away && before.roster.can_seat(&saved.sides) {
            foreseen.push(Consequence::GamePutAway(saved.clone()));
        }
    }
    for was in before.cups.all() {
        let Some(cup) = after.cups.get(was.id) else { continue };
        let (field, standings) = (cup.field(), cup.standings(results));
        for entrant in was.field() {
            let who = was.who(entrant);
            let is_removed = before.roster.is_here(who) && !after.roster.is_here(who);
            if !field.contains(&entrant) {
                foreseen.push(Consequence::LeavesCup(who.clone()));
            } else if is_removed && standings.to_play.iter().any(|it| it.fixture.seats(entrant)) {
                foreseen.push(Consequence::CupWaitsFor(who.clone()));
            }
        }
        foreseen.extend(fate_of_title(was, cup));
    }
    foreseen
}

fn fate_of_title(was: &Cup, cup: &Cup) -> Option<Consequence> {
    match (was.champion().cloned(), cup.champion().cloned()) {
        (Some(from), Some(to)) => (from != to).then_some(Consequence::TitleMoves { from, to }),
        (Some(from), None) if cup.is_under_way() => Some(Consequence::TitleReopened(from)),
        (Some(from), None) => Some(Consequence::TitleLost(from)),
        (None, Some(to)) => Some(Consequence::Crowned(to)),
        (None, None) => {
            (was.is_under_way() && !cup.is_under_way()).then_some(Consequence::NoChampion)
        }
    }
}
