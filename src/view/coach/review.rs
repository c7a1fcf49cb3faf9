//! The review: one mistake at a time, or the whole game step by step.

use face_a_face::{Action, Mistake, Player};

use super::marks::{BAD, GOOD};
use crate::controller::Table;
use crate::text::{Phrase, Words};
use crate::view::Screen;
use crate::view::table::sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub heading: String,
    /// Whose mistake is on the board.
    pub side: Option<Player>,
    /// It is on the mistakes, rather than on the whole game.
    pub is_studying: bool,
    pub sentence: String,
    /// How many steps the board shows.
    pub shown: usize,
}

/// The mistake on the board. Mistakes go by the number of steps before them.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub index: usize,
    pub played: ChoiceView,
    pub better: ChoiceView,
    pub previous: Option<usize>,
    pub next: Option<usize>,
    /// Whether the board can act out what follows it. `None` in a game where it never can.
    pub has_line: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceView {
    /// The same as on the board.
    pub art: &'static str,
    /// What that picture says.
    pub role: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StepsView {
    pub shown: usize,
    pub length: usize,
    pub label: String,
    pub plays_itself: bool,
    pub play_label: String,
}

fn reviewed<'a>(screen: &Screen<'a>) -> Option<&'a Table> {
    screen.app.table.as_ref().filter(|table| table.is_reviewing())
}

impl ReviewView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (table, words) = (reviewed(screen)?, screen.words);
        let (lessons, studied) = (table.lessons(), table.studied());
        let place = lessons.iter().position(|&lesson| Some(lesson) == studied);
        let heading = match studied.zip(place) {
            _ if !table.is_studying() => words.say(Phrase::WholeGame),
            Some((mistake, _)) if lessons.len() == 1 => {
                words.about(Phrase::OnlyMistake, mistake.player)
            }
            Some((mistake, place)) => words.fill(
                Phrase::MistakeOf,
                &[words.name(mistake.player), &(place + 1), &lessons.len()],
            ),
            None if table.review.is_some() && lessons.is_empty() => words.say(Phrase::NoMistake),
            None => words.say(Phrase::TheMistakes),
        };
        Some(Self {
            heading: sentence(words, heading),
            side: studied.map(|mistake| mistake.player),
            is_studying: table.is_studying(),
            sentence: sentence(words, words.caption(table)),
            shown: table.shown,
        })
    }
}

impl LessonView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = reviewed(screen)?;
        let (mistake, lessons) = (table.studied()?, table.lessons());
        let place = lessons.iter().position(|&lesson| lesson == mistake)?;
        let index_at = |place: Option<usize>| Some(lessons.get(place?)?.index);
        let [played, better] = ChoiceView::both(mistake, table, screen.words);
        Some(Self {
            index: mistake.index,
            played,
            better,
            previous: index_at(place.checked_sub(1)),
            next: index_at(Some(place + 1)),
            has_line: table.arena().map(|_| table.why().is_some()),
        })
    }
}

impl ChoiceView {
    fn both(mistake: Mistake, table: &Table, words: &Words) -> [Self; 2] {
        let view = |art, role, action, chance: f64| {
            let choice = match action {
                Action::Move(cell) => cell.to_string(),
                _ => words.choice(action, table.position()),
            };
            let worth = match chance {
                1.0.. => words.say(Phrase::WorthWins),
                ..=0.0 => words.say(Phrase::WorthLoses),
                _ if table.has_luck() => words.percent(chance),
                _ => words.say(Phrase::WorthHolds),
            };
            Self { art, role: words.say(role), text: format!("{choice} · {worth}") }
        };
        [
            view(BAD, Phrase::ChoicePlayed, mistake.played, mistake.chance - mistake.cost),
            view(GOOD, Phrase::ChoiceBetter, mistake.better, mistake.chance),
        ]
    }
}

impl StepsView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = reviewed(screen).filter(|table| !table.is_studying())?;
        let (shown, length) = (table.shown, table.game.entries().len());
        let play = if table.plays_itself { Phrase::Pause } else { Phrase::PlayItself };
        Some(Self {
            shown,
            length,
            label: screen.words.fill(Phrase::StepOf, &[&shown, &length]),
            plays_itself: table.plays_itself,
            play_label: screen.words.say(play),
        })
    }
}
