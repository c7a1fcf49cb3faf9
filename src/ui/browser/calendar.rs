//! The device's calendar.

use std::time::Duration;

use js_sys::Date;

use super::page;
use crate::scorebook::Day;

pub fn today() -> Day {
    let now = Date::new_0();
    let day = Day::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8);
    day.unwrap_or(Day(time::Date::MAX))
}

/// Calls `on_new_day` at each local midnight, however long the day was.
pub fn follow(on_new_day: impl Fn() + 'static) {
    // A timer stands still while the device sleeps, so none is trusted for long.
    const LONGEST_WAIT: f64 = 60_000.0;
    let (now, day) = (Date::new_0(), today());
    let midnight = Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    let wait = (midnight.get_time() - now.get_time()).clamp(1.0, LONGEST_WAIT);
    page::later(Duration::from_millis(wait as u64), move || {
        if today() != day {
            on_new_day();
        }
        follow(on_new_day);
    });
}
