//! The parameters of a query string.

use percent_encoding::percent_decode_str;

use super::{LinkError, NAME_PARAMETERS, STUCK_ON, quote, tidy};
use crate::arena::Variant;
use crate::{Level, Name};

/// Shorter names are a letter away from too many others.
const SHORTEST_SLIP: usize = 3;

struct Parameter<'a> {
    name: String,
    value: String,
    as_written: &'a str,
    ends_the_link: bool,
}

/// A query string and its fragment, rid of what chat apps and browsers do to it.
pub struct Query<'a> {
    parameters: Vec<Parameter<'a>>,
    /// The pieces that have no value, with or without an `=`.
    bare: Vec<String>,
    fragment: &'a str,
}

impl<'a> Query<'a> {
    pub fn parse(query: &'a str) -> Self {
        let (mut parameters, mut bare) = (Vec::new(), Vec::new());
        // Some trackers append their own `?utm_source=…` to a link that already has a query.
        let mut pieces = query.split(['&', '?', '#']).filter(|piece| !piece.is_empty()).peekable();
        while let Some(piece) = pieces.next() {
            let (name, as_written) = piece.split_once('=').unwrap_or((piece, ""));
            // A link copied out of HTML has `&amp;` for `&`.
            let name = tidy(name).trim_start_matches("amp;").to_owned();
            if as_written.is_empty() {
                bare.push(name.clone());
            }
            if piece.contains('=') {
                let (value, ends_the_link) = (tidy(as_written), pieces.peek().is_none());
                parameters.push(Parameter { name, value, as_written, ends_the_link });
            }
        }
        Self { parameters, bare, fragment: query.split_once('#').unwrap_or_default().1 }
    }

    /// Only after `#`: in a query, `id` is some other site's.
    pub(super) fn id(&self) -> Option<u64> {
        /// Ids are stored as JavaScript numbers.
        const LIMIT: u64 = 1 << 53;
        Self::parse(self.fragment).get("id").ok()??.parse().ok().filter(|&id| id < LIMIT)
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Parameter<'a>> {
        self.parameters.iter().filter(move |parameter| parameter.name == name)
    }

    /// Refuses a name that is one letter or one swap away from one of `known` that the query lacks,
    /// and one of those run together with its value.
    pub fn refuse_slips(&self, known: &[&'static str]) -> Result<(), LinkError> {
        // `amp` is what remains of `&amp;`, and what some sites add to their own links.
        let is_suspect = |name: &&str| *name != "amp" && !known.contains(name);
        let is_lacking =
            |name: &&str| name.len() >= SHORTEST_SLIP && self.named(name).next().is_none();
        for found in
            self.parameters.iter().map(|parameter| parameter.name.as_str()).filter(is_suspect)
        {
            let is_close = |meant: &&str| strsim::osa_distance(&quote(found), meant) == 1;
            if let Some(meant) = known.iter().copied().filter(is_close).find(is_lacking) {
                return Err(LinkError::Slip { found: found.to_owned(), meant });
            }
        }
        for meant in known.iter().copied().filter(|name| self.named(name).next().is_none()) {
            if let Some(found) = self.bare.iter().find(|piece| runs_together(piece, meant)) {
                return Err(LinkError::Slip { found: quote(found), meant });
            }
        }
        Ok(())
    }

    /// A value that is someone's own text, with its capitals and spaces. Empty if absent.
    ///
    /// Punctuation that ends the link may be a sentence's, so it is left out. The spellings that keep
    /// some of it come second, the longest first.
    pub(super) fn text(
        &self,
        name: &str,
        known: &[&'static str],
    ) -> Result<(String, Vec<String>), LinkError> {
        let Some(parameter) = self.named(name).next() else { return Ok(Default::default()) };
        let decode = |text: &str| {
            percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
        };
        let mut written = parameter.as_written;
        if let Some((before, _)) = written.split_once('=')
            && let Some(meant) = known.iter().find(|meant| tidy(before).ends_with(*meant))
        {
            return Err(LinkError::Slip { found: quote(&decode(before)), meant });
        }
        let mut longer = Vec::new();
        let closes_its_own = |text: &str| {
            text.ends_with(')') && text.matches('(').count() == text.matches(')').count()
        };
        while let Some(shorter) = written.strip_suffix(STUCK_ON)
            && parameter.ends_the_link
            && !closes_its_own(written)
            && longer.len() < Name::MAX_CHARACTERS
        {
            longer.push(decode(written));
            written = shorter;
        }
        Ok((decode(written), longer))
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
        "vs" => Level::CAST.iter().any(|level| level.code() == value),
        "rules" => Variant::ALL.iter().any(|variant| variant.code() == value),
        "book" => matches!(value, "first" | "tide" | "pig"),
        "day" if value == "today" => true,
        _ => NAME_PARAMETERS.0.contains(&parameter) || value.starts_with(is_digit),
    }
}
