//! The hats that a person can wear, and the one that they have just won.

use face_a_face::{GameKind, Level, Outcome, Player};

use super::{FaceView, Screen};
use crate::scorebook::{Hat, Id, Who};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HatsView {
    pub person: Id,
    /// No hat, then every hat. None moves when one is won.
    pub choices: Vec<HatChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HatChoice {
    pub hat: Option<Hat>,
    /// The person in that hat or, until it is won, the rival who has it.
    pub face: FaceView,
    pub label: String,
    pub is_theirs: bool,
    pub is_worn: bool,
}

impl HatsView {
    pub fn of(screen: &Screen, person: Id) -> Option<Self> {
        let (words, worn) = (screen.words, screen.app.shelf.roster.get(person)?.hat);
        let own = FaceView {
            is_crowned: false,
            ..FaceView::of(screen, &Who::Person(person), Player::One)
        };
        let choice = |hat: Option<Hat>| {
            let name = words.say(hat.map_or(Phrase::NoHat, |hat| Phrase::of_hat(hat.0)));
            let is_missing = |&it: &Hat| {
                hat != worn && screen.app.history.records.hat_won_in(person, it).is_none()
            };
            let (face, label) = match hat.filter(is_missing) {
                Some(Hat(level)) => (
                    FaceView::of_rival(level),
                    words.fill(Phrase::HatToWin, &[&name, &words.say(Phrase::of_rival(level))]),
                ),
                None => (FaceView { hat, ..own }, name),
            };
            let is_theirs = hat.filter(is_missing).is_none();
            HatChoice { hat, face, label, is_theirs, is_worn: hat == worn }
        };
        let hats = [None].into_iter().chain(by_difficulty().map(|level| Some(Hat(level))));
        Some(Self { person, choices: hats.map(choice).collect() })
    }
}

/// Roughly in the order that they are won: by each rival's earliest place on a trail.
fn by_difficulty() -> impl Iterator<Item = Level> {
    let place = |level: &Level| {
        let on = |kind| Level::trail(kind).iter().position(|it| it == level);
        GameKind::BOTH.into_iter().filter_map(on).min()
    };
    let mut cast = Level::CAST;
    cast.sort_by_key(|level| (*level == Level::Perfect, place(level)));
    cast.into_iter()
}

/// The hat that the game on the table has won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeView {
    pub person: Id,
    pub hat: Hat,
    /// Of the hat.
    pub name: String,
    /// The winner's.
    pub side: Player,
    pub is_worn: bool,
}

impl PrizeView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| !table.is_reviewing())?;
        let (game, winner) = (table.game_id()?, table.outcome().and_then(Outcome::winner)?);
        let person = screen.app.shelf.roster.get(table.sides[winner].person()?)?;
        let hat = Hat(table.sides[winner.other()].level()?);
        (screen.app.history.records.hat_won_in(person.id, hat) == Some(game)).then(|| Self {
            person: person.id,
            hat,
            name: screen.words.say(Phrase::of_hat(hat.0)),
            side: winner,
            is_worn: person.hat == Some(hat),
        })
    }
}

#[cfg(test)]
mod tests;
