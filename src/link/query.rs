//! The parameters of a query string.

use super::{LinkError, quote, tidy};

pub(super) struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(query: &str) -> Self {
        // Some trackers append their own `?utm_source=…` to a link that already has a query.
        let pairs = query.split(['&', '?']).filter_map(|pair| pair.split_once('='));
        // A link copied out of HTML has `&amp;` for `&`.
        let name = |name: &str| tidy(name.strip_prefix("amp;").unwrap_or(name));
        Self(pairs.map(|(key, value)| (name(key), tidy(value))).collect())
    }

    pub fn get(&self, parameter: &'static str) -> Result<Option<&str>, LinkError> {
        let mut values =
            self.0.iter().filter(|(name, _)| name == parameter).map(|(_, value)| value);
        let first = values.next();
        if values.any(|value| Some(value) != first) {
            return Err(LinkError::Conflicting { parameter });
        }
        Ok(first.map(String::as_str))
    }

    /// The one of `options` whose code is the parameter's value.
    pub fn choice<T: Copy>(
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
