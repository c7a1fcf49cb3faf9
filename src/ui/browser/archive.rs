//! The history, in IndexedDB: one entry for each game, and their running total beside them.

use idb::{
    Database, DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, TransactionMode,
};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::{page, world};
use crate::controller::{Contents, Request, Unavailable};
use crate::scorebook::{Id, PastGame, Record, Records};

const GAMES: &str = "games";
const TOTALS: &str = "totals";
/// An index on the time of finishing, negated, so that the newest come first.
const AGE: &str = "age";

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

/// Each request is one transaction, so two tabs never undo each other's.
pub async fn answer(request: &Request) -> Result<Contents, Unavailable> {
    let mut opening = Factory::new()?.open(&world::key("history"), Some(1))?;
    // If this fails, so does every transaction.
    opening
        .on_upgrade_needed(|event| drop(event.database().and_then(|database| create(&database))));
    let database = opening.await?;
    let reply = transact(&database, request).await;
    database.close();
    reply
}

fn create(database: &Database) -> Result<(), idb::Error> {
    let games = database.create_object_store(GAMES, ObjectStoreParams::new())?;
    games.create_index(AGE, KeyPath::new_single(AGE), None)?;
    database.create_object_store(TOTALS, ObjectStoreParams::new()).map(drop)
}

async fn transact(database: &Database, request: &Request) -> Result<Contents, Unavailable> {
    let writes = matches!(request, Request::Keep(_) | Request::Import { .. } | Request::Delete(_));
    let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
    let transaction = database.transaction(&[GAMES, TOTALS], mode)?;
    let archive = Archive {
        games: transaction.object_store(GAMES)?,
        totals: transaction.object_store(TOTALS)?,
    };
    let contents = archive.answer(request).await;
    // No write is waited for on its own: one that fails aborts the transaction.
    if contents.is_err() {
        transaction.abort()?;
    } else if writes && !transaction.await?.is_committed() {
        return Err(Unavailable);
    }
    contents
}

struct Archive {
    games: ObjectStore,
    totals: ObjectStore,
}

impl Archive {
    async fn answer(&self, request: &Request) -> Result<Contents, Unavailable> {
        let mut contents = Contents::default();
        let mut totals = text_at(&self.totals, TOTALS.into())
            .await?
            .and_then(|text| Records::read(TOTALS, &text).ok());
        let mut has_changed = false;
        match request {
            Request::Keep(games) | Request::Import { games, .. } => {
                for game in games {
                    if text_at(&self.games, key(game.played.id)).await?.is_none() {
                        put(
                            &self.games,
                            &key(game.played.id),
                            game.write(),
                            -(game.played.finished.0 as f64),
                        )?;
                        totals = totals.filter(|totals| totals.can_add(game));
                        totals.iter_mut().for_each(|totals| totals.add(game));
                        (contents.added, has_changed) = (contents.added + 1, true);
                    }
                }
            }
            Request::Delete(id) => {
                self.games.delete(key(*id))?;
                (totals, has_changed) = (None, true);
            }
            Request::List(count) => contents.games = self.newest(Some(*count as u32)).await?,
            Request::Find(id) => {
                contents.games.extend(text_at(&self.games, key(*id)).await?.and_then(game_of))
            }
            Request::Export { .. } => contents.games = self.newest(None).await?,
        }
        contents.records = match totals {
            Some(totals) => totals,
            None => Records::of(self.newest(None).await?.iter().rev()),
        };
        if has_changed {
            put(&self.totals, &TOTALS.into(), contents.records.write(), 0.0)?;
        }
        Ok(contents)
    }

    async fn newest(&self, count: Option<u32>) -> Result<Vec<PastGame>, Unavailable> {
        let entries = self.games.index(AGE)?.get_all(None, count)?.await?;
        Ok(entries.iter().filter_map(text_of).filter_map(game_of).collect())
    }
}

fn put(
    store: &ObjectStore,
    key: &JsValue,
    text: Option<String>,
    age: f64,
) -> Result<(), idb::Error> {
    store.put(&page::object(&[("text", &text.into()), (AGE, &age.into())]), Some(key)).map(drop)
}

async fn text_at(store: &ObjectStore, key: JsValue) -> Result<Option<String>, Unavailable> {
    Ok(store.get(key)?.await?.as_ref().and_then(text_of))
}

fn key(id: Id) -> JsValue {
    id.0.to_string().into()
}

fn text_of(entry: &JsValue) -> Option<String> {
    Reflect::get(entry, &"text".into()).ok()?.as_string()
}

fn game_of(text: String) -> Option<PastGame> {
    PastGame::read(GAMES, &text).ok()
}
