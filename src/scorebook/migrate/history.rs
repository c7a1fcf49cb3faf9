//! Finished games. Each is summed up again from its steps, and loses its study: versions 1 and 2
//! counted a turn begun in a link, and looked for fewer kinds of mistake.

use serde::Deserialize;

use crate::scorebook::history::Played;
use crate::scorebook::record::{Entries, SaveError, from_json};
use crate::scorebook::{Outbox, PastGame};

#[derive(Deserialize)]
struct OldGame {
    played: Played,
}

impl OldGame {
    /// Under version 1, every game was also counted in a series of its own.
    fn summed_up(self, version: u32) -> Option<PastGame> {
        PastGame::check(Played { tallied: self.played.tallied || version == 1, ..self.played })
    }
}

pub fn past_game(version: u32, text: &str) -> Result<PastGame, SaveError> {
    from_json::<OldGame>(text)?.summed_up(version).ok_or(SaveError::Impossible)
}

pub fn outbox(version: u32, text: &str) -> Result<Outbox, SaveError> {
    #[derive(Deserialize)]
    struct OldOutbox {
        games: Entries<OldGame>,
    }
    let OldOutbox { games } = from_json(text)?;
    Ok(Outbox { games: games.filter_map(|game| game.summed_up(version)) })
}
