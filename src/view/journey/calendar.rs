//! The daily puzzles of the last few weeks.

use face_a_face::puzzle::FIRST_YEAR;

use super::traveller;
use crate::scorebook::{Day, PuzzleId};
use crate::text::Phrase;
use crate::view::Screen;

const WEEK: u8 = 7;
const WEEKS_SHOWN: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarView {
    /// Their streak, or else an invitation.
    pub note: String,
    /// Monday first, as the puzzles get harder through the week.
    pub weekdays: Vec<String>,
    /// Whole weeks, up to this one.
    pub days: Vec<DayView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DayView {
    /// In its month.
    pub number: u8,
    /// `None` for a day that is still to come, or had no puzzle.
    pub query: Option<String>,
    pub label: String,
    pub state: DayState,
    pub is_today: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DayState {
    Unsolved,
    /// It counts in a streak.
    InTime,
    Late,
}

impl CalendarView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (words, today) = (screen.words, screen.app.puzzles.today);
        let learning = screen.app.shelf.learning(traveller(screen)?);
        let before_today = (WEEKS_SHOWN - 1) * WEEK + today.0.weekday().number_days_from_monday();
        let first = Some(today.earlier_by(before_today));
        let dates = std::iter::successors(first, |day| day.0.next_day().map(Day));
        let day_view = |day: Day| {
            let id = PuzzleId::Day(day);
            DayView {
                number: day.0.day(),
                query: id.query().filter(|_| day <= today && day.0.year() >= FIRST_YEAR),
                label: [words.puzzle_name(Some(id)), words.puzzle_result(id, &learning)].join(", "),
                state: match (learning.is_solved(id), learning.was_late(id)) {
                    (false, _) => DayState::Unsolved,
                    (true, false) => DayState::InTime,
                    (true, true) => DayState::Late,
                },
                is_today: day == today,
            }
        };
        Some(Self {
            note: match learning.streak(today) {
                0 => words.say(Phrase::DailyInvitation),
                days => words.fill(Phrase::DayStreak, &[&days]),
            },
            weekdays: dates.clone().take(WEEK.into()).map(|day| words.weekday(day)).collect(),
            days: dates.take((WEEKS_SHOWN * WEEK).into()).map(day_view).collect(),
        })
    }
}
