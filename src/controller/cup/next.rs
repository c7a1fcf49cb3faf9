//! The game that a cup is waiting for.

use face_a_face::{Game, Mode, deck};

use crate::controller::{Context, HeadStart, Shelf};
use crate::scorebook::cup::{Cup, Meeting};
use crate::scorebook::{Id, SavedGame, Sides, Usual};

#[derive(Clone, Debug, PartialEq)]
pub struct NextGame {
    pub cup: Id,
    pub meeting: Meeting,
    /// Player 1 starts.
    pub sides: Sides,
    pub mode: Mode,
    pub head_start: HeadStart,
    /// Its game, once a map or a step of it has been seen. Nothing about it can change after that.
    pub begun: Option<Id>,
}

impl NextGame {
    /// Its head start is the one that it began with, or the one chosen, or its pair's usual one.
    pub(super) fn new(cup: &Cup, meeting: Meeting, shelf: &Shelf) -> Self {
        let (sides, mode) = (cup.sides(meeting.fixture), cup.mode());
        let is_begun =
            |game: &Game| game.ending().is_none() && (game.is_under_way() || game.map().is_some());
        let begun = shelf.cup_games(cup, &sides).find(|saved| is_begun(&saved.game));
        let usual = shelf.usual(mode.kind(), &sides);
        let leads = begun
            .map(|saved| saved.game.options().head_start)
            .or_else(|| cup.head_start(meeting.fixture))
            .unwrap_or_else(|| HeadStart::new(usual.mode, usual.head_start).leads_under(mode));
        let (head_start, begun) = (HeadStart::new(mode, leads), begun.map(|saved| saved.id));
        Self { cup: cup.id, meeting, sides, mode, head_start, begun }
    }

    pub fn is_between_computers(&self) -> bool {
        self.sides.0.iter().all(|who| who.level().is_some())
    }

    pub fn takes_head_start(&self) -> bool {
        self.mode.longest_head_start() > 0 && self.begun.is_none() && !self.is_between_computers()
    }

    /// Whether `saved` is a game of this fixture.
    pub(super) fn is_for(&self, saved: &SavedGame) -> bool {
        saved.cup == Some(self.cup) && saved.sides == self.sides
    }

    pub(super) fn deal(&self, cx: &Context) -> Option<SavedGame> {
        let map = self.mode.variant().map(|variant| deck::draw(variant, &mut *cx.world.entropy()));
        let head_start = self.head_start.leads_under(self.mode);
        let options = Usual { mode: self.mode, head_start, level: None }.options(&self.sides);
        let game = Game::with_options(options, map)?;
        let saved = SavedGame::new(cx.world.new_id(), game, self.sides.clone());
        Some(SavedGame { cup: Some(self.cup), ..saved })
    }
}

impl Shelf {
    fn cup_games(&self, cup: &Cup, sides: &Sides) -> impl Iterator<Item = &SavedGame> {
        let games = self.games(cup.mode().kind()).all().iter();
        games.filter(move |saved| saved.cup == Some(cup.id) && saved.sides == *sides)
    }
}
