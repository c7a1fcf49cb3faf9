//! The card that ends a game.

use face_a_face::arena::Cell;
use face_a_face::{ByPlayer, Player};

use super::{face_at, has_result, sentence};
use crate::controller::{Offer, Table};
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::view::{FaceView, Mood, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct WinnerView {
    /// A draw has neither.
    pub side: Option<Player>,
    pub face: Option<FaceView>,
    pub title: String,
    pub series: Option<SeriesView>,
    /// Only a person's feat is cheered.
    pub has_confetti: bool,
    /// The card keeps to the half of the map that the loser isn't in.
    pub is_at_top: bool,
    pub next: Next,
    pub offer: Option<OfferView>,
    pub is_enabled: bool,
}

/// Faces stand for the names, so that no name can push a number off the card.
#[derive(Clone, Debug, PartialEq)]
pub struct SeriesView {
    pub faces: ByPlayer<FaceView>,
    pub wins: ByPlayer<u32>,
    pub said: String,
}

/// What the card's main button leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Rematch,
    Cup,
    /// It was a retry from the review.
    Close,
}

/// After a one-sided run, a more even rematch. Its face shows whom it is about.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferView {
    pub offer: Offer,
    pub face: FaceView,
    pub label: String,
}

impl WinnerView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| has_result(table))?;
        let (words, outcome) = (screen.words, table.outcome()?);
        let side = outcome.winner();
        // A cup's standings take its place.
        let series =
            screen.app.series_shown().filter(|_| table.cup().is_none()).map(|wins| SeriesView {
                faces: ByPlayer::from_fn(|seat| face_at(screen, table, seat)),
                wins,
                said: words.score(Phrase::SeriesScore, &table.sides, wins),
            });
        let next = match table.cup() {
            Some(_) => Next::Cup,
            None if table.leads_to_another() => Next::Rematch,
            None => Next::Close,
        };
        let on_map = table.arena().filter(|arena| arena.fight().is_none());
        let loser = on_map.map(|arena| arena.board().cell_of(arena.turn()));
        Some(Self {
            side,
            face: side.map(|side| face_at(screen, table, side).feeling(Mood::Winning)),
            title: sentence(words, words.outcome(outcome)),
            series,
            has_confetti: match side {
                Some(side) => table.sides[side].level().is_none(),
                None => table.is_draw_with_perfect(),
            },
            is_at_top: loser.is_some_and(|cell| cell.row() >= Cell::PER_SIDE / 2),
            next,
            offer: screen.app.offer().map(|offer| OfferView::of(screen, table, offer)),
            is_enabled: !table.is_busy(),
        })
    }
}

impl OfferView {
    fn of(screen: &Screen, table: &Table, offer: Offer) -> Self {
        let face = match offer {
            Offer::More(seat, _) | Offer::Less(seat, _) => face_at(screen, table, seat),
            Offer::Easier(level) | Offer::Harder(level) => {
                FaceView::of(screen, &Who::Computer(level), Player::Two)
            }
        };
        Self { offer, face, label: sentence(screen.words, screen.words.offer(offer)) }
    }
}
