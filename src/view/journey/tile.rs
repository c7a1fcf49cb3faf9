//! The way in, on Home.

use face_a_face::{GameKind, Player};

use super::Picture;
use super::trail::Walker;
use crate::scorebook::{Id, Who};
use crate::text::Phrase;
use crate::view::{FaceView, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct JourneyTileView {
    pub travellers: Vec<TravellerView>,
}

/// Someone, and their next stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TravellerView {
    pub person: Id,
    pub face: FaceView,
    pub picture: Picture,
    /// Their name and that stop's, for a screen reader and a hover.
    pub label: String,
}

impl JourneyTileView {
    pub fn of(screen: &Screen) -> Self {
        let people = screen.app.shelf.roster.present();
        Self { travellers: people.map(|person| TravellerView::of(screen, person.id)).collect() }
    }
}

impl TravellerView {
    /// On the trail of the book that they are in, or on the other once that one is done.
    fn of(screen: &Screen, person: Id) -> Self {
        let (words, who) = (screen.words, Who::Person(person));
        let book = screen.app.shelf.book_in_hand(person);
        let mut kinds = [GameKind::Arena, GameKind::Dice];
        kinds.sort_by_key(|&kind| book.is_some_and(|book| book.game() != kind));
        let next = kinds.into_iter().find_map(|kind| {
            let walker = Walker::new(screen, person, kind);
            walker.next().map(|stop| (walker.picture(stop), walker.name(stop)))
        });
        let (picture, stop) =
            next.unwrap_or_else(|| (Picture::Art("laurel"), words.say(Phrase::JourneyDone)));
        let label = words.fill(Phrase::NextStopOf, &[&words.who_briefly(&who), &stop]);
        Self { person, face: FaceView::of(screen, &who, Player::One), picture, label }
    }
}
