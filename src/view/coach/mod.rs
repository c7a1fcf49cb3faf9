//! What the coach and the review say and draw.

mod findings;
mod marks;
mod review;
#[cfg(test)]
mod tests;

pub use findings::{AccountView, ChartView, FindingsView};
pub use marks::{ArrowView, BadgeView, HandView, MarksView};
pub use review::{ChoiceView, LessonView, ReviewView, StepsView};

use super::Screen;
use super::table::sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct CoachView {
    /// Empty while there is nothing to say.
    pub text: String,
    pub is_working: bool,
}

impl CoachView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref();
        let table = table.filter(|table| table.is_coached || table.attempt().is_some())?;
        let is_in_play = table.attempt().is_none() && table.position().outcome().is_none();
        Some(Self {
            text: sentence(screen.words, screen.words.coach(table)),
            is_working: is_in_play && table.insight().is_none(),
        })
    }
}
