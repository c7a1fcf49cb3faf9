//! The parameters of a query string.

use percent_encoding::percent_decode_str;

use super::{LinkError, NAME_PARAMETERS, Refusal, quote, tidy};
use crate::Level;
use crate::arena::Variant;

/// Shorter names are a letter away from too many others.
const SHORTEST_SLIP: usize = 3;

struct Parameter<'a> {
    name: String,
    value: String,
    as_written: &'a str,
}

/// A query string, rid of what chat apps and browsers do to it.
pub struct Query<'a> {
    parameters: Vec<Parameter<'a>>,
    /// The pieces that have no value, with or without an `=`.
    bare: Vec<String>,
}

impl<'a> Query<'a> {
    pub fn parse(query: &'a str) -> Self {
        let (mut parameters, mut bare) = (Vec::new(), Vec::new());
        // Some trackers append their own `?utm_source=…` to a link that already has a query.
        for piece in query.split(['&', '?']) {
            let (name, as_written) = piece.split_once('=').unwrap_or((piece, ""));
            // A link copied out of HTML has `&amp;` for `&`.
            let name = tidy(name).trim_start_matches("amp;").to_owned();
            if as_written.is_empty() {
                bare.push(name.clone());
            }
            if piece.contains('=') {
                parameters.push(Parameter { name, value: tidy(as_written), as_written });
            }
        }
        Self { parameters, bare }
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Parameter<'a>> {
        self.parameters.iter().filter(move |parameter| parameter.name == name)
    }

    /// Refuses a name that is one letter or one swap away from one of `known` that the query lacks,
    /// and one of those run together with its value.
    pub fn refuse_slips(&self, known: &[&'static str]) -> Result<(), Refusal> {
        // `amp` is what remains of `&amp;`, and what some sites add to their own links.
        let is_suspect = |name: &&str| *name != "amp" && !known.contains(name);
        let is_lacking =
            |name: &&str| name.len() >= SHORTEST_SLIP && self.named(name).next().is_none();
        for found in
            self.parameters.iter().map(|parameter| parameter.name.as_str()).filter(is_suspect)
        {
            let is_close = |meant: &&str| strsim::osa_distance(&quote(found), meant) == 1;
            if let Some(meant) = known.iter().copied().filter(is_close).find(is_lacking) {
                return Err(Refusal::Slip { found: found.to_owned(), meant });
            }
        }
        for meant in known.iter().copied().filter(|name| self.named(name).next().is_none()) {
            if let Some(found) = self.bare.iter().find(|piece| runs_together(piece, meant)) {
                return Err(Refusal::Slip { found: quote(found), meant });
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

/// Whether `piece` is `parameter` and then a value, rather than another site's word: `startapp`.
fn runs_together(piece: &str, parameter: &str) -> bool {
    let Some(rest) = piece.strip_prefix(parameter).filter(|rest| !rest.is_empty()) else {
        return false;
    };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let value = rest.trim_start_matches(|letter: char| letter.is_ascii_punctuation());
    match parameter {
        "map" | "moves" => value.contains(is_digit),
        "vs" => Level::ALL.iter().any(|level| level.code() == value),
        "rules" => Variant::ALL.iter().any(|variant| variant.code() == value),
        "book" => matches!(value, "first" | "tide"),
        "day" if value == "today" => true,
        _ => NAME_PARAMETERS.0.contains(&parameter) || value.starts_with(is_digit),
    }
}
