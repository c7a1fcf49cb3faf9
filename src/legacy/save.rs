//! The record of a game with its series. The app keeps the two apart, in records of its own.

use serde::{Deserialize, Serialize};

use super::Series;
use super::link::{Link, parse_up_to};
use crate::save::{self, SaveError};
use crate::{Game, GameKind, link};

const BASE_VERSION: u32 = 1;
/// For a game that a reader of version 1 would take for another.
const FULL_VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct GameRecord {
    version: u32,
    /// The game as a link's query string.
    game: String,
    series: Option<Series>,
}

/// Writes version 1, or version 2 for High tide or a head start.
pub fn write_game(game: &Game, series: Series) -> String {
    let is_base = Game::new(game.setup(), game.seating()).options() == game.options();
    let version = if is_base { BASE_VERSION } else { FULL_VERSION };
    save::write(&GameRecord { version, game: link::write(game), series: Some(series) })
}

/// Reads what [`write_game`] writes, and checks the save by replaying it through the rules.
pub fn read_game(kind: GameKind, text: &str) -> Result<(Game, Series), SaveError> {
    match save::read::<GameRecord>(text, BASE_VERSION) {
        Err(SaveError::Newer) => read_full(kind, text),
        // No step limit here: play may have gone on from the longest link.
        record => record.and_then(|record| match parse_up_to(usize::MAX, kind, &record.game) {
            Ok(Link::Game(game)) => Ok((*game, record.series.unwrap_or_default())),
            _ => Err(SaveError::Impossible),
        }),
    }
}

/// The app's own records of version 2 have no series, and hold more than this could give back.
fn read_full(kind: GameKind, text: &str) -> Result<(Game, Series), SaveError> {
    let Ok(GameRecord { game, series: Some(series), .. }) = save::read(text, FULL_VERSION) else {
        return Err(SaveError::Newer);
    };
    Ok((link::read_saved(kind, &game).ok_or(SaveError::Impossible)?, series))
}
