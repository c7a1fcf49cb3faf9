//! Series. They were first kept in each saved game, then counted apart from the history. Both
//! become tallies that no longer grow.

use face_a_face::{ByPlayer, GameKind, Level};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::scorebook::deletions::{Deletion, Deletions};
use crate::scorebook::record::{Entries, SaveError, from_json};
use crate::scorebook::series::Tally;
use crate::scorebook::stamps::Dated;
use crate::scorebook::{Id, Ledger, Tallies, Timestamp, Who};

/// Version 1 has no `deleted`.
#[derive(Deserialize)]
struct Version2 {
    tallies: Entries<Tally>,
    carried: Entries<Tally>,
    #[serde(default)]
    deleted: Entries<Tally>,
}

/// Deletions were promised to stay on their device, so they get no real time.
pub fn series(text: &str) -> Result<Tallies, SaveError> {
    let Version2 { tallies, carried, deleted } = from_json(text)?;
    let deleted = deleted.filter_map(|tally| {
        Some(Deletion {
            game: tally.id,
            is_gone: Dated { at: Timestamp::UNDATED, value: true },
            win: (tally.wins != ByPlayer::default()).then_some(tally),
        })
    });
    Ok(Tallies { tallies, carried, deleted: Deletions(deleted), given_up: Deletions::default() })
}

/// In version 1 of a saved game. Against the computer, the person's wins come first.
#[derive(Default, Deserialize)]
#[serde(default)]
struct InSavedGame {
    people: ByPlayer<u32>,
    easy: ByPlayer<u32>,
    normal: ByPlayer<u32>,
    perfect: ByPlayer<u32>,
}

/// Gives a saved game's series to the device's first two people, even if the game itself won't
/// open. Doing so twice adds nothing.
pub(super) fn carry_over(book: &mut Ledger, kind: GameKind, saved_game: &str) {
    #[derive(Deserialize)]
    struct GameWithSeries {
        series: InSavedGame,
    }
    let Ok(GameWithSeries { series }) = from_json(saved_game) else { return };
    let [first, second] = book.roster.founders().0;
    let scores = [
        (Who::Person(second), series.people),
        (Who::Computer(Level::Easy), series.easy),
        (Who::Computer(Level::Normal), series.normal),
        (Who::Computer(Level::Perfect), series.perfect),
    ];
    for (number, (rival, wins)) in (4 * kind as u64..).zip(scores) {
        if wins != ByPlayer::default() {
            let (id, sides) = (Id(first.0.wrapping_add(number)), [Who::Person(first), rival]);
            book.series.carry(Tally { id, kind, sides: ByPlayer(sides), wins });
        }
    }
}

/// Whether a backup's games are all in its tallies. They are in version 1, if its series has ever
/// counted a game, even one that was reset since.
pub fn backup_is_tallied(version: u32, series: &str) -> bool {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Version1 {
        tallies: Vec<IgnoredAny>,
        counted: Vec<IgnoredAny>,
    }
    version == 1
        && from_json(series).is_ok_and(|it: Version1| it.tallies.len() + it.counted.len() > 0)
}
