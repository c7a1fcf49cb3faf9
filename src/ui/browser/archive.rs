//! The history, in IndexedDB: one entry for each game, and their running total beside them.

use js_sys::Reflect;
use rexie::{Direction, Index, ObjectStore, Rexie, Store, TransactionMode};
use wasm_bindgen::JsValue;

use super::{page, world};
use crate::controller::{Contents, Request, Unavailable};
use crate::scorebook::{Id, PastGame, Record, Records};

const GAMES: &str = "games";
const TOTALS: &str = "totals";
const BY_DATE: &str = "finished";

impl From<rexie::Error> for Unavailable {
    fn from(_: rexie::Error) -> Self {
        Self
    }
}

/// Each request is one transaction, so two tabs never undo each other's.
pub async fn answer(request: &Request) -> Result<Contents, Unavailable> {
    let database = Rexie::builder(&world::key("history"))
        .version(1)
        .add_object_store(
            ObjectStore::new(GAMES).key_path("id").add_index(Index::new(BY_DATE, BY_DATE)),
        )
        .add_object_store(ObjectStore::new(TOTALS))
        .build()
        .await?;
    let reply = transact(&database, request).await;
    database.close();
    reply
}

async fn transact(database: &Rexie, request: &Request) -> Result<Contents, Unavailable> {
    let writes = matches!(request, Request::Keep(_) | Request::Import { .. } | Request::Delete(_));
    let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
    let transaction = database.transaction(&[GAMES, TOTALS], mode)?;
    let archive = Archive { games: transaction.store(GAMES)?, totals: transaction.store(TOTALS)? };
    let contents = archive.answer(request).await;
    if contents.is_err() {
        transaction.abort().await?;
    } else if writes && !transaction.done().await?.is_committed() {
        return Err(Unavailable);
    }
    contents
}

struct Archive {
    games: Store,
    totals: Store,
}

impl Archive {
    async fn answer(&self, request: &Request) -> Result<Contents, Unavailable> {
        let mut contents = Contents::default();
        match request {
            Request::Keep(games) | Request::Import { games, .. } => {
                contents.added = self.add(games).await?
            }
            Request::Delete(id) => {
                self.games.delete(key(*id)).await?;
                self.keep_totals(&Records::of(&self.all().await?)).await?;
            }
            Request::List(count) => {
                let newest = self
                    .games
                    .index(BY_DATE)?
                    .scan(None, Some(*count as u32), None, Some(Direction::Prev))
                    .await?;
                contents.games = newest.iter().filter_map(|(_, entry)| game_of(entry)).collect();
                contents.records = self.totals().await?;
            }
            Request::Find(id) => {
                contents.games.extend(self.games.get(key(*id)).await?.as_ref().and_then(game_of))
            }
            Request::Export { .. } => contents.games = self.all().await?,
        }
        Ok(contents)
    }

    async fn add(&self, games: &[PastGame]) -> Result<usize, Unavailable> {
        let (mut totals, mut added) = (Some(self.totals().await?), 0);
        for game in games {
            if self.games.key_exists(key(game.played.id)).await? {
                continue;
            }
            let (finished, text) = (game.played.finished.0 as f64, game.write());
            let entry = page::object(&[
                ("id", &key(game.played.id)),
                (BY_DATE, &finished.into()),
                ("text", &text.into()),
            ]);
            self.games.put(&entry, None).await?;
            added += 1;
            totals = totals.filter(|totals| totals.can_add(game));
            totals.iter_mut().for_each(|totals| totals.add(game));
        }
        match totals {
            Some(totals) => self.keep_totals(&totals).await?,
            None => self.keep_totals(&Records::of(&self.all().await?)).await?,
        }
        Ok(added)
    }

    /// Oldest first.
    async fn all(&self) -> Result<Vec<PastGame>, Unavailable> {
        Ok(self
            .games
            .index(BY_DATE)?
            .get_all(None, None)
            .await?
            .iter()
            .filter_map(game_of)
            .collect())
    }

    async fn totals(&self) -> Result<Records, Unavailable> {
        let text = self.totals.get(TOTALS.into()).await?.and_then(|text| text.as_string());
        match text.and_then(|text| Records::read(TOTALS, &text).ok()) {
            Some(totals) => Ok(totals),
            None => Ok(Records::of(&self.all().await?)),
        }
    }

    async fn keep_totals(&self, totals: &Records) -> Result<(), Unavailable> {
        self.totals.put(&totals.write().into(), Some(&TOTALS.into())).await?;
        Ok(())
    }
}

fn key(id: Id) -> JsValue {
    id.0.to_string().into()
}

fn game_of(entry: &JsValue) -> Option<PastGame> {
    PastGame::read(GAMES, &Reflect::get(entry, &"text".into()).ok()?.as_string()?).ok()
}
