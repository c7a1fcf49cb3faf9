//! The one home of older formats. Reading a record turns its old shape into today's.
//!
//! Each record's reader hands an older version to its function here. Some old texts also hold what
//! now belongs in another record, and [`complete`] moves that once they have all been read.
//! docs/formats.md lists the versions.

mod games;
mod history;
mod matches;
mod people;
mod series;

use face_a_face::{ByPlayer, Computer, Level, Name, Player};
pub(super) use games::saved_games;
pub(super) use history::{outbox, past_game};
pub(super) use matches::join_old_matches;
pub(super) use people::people;
use serde::Deserialize;
pub(super) use series::{backup_is_tallied, series};

use super::record::{from_json, read_up_to};
use super::stamps::Dated;
use super::{Id, Learning, Ledger, Part, Timestamp};

/// Moves what `texts` held for a whole device to the people and pairs that it belongs to. `book`
/// has been read from them. What had no time is stamped `at`. Today's texts change nothing.
pub fn complete(book: &mut Ledger, texts: &[(Part, &str)], at: Timestamp, new_id: &dyn Fn() -> Id) {
    let text_of = |part| texts.iter().find(|it| it.0 == part).map_or("", |it| it.1);
    give_puzzles_to_someone(book, text_of(Part::Progress), at);
    for &(part, text) in texts {
        if let Part::Games(kind) = part {
            series::carry_over(book, kind, text);
            games::seat_only_game(book, kind, text, at, new_id);
        }
    }
    people::stamp_and_keep_level(book, text_of(Part::People), at);
    give_coach_to_pairs(book, text_of(Part::Settings), at);
}

/// Version 1 of the progress was one for the device. It goes to whoever last played alone.
fn give_puzzles_to_someone(book: &mut Ledger, text: &str, at: Timestamp) {
    if let Ok(learning) = read_up_to::<Learning>(text, 1)
        && learning != Learning::default()
    {
        let founder = book.roster.founders()[Player::One];
        book.progress.bequeath(founder, Dated { at, value: book.roster.alone() }, &learning);
    }
}

/// What the settings no longer have.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldSettings {
    names: ByPlayer<String>,
    coach: bool,
}

fn old_settings(text: &str) -> OldSettings {
    #[derive(Deserialize)]
    struct SettingsSave {
        settings: OldSettings,
    }
    from_json(text).map(|SettingsSave { settings }| settings).unwrap_or_default()
}

/// The two names that the settings held before there were people.
pub fn first_names(settings: &str) -> ByPlayer<Name> {
    ByPlayer(old_settings(settings).names.0.map(|name| Name::shortened(&name)))
}

/// The coach was one switch for everybody. It stays on for those who played last.
fn give_coach_to_pairs(book: &mut Ledger, settings: &str, at: Timestamp) {
    if old_settings(settings).coach {
        let computer = Computer { level: Level::Easy, seat: Player::Two };
        let latest = [None, Some(computer)].map(|computer| book.roster.seat(computer));
        let playing = book.games.iter().flat_map(|games| games.all()).map(|saved| &saved.sides);
        latest.iter().chain(playing).for_each(|sides| book.habits.set_coach_at(sides, true, at));
    }
}
