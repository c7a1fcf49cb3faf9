//! The parameters of a query string.

use percent_encoding::percent_decode_str;

use super::{LinkError, Refusal, quote, tidy};

/// Shorter names are a letter away from too many others.
const SHORTEST_SLIP: usize = 3;

struct Parameter<'a> {
    name: String,
    value: String,
    as_written: &'a str,
}

/// A query string, rid of what chat apps and browsers do to it.
pub struct Query<'a>(Vec<Parameter<'a>>);

impl<'a> Query<'a> {
    pub fn parse(query: &'a str) -> Self {
        // Some trackers append their own `?utm_source=…` to a link that already has a query.
        let pairs = query.split(['&', '?']).filter_map(|pair| pair.split_once('='));
        let parameters = pairs.map(|(name, as_written)| Parameter {
            // A link copied out of HTML has `&amp;` for `&`.
            name: tidy(name).trim_start_matches("amp;").to_owned(),
            value: tidy(as_written),
            as_written,
        });
        Self(parameters.collect())
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Parameter<'a>> {
        self.0.iter().filter(move |parameter| parameter.name == name)
    }

    /// Refuses a name that is one letter or one swap away from one of `known` that the query lacks.
    pub fn refuse_slips(&self, known: &[&'static str]) -> Result<(), Refusal> {
        // `amp` is what remains of `&amp;`, and what some sites add to their own links.
        let is_suspect = |name: &&str| *name != "amp" && !known.contains(name);
        let is_lacking =
            |name: &&str| name.len() >= SHORTEST_SLIP && self.named(name).next().is_none();
        for found in self.0.iter().map(|parameter| parameter.name.as_str()).filter(is_suspect) {
            let is_close = |meant: &&str| strsim::osa_distance(&quote(found), meant) == 1;
            if let Some(meant) = known.iter().copied().filter(is_close).find(is_lacking) {
                return Err(Refusal::Slip { found: found.to_owned(), meant });
            }
        }
        Ok(())
    }

    /// A value that is someone's own text, with its capitals and spaces. Empty if absent.
    pub(super) fn text(&self, name: &str) -> String {
        let as_written = self.named(name).next().map_or("", |parameter| parameter.as_written);
        percent_decode_str(&as_written.replace('+', " ")).decode_utf8_lossy().into_owned()
    }

    pub fn get(&self, parameter: &'static str) -> Result<Option<&str>, LinkError> {
        let mut values = self.named(parameter).map(|found| &found.value);
        let first = values.next();
        if values.any(|value| Some(value) != first) {
            return Err(LinkError::Conflicting { parameter });
        }
        Ok(first.map(String::as_str))
    }

    /// The one of `options` whose code is the parameter's value.
    pub(super) fn choice<T: Copy>(
        &self,
        parameter: &'static str,
        options: &[T],
        code: fn(T) -> &'static str,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(parameter)? else { return Ok(None) };
        let allowed: Vec<_> = options.iter().map(|&option| code(option)).collect();
        match allowed.iter().position(|&code| code == value) {
            Some(index) => Ok(Some(options[index])),
            None => Err(LinkError::BadValue { parameter, value: quote(value), allowed }),
        }
    }
}
