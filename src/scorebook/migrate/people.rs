//! People. Version 1 had no times and one level for everybody, and version 2 had joins that could
//! never be undone.

use face_a_face::{ByPlayer, GameKind, Level, Mode};
use serde::Deserialize;

use crate::scorebook::people::{Latest, PersonFacts, Tie};
use crate::scorebook::record::{Entries, SaveError, from_json, read_up_to};
use crate::scorebook::stamps::Dated;
use crate::scorebook::{Avatar, Id, Ledger, Roster, Timestamp, Usual, Who};

#[derive(Deserialize)]
struct Version1 {
    people: Entries<PersonVersion1>,
    pair: ByPlayer<Id>,
    alone: Id,
    level: Level,
}

#[derive(Deserialize)]
struct PersonVersion1 {
    id: Id,
    name: String,
    number: usize,
    avatar: Avatar,
    removed: bool,
}

#[derive(Deserialize)]
struct Version2 {
    people: Entries<PersonFacts>,
    joins: Vec<[Id; 2]>,
    latest: Latest,
}

impl From<Version1> for Version2 {
    fn from(Version1 { people, pair, alone, .. }: Version1) -> Self {
        let founders = people.first_chunk().map_or(pair, |[one, two]| ByPlayer([one.id, two.id]));
        let people = people.filter_map(|person| {
            Some(PersonFacts {
                number: person.number,
                name: Dated::never(person.name),
                removed: Dated::never(person.removed),
                ..PersonFacts::guest(person.id, person.avatar)
            })
        });
        Self { people, joins: Vec::new(), latest: Latest { founders, pair, alone, solver: alone } }
    }
}

pub fn people(version: u32, text: &str) -> Result<Roster, SaveError> {
    let Version2 { people, joins, latest } = match version {
        1 => from_json::<Version1>(text)?.into(),
        _ => from_json(text)?,
    };
    let ties: Vec<Tie> = joins.into_iter().map(|ids| Tie::new(ids, Dated::never(true))).collect();
    Ok(Roster::of_facts(people, ties.into(), latest))
}

/// Version 1's names and faces get a time, and its level goes to the last person to play alone.
pub(super) fn stamp_and_keep_level(book: &mut Ledger, text: &str, at: Timestamp) {
    let Ok(Version1 { level, .. }) = read_up_to(text, 1) else { return };
    for entry in book.roster.entries.iter_mut() {
        entry.avatar.at = entry.avatar.at.max(at);
        if !entry.name.value.is_empty() {
            entry.name.at = entry.name.at.max(at);
        }
    }
    let sides = ByPlayer([Who::Person(book.roster.alone()), Who::Computer(level)]);
    for kind in GameKind::BOTH {
        if book.habits.usual(kind, &sides, book.roster.identities()).is_none() {
            let last = book.games(kind).all().first();
            let mode = last.map_or(Mode::usual(kind), |saved| saved.game.options().mode);
            let usual = Usual { mode, head_start: ByPlayer::default(), level: Some(level) };
            book.habits.note_at(&sides, usual.options(&sides), at);
        }
    }
}
