//! Dates, as the reader's browser writes them.

use super::Words;
use crate::scorebook::{Day, Timestamp};

/// The options of `Intl.DateTimeFormat`.
type Style<'a> = &'a [(&'a str, &'a str)];

impl Words {
    /// "29 Dec 2026, 22:18", by the device's clock.
    pub fn date_and_time(&self, at: Timestamp) -> String {
        self.intl(at.0 as f64, &[("dateStyle", "medium"), ("timeStyle", "short")])
    }

    /// "29 Dec", by the device's clock.
    pub fn day_and_month(&self, at: Timestamp) -> String {
        self.intl(at.0 as f64, &[("day", "numeric"), ("month", "short")])
    }

    /// "29 December 2026".
    pub fn date(&self, day: Day) -> String {
        self.calendar_day(day, ("dateStyle", "long"))
    }

    /// "Tue".
    pub fn weekday(&self, day: Day) -> String {
        self.calendar_day(day, ("weekday", "short"))
    }

    /// A day of the calendar is the same in every time zone.
    fn calendar_day(&self, Day(date): Day, option: (&str, &str)) -> String {
        let seconds = date.midnight().assume_utc().unix_timestamp();
        self.intl(seconds as f64 * 1000.0, &[option, ("timeZone", "UTC")])
    }

    #[cfg(target_arch = "wasm32")]
    fn intl(&self, milliseconds: f64, style: Style) -> String {
        let options = js_sys::Object::new();
        for &(name, value) in style {
            let _ = js_sys::Reflect::set(&options, &name.into(), &value.into());
        }
        let tags = web_sys::window().map(|window| window.navigator().languages().to_vec());
        let tags = tags.iter().flatten().filter_map(|tag| tag.as_string());
        let locale = locale_for(super::language_code(self.language), tags);
        js_sys::Date::new(&milliseconds.into()).to_locale_string(&locale, &options).into()
    }

    /// The native tests have no browser, and read every date as "2026-12-29".
    #[cfg(not(target_arch = "wasm32"))]
    fn intl(&self, milliseconds: f64, _: Style) -> String {
        time::UtcDateTime::from_unix_timestamp((milliseconds / 1000.0) as i64)
            .map_or_else(|error| error.to_string(), |moment| moment.date().to_string())
    }
}

/// The reader's own way of writing `language`, if they have one: Britain's dates are not America's.
fn locale_for(language: &str, preferred: impl IntoIterator<Item = String>) -> String {
    // `Intl` throws on a tag such as "en-US@posix", which some systems report.
    let is_sound = |tag: &str| tag.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    let fits = |tag: &String| tag.split('-').next() == Some(language) && is_sound(tag);
    preferred.into_iter().find(fits).unwrap_or_else(|| language.to_owned())
}

#[cfg(test)]
mod tests {
    use super::locale_for;

    #[test]
    fn a_date_follows_the_readers_locale_only_in_the_pages_language() {
        let preferred = || ["de-CH", "en-US@posix", "en-GB", "en", "fry"].map(String::from);
        assert_eq!(locale_for("en", preferred()), "en-GB");
        assert_eq!(locale_for("fr", preferred()), "fr");
    }
}
