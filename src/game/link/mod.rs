//! Links: a query string that describes a game in full, die faces included.

mod error;
mod head_start;
mod query;
mod steps;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::arena::{Map, Variant};
use crate::dice::Target;

use crate::{ByPlayer, Computer, Game, GameKind, Level, Mode, Name, Options, Player, Seating};
pub use error::LinkError;
pub use query::Query;

pub const MAX_STEPS: usize = 20_000;

/// What a sentence may leave at the end of a link.
const STUCK_ON: [char; 14] =
    ['/', '.', ',', ';', '!', '?', ')', ']', '}', '>', '"', '\'', '»', '…'];

const NAME_PARAMETERS: ByPlayer<&str> = ByPlayer(["player1", "player2"]);

/// The game that a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub options: Options,
    /// `None` for an arena link with no map.
    pub game: Option<Game>,
    /// Empty where the link gives none.
    pub names: ByPlayer<Name>,
    /// Those names with the punctuation that ends the link, which may be theirs. The longest first.
    punctuated: ByPlayer<Vec<Name>>,
    /// What the game is known by on every device, if it was shared.
    pub id: Option<u64>,
    /// The link gives a name and nothing else, so the options and the game are only the usual ones.
    pub names_only: bool,
}

impl Invitation {
    /// Each name that the link may mean for that seat.
    pub fn spellings(&self, seat: Player) -> impl Iterator<Item = &Name> {
        self.punctuated[seat].iter().chain([&self.names[seat]])
    }
}

/// Reads what follows the path: the query and the fragment. `None` if it names neither a game nor a player.
pub fn read(kind: GameKind, query: &str) -> Result<Option<Invitation>, LinkError> {
    let query = Query::parse(query);
    let own: &[_] = match kind {
        GameKind::Dice => &["target", "start"],
        GameKind::Arena => &["map", "rules", "health"],
    };
    let known = [&["moves", "first", "vs", "seat", "player1", "player2"], own].concat();
    query.refuse_slips(&known)?;
    let options = read_options(kind, &query)?;
    let (mut names, mut punctuated) = (ByPlayer::<Name>::default(), ByPlayer::<Vec<_>>::default());
    for player in Player::BOTH {
        let parameter = NAME_PARAMETERS[player];
        let (name, longer) = query.text(parameter, &known)?;
        names[player] = Name::new(&name).map_err(|_| LinkError::NameTooLong { parameter })?;
        punctuated[player] = longer.iter().flat_map(|text| Name::new(text)).collect();
    }
    let names_only = options.is_none();
    if names_only && names.0.iter().all(Name::is_blank) {
        return Ok(None);
    }
    let options = options.unwrap_or(Options::new(Mode::usual(kind)));
    let game = read_game(options, &query, MAX_STEPS)?;
    Ok(Some(Invitation { options, game, names, punctuated, id: query.id(), names_only }))
}

/// Reads what [`write()`] wrote, with no limit on its steps: play may go on from the longest link.
pub fn read_saved(kind: GameKind, query: &str) -> Option<Game> {
    let query = Query::parse(query);
    read_game(read_options(kind, &query).ok()??, &query, usize::MAX).ok()?
}

fn read_options(kind: GameKind, query: &Query) -> Result<Option<Options>, LinkError> {
    let Some(mut options) = read_even_options(kind, query)? else {
        let options = Options::new(Mode::usual(kind));
        let head_start = head_start::read(options.mode, query)?;
        return Ok(head_start.map(|head_start| Options { head_start, ..options }));
    };
    options.head_start = head_start::read(options.mode, query)?.unwrap_or_default();
    Ok(Some(options))
}

/// All but the head start.
fn read_even_options(kind: GameKind, query: &Query) -> Result<Option<Options>, LinkError> {
    let first = query.choice("first", &Player::BOTH, Player::code)?;
    let level = read_rival(kind, query)?;
    let seat = query.choice("seat", &Player::BOTH, Player::code)?.unwrap_or(Player::Two);
    let seating = Seating {
        first: first.unwrap_or_default(),
        computer: level.map(|level| Computer { level, seat }),
    };
    let has_moves = query.get("moves")?.is_some();
    let (mode, has_map) = match kind {
        GameKind::Dice => {
            (query.choice("target", &Target::ALL, Target::code)?.map(Mode::Pig), false)
        }
        GameKind::Arena => (
            query.choice("rules", Variant::ALL, Variant::code)?.map(Mode::Arena),
            query.get("map")?.is_some(),
        ),
    };
    let says_something =
        first.is_some() || level.is_some() || mode.is_some() || has_moves || has_map;
    // With no map, a rival is met on its own ground.
    let mode = mode.or(level.filter(|_| !has_map).and_then(Level::own_variant).map(Mode::Arena));
    Ok(says_something.then(|| Options::new(mode.unwrap_or(Mode::usual(kind))).seated(seating)))
}

fn read_rival(kind: GameKind, query: &Query) -> Result<Option<Level>, LinkError> {
    let code = query.get("vs")?;
    match Level::CAST.into_iter().find(|level| Some(level.code()) == code) {
        Some(level) if !level.plays(kind) => Err(LinkError::RivalsOtherGame(level)),
        _ => query.choice("vs", Level::trail(kind), Level::code),
    }
}

/// `None` for an arena link with no map.
fn read_game(options: Options, query: &Query, limit: usize) -> Result<Option<Game>, LinkError> {
    let moves = query.get("moves")?.unwrap_or_default();
    let map = match options.mode.kind() {
        GameKind::Dice => None,
        GameKind::Arena => query.get("map")?.map(Map::parse).transpose().map_err(LinkError::Map)?,
    };
    match Game::with_options(options, map) {
        Some(game) => replay(game, moves, limit).map(Some),
        None if moves.is_empty() => Ok(None),
        None => Err(LinkError::MovesWithoutMap),
    }
}

fn replay(mut game: Game, moves: &str, limit: usize) -> Result<Game, LinkError> {
    let kind = game.kind();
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

/// The query string, without its `?`, that [`read`] reads back as `game`.
pub fn write(game: &Game) -> String {
    let options = game.options();
    let mut query = match options.mode {
        Mode::Pig(target) => format!("target={}", target.code()),
        Mode::Arena(variant) => format!("rules={}", variant.code()),
    };
    if let Some(map) = game.map() {
        query.push_str(&format!("&map={map}"));
    }
    head_start::write(options, &mut query);
    let separator = if game.map().is_some() { "-" } else { "" };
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

/// What goes after `#`, and so reaches no server: the players' names, and the game's id.
pub fn write_fragment(names: &ByPlayer<Name>, id: Option<u64>) -> String {
    let named = Player::BOTH.into_iter().filter(|&player| !names[player].is_blank());
    let names = named.map(|player| {
        let name = utf8_percent_encode(names[player].as_str(), NON_ALPHANUMERIC);
        format!("{}={name}", NAME_PARAMETERS[player])
    });
    names.chain(id.map(|id| format!("id={id}"))).collect::<Vec<_>>().join("&")
}

/// The query and the fragment that Share gives.
pub fn write_shared(game: &Game, names: &ByPlayer<Name>, id: Option<u64>) -> String {
    match write_fragment(names, id) {
        fragment if fragment.is_empty() => write(game),
        fragment => format!("{}#{fragment}", write(game)),
    }
}

/// With the names in the query, for a link that never leaves the device.
pub fn write_with_names(game: &Game, names: &ByPlayer<Name>) -> String {
    write_shared(game, names, None).replace('#', "&")
}

/// Undoes what browsers and chat apps do to a piece of a link: escapes, spaces, capitals, and
/// punctuation stuck to its end.
pub fn tidy(piece: &str) -> String {
    let mut text = percent_decode_str(piece).decode_utf8_lossy().into_owned();
    text.retain(|letter| !letter.is_whitespace() && !matches!(letter, '+' | '\u{200b}'));
    text.make_ascii_lowercase();

    text.truncate(text.trim_end_matches(STUCK_ON).len());
    text
}

/// Enough of a bad value to recognise it in a message.
pub fn quote(text: &str) -> String {
    const SHOWN: usize = 16;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}
