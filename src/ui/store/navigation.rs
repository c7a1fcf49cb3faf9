//! Arriving at a page, with or without a link's game.

use std::cell::OnceCell;

use face_a_face::arena::RuleSet;
use face_a_face::dice::Target;
use face_a_face::link::{self, Link};
use face_a_face::{Game, GameKind, Seating, Setup};
use leptos::prelude::*;

use super::play::PACE_MILLISECONDS;
use super::{Activity, Dialog, GameStore, Notice, Table};
use crate::ui::browser::focus;
use crate::ui::route::Route;

/// Goes to a route, in place of the current history entry if the flag is set.
type Navigator = Box<dyn Fn(Route, bool)>;

thread_local!(static NAVIGATOR: OnceCell<Navigator> = const { OnceCell::new() });

fn navigate(route: Route, replace: bool) {
    NAVIGATOR.with(|navigator| navigator.get().map(|navigate| navigate(route, replace)));
}

impl GameStore {
    pub fn set_navigator(&self, navigator: Navigator) {
        NAVIGATOR.with(|slot| drop(slot.set(navigator)));
    }

    pub fn go_to(&self, route: Route) {
        navigate(route, false);
        focus::rescue();
    }

    /// Takes a link out of the address, so that a reload resumes the game as it then stands.
    pub(super) fn drop_query(&self) {
        navigate(self.route.get(), true);
    }

    pub fn arrive(&'static self, route: Route, query: &str) {
        if self.route.get() != route {
            let left = self.current_table();
            self.route.set(route);
            self.refresh_words();
            self.dialog.set(None);
            self.notices.write().retain(|notice| !matches!(notice, Notice::BadLink(_)));
            // Settling the table that was left ends its animation and pauses its computer.
            for table in [left, self.current_table()]
                .into_iter()
                .flatten()
                .filter(|table| table.scene().is_set)
            {
                self.settle(table, PACE_MILLISECONDS);
            }
        }
        let Some(table) = self.current_table() else { return };
        match link::parse(table.kind, query) {
            Ok(Link::Resume) => {}
            Ok(link) if table.would_lose_to(&link) => self.show(Dialog::OpenLink(link)),
            Ok(link) => self.open_link(table, link),
            Err(error) => self.notify(Notice::BadLink(error)),
        }
        let scene = table.scene();
        if !scene.is_set && scene.activity != Activity::Dealing {
            match table.kind {
                GameKind::Dice => {
                    self.start(table, Game::new(Setup::Dice(Target::default()), Seating::default()))
                }
                GameKind::Arena => self.deal(table, RuleSet::default(), Seating::default()),
            }
        }
    }

    pub fn open_link(&'static self, table: &'static Table, link: Link) {
        match link {
            Link::Resume => {}
            Link::Game(game) => self.start(table, *game),
            Link::RandomArena(rules, seating) => self.deal(table, rules, seating),
        }
        self.drop_query();
    }
}

impl Table {
    fn would_lose_to(&self, link: &Link) -> bool {
        self.with_game(|game| {
            game.is_under_way() && !matches!(link, Link::Game(linked) if **linked == *game)
        })
    }
}
