//! Links to the base games: no High tide, and no head start. [`crate::link::read`] reads them all.

use super::RuleSet;
use crate::arena::Variant;
use crate::link::{LinkError, MAX_STEPS, Query, head_start, quote, read_even_options, read_game};
use crate::{Game, GameKind, Seating};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The query says nothing about a game.
    Resume,
    Game(Box<Game>),
    /// An arena link with no map.
    RandomArena(RuleSet, Seating),
}

/// Reads a query string, with or without its `?`. It refuses what a [`crate::Setup`] can't express.
pub fn parse(kind: GameKind, query: &str) -> Result<Link, LinkError> {
    parse_up_to(MAX_STEPS, kind, query)
}

pub(super) fn parse_up_to(limit: usize, kind: GameKind, query: &str) -> Result<Link, LinkError> {
    let query = Query::parse(query);
    let options = read_even_options(kind, &query, &RuleSet::ALL.map(Variant::from))?;
    let (parameter, even) = (head_start::parameter(kind), head_start::even(kind));
    if let Some(value) = query.get(parameter)?.filter(|&value| value != even) {
        return Err(LinkError::BadValue { parameter, value: quote(value), allowed: vec![even] });
    }
    let Some(options) = options else { return Ok(Link::Resume) };
    let rules = options.mode.variant().unwrap_or_default().base();
    Ok(match read_game(options, &query, limit)? {
        Some(game) => Link::Game(Box::new(game)),
        None => Link::RandomArena(rules, options.seating),
    })
}
