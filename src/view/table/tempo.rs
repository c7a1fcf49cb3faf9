//! The table's pace, for the style sheets.

use std::time::Duration;

use crate::controller::Table;

/// Custom properties, so that an animation lasts as long as the timer that ends it.
pub fn durations() -> impl Iterator<Item = (String, String)> {
    let property = |(name, duration): (&str, Duration)| {
        (format!("--{name}"), format!("{}ms", duration.as_millis()))
    };
    Table::DURATIONS.into_iter().map(property)
}
