//! Saved games. Versions 1 and 2 held one game for the whole device, and 3 has today's shape.

use face_a_face::{Game, GameKind, link};
use serde::Deserialize;

use crate::scorebook::record::{SaveError, from_json, read_up_to};
use crate::scorebook::saved_games::fits;
use crate::scorebook::{Id, Ledger, SavedGame, SavedGames, Sides, Timestamp, Tip};

const LAST_WITH_ONE_GAME: u32 = 2;

/// Version 1 has neither an id nor sides.
#[derive(Deserialize)]
struct OnlyGame {
    game: String,
    id: Option<Id>,
    sides: Option<Sides>,
    #[serde(default)]
    linked: usize,
}

fn only_game(kind: GameKind, text: &str) -> Result<(Game, OnlyGame), SaveError> {
    let only: OnlyGame = read_up_to(text, LAST_WITH_ONE_GAME)?;
    Ok((link::read_saved(kind, &only.game).ok_or(SaveError::Impossible)?, only))
}

/// An only game is checked here, and added by [`seat_only_game`] once the people are known.
pub fn saved_games(version: u32, kind: GameKind, text: &str) -> Result<SavedGames, SaveError> {
    match version {
        ..=LAST_WITH_ONE_GAME => only_game(kind, text).map(|_| SavedGames::default()),
        _ => from_json(text),
    }
}

/// It becomes its pair's game, and its options their usual ones.
pub(super) fn seat_only_game(
    book: &mut Ledger,
    kind: GameKind,
    text: &str,
    at: Timestamp,
    new_id: &dyn Fn() -> Id,
) {
    let Ok((game, only)) = only_game(kind, text) else { return };
    let sides = only.sides.filter(|sides| fits(&game, sides));
    let sides = sides.unwrap_or_else(|| book.roster.seat(game.seating().computer));
    if only.id.is_none() {
        // There were no tips then, and those who have played need none.
        sides.0.iter().for_each(|who| book.progress.notes_of(who).learn(Tip::of_game(kind)));
    }
    book.habits.note_at(&sides, game.options(), at);
    book.games[kind as usize].put(SavedGame {
        linked: Some(only.linked).filter(|&steps| steps > 0),
        last_played: at,
        ..SavedGame::new(only.id.unwrap_or_else(new_id), game, sides)
    });
}
