//! Arriving at a page, with or without a link.

use std::sync::Arc;

use face_a_face::{GameKind, link};

use super::pace::PACE;
use super::{Activity, Command, Controller, Dialog, Focus, Notice, Route};

impl Controller {
    pub(super) fn arrive(&mut self, route: Route, query: &str, by_press: bool) {
        (self.route, self.table, self.dialog, self.reading) = (route, None, None, None);
        self.today = self.world.today();
        // With the table go its animation and its computer.
        self.begin(Activity::Ready, None);
        self.notices.clear(&|notice| notice.is_about_the_address() || notice.is_about_a_file());
        match route {
            Route::Game(kind) => self.arrive_at_game(kind, query),
            Route::Puzzles => self.arrive_at_puzzles(query),
            Route::History => self.arrive_at_history(query),
            Route::Home | Route::NotFound => {}
        }
        if by_press {
            self.hold();
            self.command(Command::Focus(Focus::Rescue));
        }
    }

    fn arrive_at_game(&mut self, kind: GameKind, query: &str) {
        let linked = link::read(kind, query).unwrap_or_else(|refusal| {
            self.notices.show(Notice::BadLink(refusal));
            None
        });
        let Some((game, sides)) = linked.and_then(|invitation| self.accept(invitation)) else {
            return self.resume(kind, PACE);
        };
        match self.shelf.under_way(kind) {
            Some(saved) if *saved.game == game => {
                self.resume(kind, PACE);
                self.drop_link();
            }
            Some(_) => {
                self.resume(kind, PACE);
                self.open(Dialog::Replace { game: Arc::new(game), sides, is_linked: true });
            }
            None => {
                self.start(game, sides);
                self.drop_link();
            }
        }
    }

    pub(super) fn dismiss(&mut self, notice: &Notice) {
        if notice.is_about_the_address() {
            self.drop_link();
        }
        self.notices.clear(&|shown| shown == notice);
        // What the notice covered or pushed aside is now under the finger.
        self.hold();
        self.command(Command::Focus(Focus::Rescue));
    }
}
