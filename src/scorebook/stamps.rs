//! What tells things apart, and when they happened.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::macros::format_description;
use time::{Date, Duration, Month};

/// Random, so that two devices never give the same one to different things.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Id(pub u64);

impl Id {
    /// Small enough for a JavaScript number, so that a tool which rewrites a backup keeps it.
    pub const fn from_random(bits: u64) -> Self {
        Self(bits >> 14)
    }
}

/// Milliseconds since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// For what nobody chose, and what another device holds with no time.
    pub const NEVER: Self = Self(0);
    /// For what this device holds with no time. It is newer than its own backups, at least.
    pub const UNDATED: Self = Self(1);
    const YEAR_2200: Self = Self(7_258_118_400_000);

    /// Whether a clock gave it.
    pub fn is_recorded(self) -> bool {
        self > Self::UNDATED && self.is_possible()
    }

    pub fn is_possible(self) -> bool {
        Self::NEVER < self && self < Self::YEAR_2200
    }

    /// The stamp for a change made now. Clocks differ, so it has to follow any stamp already `seen`.
    #[must_use]
    pub fn after(self, seen: Self) -> Self {
        self.max(Self(seen.0.saturating_add(1)))
    }
}

/// A value that can be changed on several devices. The later change is the greater, and the value
/// breaks a tie, so `max` merges two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dated<T> {
    pub at: Timestamp,
    pub value: T,
}

impl<T> Dated<T> {
    pub const fn never(value: T) -> Self {
        Self { at: Timestamp::NEVER, value }
    }
}

impl<T> Dated<Option<T>> {
    pub fn is_unset(&self) -> bool {
        self.at == Timestamp::NEVER && self.value.is_none()
    }
}

/// A calendar date, written `2027-03-28`. It has no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(pub Date);

impl Day {
    /// `month` and `day` count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok().map(Self)
    }

    /// The year has all four digits: with two, nothing tells it from a day.
    pub fn parse(text: &str) -> Option<Self> {
        let format = format_description!("[year]-[month padding:none]-[day padding:none]");
        Date::parse(text, format).ok().map(Self)
    }

    #[must_use]
    pub fn earlier_by(self, days: u8) -> Self {
        Self(self.0.saturating_sub(Duration::days(days.into())))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a date")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
