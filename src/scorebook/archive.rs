//! The history: a text for each finished game, and their totals beside them.
//!
//! It can be large, so it lives in a [`Store`] that answers later, and may not answer at all.

use std::sync::Arc;

use super::study::Sample;
use super::{Id, Identities, PastGame, Record, Timestamp, Totals};

/// One change that an import makes.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Put(Box<PastGame>),
    Remove(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    /// Only the records.
    Totals,
    /// Adds the games that have just been finished.
    Keep(Vec<PastGame>),
    /// Makes some of an import's changes, and leaves the records to be added up once, after the last.
    Restore(Arc<[Edit]>),
    Delete(Id),
    /// So many games, newest first: everyone's, or one person's.
    List {
        count: usize,
        of: Option<Id>,
    },
    /// A person's last games of each kind, newest first.
    Recent(Id),
    /// Keeps a game's study beside it. It can be worked out again, so a failure is no matter.
    Note(Arc<PastGame>),
    Find(Id),
    /// Every game, oldest first.
    Everything,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub ask: Ask,
    pub identities: Identities,
    /// Games that the asker holds elsewhere, and must hear of if the history has them.
    pub watched: Vec<Id>,
}

impl Request {
    pub const fn writes(&self) -> bool {
        matches!(self.ask, Ask::Keep(_) | Ask::Restore(_) | Ask::Delete(_))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// Those that were asked for, or deleted.
    pub games: Vec<PastGame>,
    /// The texts met on the way that aren't games. They are left where they are.
    pub unreadable: Vec<String>,
    /// `None` in the middle of an import.
    pub records: Option<Totals>,
    /// The watched games that it has.
    pub found: Vec<PastGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    /// It is blocked or full.
    Refused,
    Silent,
}

/// One transaction on the stored texts. A write that fails may say so only when it ends.
pub trait Store {
    async fn totals(&self) -> Result<Option<String>, Unavailable>;
    fn set_totals(&self, text: Option<&str>) -> Result<(), Unavailable>;
    async fn game(&self, id: Id) -> Result<Option<String>, Unavailable>;
    fn put(&self, id: Id, ordered_at: Timestamp, text: &str) -> Result<(), Unavailable>;
    fn delete(&self, id: Id) -> Result<(), Unavailable>;
    /// The newest first.
    async fn newest(&self, count: usize) -> Result<Vec<String>, Unavailable>;
    /// In any order.
    async fn all(&self) -> Result<Vec<String>, Unavailable>;
}

pub async fn answer(store: &impl Store, request: &Request) -> Result<Reply, Unavailable> {
    let Request { ask, identities, watched } = request;
    let stored = store.totals().await?.and_then(|text| Totals::read("", &text).ok());
    let mut totals = stored.clone().filter(|totals| totals.holds_for(identities));
    let mut answer = Reply::default();
    match ask {
        Ask::Totals => {}
        Ask::Keep(games) => {
            for game in games {
                let known = find(store, game.played.id).await?;
                if known.as_ref().is_none_or(|known| game.prevails_over(known)) {
                    put(store, game)?;
                    totals = totals.filter(|totals| known.is_none() && totals.can_add(game));
                    totals.iter_mut().for_each(|totals| totals.add(game));
                }
            }
        }
        Ask::Restore(edits) => {
            edits.iter().try_for_each(|edit| match edit {
                Edit::Put(game) => put(store, game),
                Edit::Remove(id) => store.delete(*id),
            })?;
            return store.set_totals(None).map(|()| answer);
        }
        Ask::Delete(id) => {
            answer.games.extend(find(store, *id).await?);
            store.delete(*id)?;
            totals = None;
        }
        Ask::List { count, of } => {
            answer = list(store, Quota::Any(*count), *of, identities).await?
        }
        Ask::Recent(person) => {
            answer =
                list(store, Quota::ToStudy(Sample::default()), Some(*person), identities).await?
        }
        Ask::Note(studied) => {
            if find(store, studied.played.id).await?.is_some_and(|it| it.played == studied.played) {
                put(store, studied)?;
            }
        }
        Ask::Find(id) => answer.games.extend(find(store, *id).await?),
        Ask::Everything => answer = sort_out(store.all().await?),
    }
    // A text may have been damaged since the totals counted it.
    let totals = match totals.filter(|totals| totals.unreadable >= answer.unreadable.len()) {
        Some(totals) => totals,
        None => add_up(store, identities).await?,
    };
    if stored.as_ref() != Some(&totals) {
        let written = store.set_totals(Some(&totals.write()));
        // A full disk needn't stop anyone from looking.
        written.or_else(|error| if request.writes() { Err(error) } else { Ok(()) })?;
    }
    for &id in watched {
        answer.found.extend(find(store, id).await?);
    }
    Ok(Reply { records: Some(totals), ..answer })
}

fn put(store: &impl Store, game: &PastGame) -> Result<(), Unavailable> {
    store.put(game.played.id, game.order().0, &game.write())
}

async fn find(store: &impl Store, id: Id) -> Result<Option<PastGame>, Unavailable> {
    Ok(store.game(id).await?.and_then(|text| read(&text)))
}

fn read(text: &str) -> Option<PastGame> {
    PastGame::read("", text).ok().filter(|game| game.replay().is_some())
}

/// The games among `texts`, oldest first, and the texts that aren't games.
fn sort_out(texts: Vec<String>) -> Reply {
    let mut answer = Reply::default();
    for text in texts {
        match read(&text) {
            Some(game) => answer.games.push(game),
            None => answer.unreadable.push(text),
        }
    }
    answer.games.sort_by_key(PastGame::order);
    answer
}

async fn add_up(store: &impl Store, identities: &Identities) -> Result<Totals, Unavailable> {
    let Reply { games, unreadable, .. } = sort_out(store.all().await?);
    let mut records = Totals::of(games.iter(), identities);
    records.unreadable = unreadable.len();
    Ok(records)
}

/// The games that a list still lacks.
#[derive(Clone, Copy)]
enum Quota {
    Any(usize),
    ToStudy(Sample),
}

impl Quota {
    /// What it would lack with that game in it. `None` if it has no use for it.
    fn with(self, game: &PastGame) -> Option<Self> {
        match self {
            Self::Any(count) => count.checked_sub(1).map(Self::Any),
            Self::ToStudy(sample) => sample.with(game).map(Self::ToStudy),
        }
    }

    fn is_met(self) -> bool {
        match self {
            Self::Any(count) => count == 0,
            Self::ToStudy(sample) => sample.is_complete(),
        }
    }
}

/// It reads further back only as long as it hasn't found enough, and replays only what it keeps.
async fn list(
    store: &impl Store,
    quota: Quota,
    of: Option<Id>,
    identities: &Identities,
) -> Result<Reply, Unavailable> {
    const USUAL_REACH: usize = 64;
    let is_theirs = |game: &PastGame| of.is_none_or(|id| identities.seats(id, &game.played.sides));
    let mut reach = if let Quota::Any(count) = quota { count.max(1) } else { USUAL_REACH };
    loop {
        let texts = store.newest(reach).await?;
        let (is_all, mut lacking, mut answer) = (texts.len() < reach, quota, Reply::default());
        for text in texts {
            match PastGame::read("", &text).map(|game| (lacking.with(&game), game)) {
                Ok((rest, game)) if rest.is_none() || !is_theirs(&game) => {}
                Ok((Some(rest), game)) if game.replay().is_some() => {
                    lacking = rest;
                    answer.games.push(game);
                }
                _ => answer.unreadable.push(text),
            }
        }
        if is_all || lacking.is_met() {
            answer.games.sort_by_key(PastGame::order);
            answer.games.reverse();
            return Ok(answer);
        }
        reach *= 4;
    }
}
