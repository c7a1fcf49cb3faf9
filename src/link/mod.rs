//! Links: a query string that describes a game in full, die faces included.

mod query;
mod steps;

use percent_encoding::percent_decode_str;

use crate::arena::{Map, MapError, RuleSet};
use crate::dice::Target;
use crate::{Computer, Game, GameKind, Illegal, Level, Player, Seating, Setup};
use query::Query;

pub const MAX_STEPS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The query says nothing about a game.
    Resume,
    Game(Box<Game>),
    /// An arena link with no map.
    RandomArena(RuleSet, Seating),
}

/// Why a link is no legal game. Steps count from 1, and quoted text is cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    BadValue { parameter: &'static str, value: String, allowed: Vec<&'static str> },
    Conflicting { parameter: &'static str },
    Map(MapError),
    MovesWithoutMap,
    TooLong { steps: usize },
    UnreadableStep { number: usize, text: String },
    IllegalStep { number: usize, text: String, why: Illegal },
}

/// Reads a query string, with or without its `?`.
pub fn parse(kind: GameKind, query: &str) -> Result<Link, LinkError> {
    parse_up_to(MAX_STEPS, kind, query)
}

pub(crate) fn parse_up_to(limit: usize, kind: GameKind, query: &str) -> Result<Link, LinkError> {
    let query = Query::parse(query);
    let first = query.choice("first", &Player::BOTH, Player::code)?;
    let level = query.choice("vs", &Level::ALL, Level::code)?;
    let seat = query.choice("seat", &Player::BOTH, Player::code)?.unwrap_or(Player::Two);
    let seating = Seating {
        first: first.unwrap_or_default(),
        computer: level.map(|level| Computer { level, seat }),
    };
    let moves = query.get("moves")?;
    let says_nothing = first.is_none() && level.is_none() && moves.is_none();

    let setup = match kind {
        GameKind::Dice => match query.choice("target", &Target::ALL, Target::code)? {
            None if says_nothing => return Ok(Link::Resume),
            target => Setup::Dice(target.unwrap_or_default()),
        },
        GameKind::Arena => {
            match (query.choice("rules", &RuleSet::ALL, RuleSet::code)?, query.get("map")?) {
                (None, None) if says_nothing => return Ok(Link::Resume),
                (_, None) if moves.is_some_and(|moves| !moves.is_empty()) => {
                    return Err(LinkError::MovesWithoutMap);
                }
                (rules, None) => return Ok(Link::RandomArena(rules.unwrap_or_default(), seating)),
                (rules, Some(map)) => Setup::Arena(
                    rules.unwrap_or_default(),
                    Map::parse(map).map_err(LinkError::Map)?,
                ),
            }
        }
    };
    let game = replay(Game::new(setup, seating), kind, moves.unwrap_or_default(), limit)?;
    Ok(Link::Game(Box::new(game)))
}

fn replay(mut game: Game, kind: GameKind, moves: &str, limit: usize) -> Result<Game, LinkError> {
    let tokens = steps::split(kind, moves);
    if tokens.len() > limit {
        return Err(LinkError::TooLong { steps: tokens.len() });
    }
    for (number, token) in (1..).zip(tokens) {
        let step = steps::parse(kind, token)
            .ok_or_else(|| LinkError::UnreadableStep { number, text: quote(token) })?;
        game.play(step).map_err(|why| LinkError::IllegalStep {
            number,
            text: quote(token),
            why,
        })?;
    }
    Ok(game)
}

/// The query string, without its `?`, that [`parse`] reads back as `game`.
pub fn write(game: &Game) -> String {
    let (mut query, separator) = match game.setup() {
        Setup::Dice(target) => (["target=", target.code()].concat(), ""),
        Setup::Arena(rules, map) => (format!("rules={}&map={map}", rules.code()), "-"),
    };
    let Seating { first, computer } = game.seating();
    if first == Player::Two {
        query.push_str("&first=2");
    }
    if let Some(Computer { level, seat }) = computer {
        query.push_str("&vs=");
        query.push_str(level.code());
        if seat == Player::One {
            query.push_str("&seat=1");
        }
    }
    for (index, entry) in game.entries().iter().enumerate() {
        query.push_str(if index == 0 { "&moves=" } else { separator });
        steps::write(entry.step, &mut query);
    }
    query
}

/// Undoes what browsers and chat apps do to a piece of a link: escapes, spaces, capitals, and
/// punctuation stuck to its end.
pub fn tidy(piece: &str) -> String {
    let mut text = percent_decode_str(piece).decode_utf8_lossy().into_owned();
    text.retain(|letter| !letter.is_whitespace() && !matches!(letter, '+' | '\u{200b}'));
    text.make_ascii_lowercase();
    let stuck_on = ['/', '.', ',', ';', '!', '?', ')', ']', '}', '>', '"', '\'', '»', '…'];
    text.truncate(text.trim_end_matches(stuck_on).len());
    text
}

/// Enough of a bad value to recognise it in a message.
fn quote(text: &str) -> String {
    const SHOWN: usize = 16;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}
