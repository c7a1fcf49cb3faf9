//! Home, and what surrounds every page.

mod notices;
mod shell;
mod table_bar;
#[cfg(test)]
mod tests;

use face_a_face::arena::Variant;
use face_a_face::{ByPlayer, GameKind, Mode, Player, link};
pub use notices::{NoticeView, Remedy};
pub use shell::{DocumentView, Keys, theme_code};
pub use table_bar::{TableBarView, Way};

use super::{FaceView, Screen};
use crate::controller::{Dialog, Route};
use crate::scorebook::{Id, SavedGame, Who, scores};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    /// The one played last comes first.
    pub under_way: Vec<ParkedGame>,
    pub household: Vec<Resident>,
    /// The browser may delete what has been played here, and there is no copy of it.
    pub is_at_risk: bool,
}

/// A game under way, as its two faces and their scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scoreline {
    pub sides: [SideScore; 2],
    /// The symbols of the game, and of what its scores count.
    pub emblem: &'static str,
    pub unit: &'static str,
    pub in_words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SideScore {
    pub face: FaceView,
    pub name: String,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ParkedGame {
    pub id: Id,
    pub scoreline: Scoreline,
    pub route: Route,
    /// What follows the route in its link, with both names.
    pub query: String,
    pub resume: String,
    pub give_up: String,
    /// What its cross asks. A cup's game is put off or conceded.
    pub question: Dialog,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resident {
    pub name: String,
    pub face: FaceView,
}

impl HomeView {
    /// The rule set that has a box of its own.
    pub const FEATURED: Variant = Variant::LIVELIEST;

    pub fn of(screen: &Screen) -> Self {
        let shelf = &screen.app.shelf;
        let resident = |id| {
            let who = Who::Person(id);
            let face = FaceView::of(screen, &who, Player::One);
            Resident { name: screen.words.who_briefly(&who), face }
        };
        Self {
            under_way: shelf.resumable().into_iter().map(|it| ParkedGame::of(screen, it)).collect(),
            household: shelf.roster.present().map(|person| resident(person.id)).collect(),
            is_at_risk: screen.app.may_lose_storage()
                && !shelf.progress.is_backed_up
                && has_something_to_lose(screen),
        }
    }
}

fn has_something_to_lose(Screen { app, .. }: &Screen) -> bool {
    app.shelf.roster.present().any(|person| !person.name.is_blank())
        || app.history.records.games > 0
}

impl Scoreline {
    pub fn of(screen: &Screen, saved: &SavedGame) -> Self {
        let scores = scores(saved.game.position());
        let side = |seat| SideScore {
            face: FaceView::of(screen, &saved.sides[seat], seat),
            name: screen.words.who_among(&saved.sides, seat),
            score: scores[seat],
        };
        let emblem = match saved.game.options().mode {
            _ if saved.cup.is_some() => "cup",
            Mode::Pig(_) => "face-5",
            Mode::Arena(variant) if variant.has_tide() => "wave",
            Mode::Arena(_) => "clash",
        };
        let unit = match saved.game.kind() {
            GameKind::Dice => "coins",
            GameKind::Arena => "heart",
        };
        let in_words = screen.words.game_so_far(saved);
        Self { sides: Player::BOTH.map(side), emblem, unit, in_words }
    }
}

impl ParkedGame {
    fn of(screen: &Screen, saved: &SavedGame) -> Self {
        let (words, scoreline) = (screen.words, Scoreline::of(screen, saved));
        let names = ByPlayer::from_fn(|seat| words.name_in_link(&saved.sides[seat]));
        let (label, question) = match saved.cup {
            Some(_) => (Phrase::LeaveCupGame, Dialog::CupGame(saved.id)),
            None => (Phrase::GiveUpGame, Dialog::GiveUp(saved.id)),
        };
        Self {
            id: saved.id,
            route: Route::of_game(saved.game.kind()),
            query: link::write_with_names(&saved.game, &names),
            resume: words.fill(Phrase::ResumeGame, &[&scoreline.in_words]),
            give_up: words.fill(label, &[&scoreline.in_words]),
            question,
            scoreline,
        }
    }
}
