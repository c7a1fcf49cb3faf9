//! Both chances of a decision in Pig, once it is answered.

use face_a_face::Action;
use face_a_face::puzzle::Task;

use super::on_show;
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct OddsView {
    pub roll: ChanceView,
    pub hold: ChanceView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChanceView {
    pub label: String,
    pub percent: String,
    /// From 0 to 1.
    pub chance: f64,
    /// How much of that the other choice lacks.
    pub lead: f64,
    pub is_right: bool,
    pub was_chosen: bool,
}

impl OddsView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (attempt, _) = on_show(screen)?;
        let (Some(Task::RollOrHold(odds)), Some(answer)) = (attempt.task, attempt.answer) else {
            return None;
        };
        let view = |choice, label| ChanceView {
            label: screen.words.say(label),
            percent: screen.words.percent(odds.chance(choice)),
            chance: odds.chance(choice),
            lead: odds.chance(choice) - odds.roll.min(odds.hold),
            is_right: odds.is_right(choice),
            was_chosen: choice == answer,
        };
        Some(Self {
            roll: view(Action::Roll, Phrase::Roll),
            hold: view(Action::Hold, Phrase::Hold),
        })
    }
}
