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
    pub text: String,
    pub is_working: bool,
}

impl CoachView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| table.is_coached)?;
        Some(Self {
            text: sentence(screen.words, screen.words.coach(table)),
            is_working: table.position().outcome().is_none() && table.insight().is_none(),
        })
    }
}
