//! The game that a cup is waiting for.

use face_a_face::{Game, Mode, deck};

use crate::controller::{Context, HeadStart, Shelf};
use crate::scorebook::cup::{Cup, Meeting};
use crate::scorebook::{Id, SavedGame, Sides, Usual};

#[derive(Clone, Debug, PartialEq)]
pub struct NextGame {
    pub meeting: Meeting,
    /// Player 1 starts.
    pub sides: Sides,
    pub mode: Mode,
    pub head_start: HeadStart,
    pub is_under_way: bool,
}

impl NextGame {
    /// Its head start is the one `chosen`, or the one that it was dealt with, or its pair's usual one.
    pub(super) fn new(
        cup: &Cup,
        meeting: Meeting,
        chosen: Option<HeadStart>,
        shelf: &Shelf,
    ) -> Self {
        let (sides, mode) = (cup.sides(meeting.fixture), cup.mode());
        let dealt = shelf.game(meeting.game).map(|saved| &saved.game);
        let usual = shelf.usual(mode.kind(), &sides);
        let leads = match dealt {
            Some(game) => game.options().head_start,
            None => HeadStart::new(usual.mode, usual.head_start).leads_under(mode),
        };
        let head_start = chosen.unwrap_or(HeadStart::new(mode, leads));
        let is_under_way = dealt.is_some_and(|game| game.is_under_way());
        Self { meeting, sides, mode, head_start, is_under_way }
    }

    pub fn is_between_computers(&self) -> bool {
        self.sides.0.iter().all(|who| who.level().is_some())
    }

    pub fn takes_head_start(&self) -> bool {
        self.mode.longest_head_start() > 0 && !self.is_under_way && !self.is_between_computers()
    }

    /// A map that has been seen stays, so that nobody can ask for another.
    pub(super) fn deal(&self, cup: Id, cx: &Context) -> Option<SavedGame> {
        let seen = cx.shelf.game(self.meeting.game).and_then(|saved| saved.game.map());
        let drawn = || self.mode.variant().map(|it| deck::draw(it, &mut *cx.world.entropy()));
        let head_start = self.head_start.leads_under(self.mode);
        let options = Usual { mode: self.mode, head_start, level: None }.options(&self.sides);
        let game = Game::with_options(options, seen.or_else(drawn))?;
        let saved = SavedGame::new(self.meeting.game, game, self.sides.clone());
        Some(SavedGame { cup: Some(cup), ..saved })
    }
}
