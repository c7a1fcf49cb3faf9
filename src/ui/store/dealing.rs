//! Fair random maps. Each takes a solver, so the next one is looked for before it is needed.

use std::cell::Cell;

use face_a_face::arena::{Map, RuleSet};
use face_a_face::{Game, Player, Seating, Setup};

use super::analysis::advisor;
use super::{Activity, GameStore, Table};
use crate::ui::browser::{page, slices};

/// What a map's fairness depends on: the rules, and who starts.
type Terms = (RuleSet, Player);

thread_local! {
    static EXPECTED: Cell<Option<Terms>> = const { Cell::new(None) };
    static SPARE: Cell<Option<(Terms, Map)>> = const { Cell::new(None) };
}

async fn take_or_find(terms: Terms) -> Map {
    match SPARE.take() {
        Some((fair_under, map)) if fair_under == terms => map,
        _ => advisor().fair_map(terms.0, terms.1, &mut page::entropy()).await,
    }
}

impl GameStore {
    /// Gets a map ready for a game that is likely to be started soon.
    pub fn expect_deal(&self, rules: RuleSet, first: Player) {
        let terms = (rules, first);
        EXPECTED.set(Some(terms));
        let search = async move { SPARE.set(Some((terms, take_or_find(terms).await))) };
        slices::run(search, move || EXPECTED.get() == Some(terms));
    }

    /// Starts an arena game on a fair random map, as soon as there is one.
    pub fn deal(&'static self, table: &'static Table, rules: RuleSet, seating: Seating) {
        table.revision.advance();
        table.deal.advance();
        table.change_scene(&|scene| scene.activity = Activity::Dealing);
        let search = async move {
            let map = take_or_find((rules, seating.first)).await;
            self.start(table, Game::new(Setup::Arena(rules, map), seating));
        };
        slices::run(search, table.deal.ticket());
    }
}
