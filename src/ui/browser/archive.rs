//! The history's store, in IndexedDB.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use idb::{
    Database, DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, TransactionMode,
};
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, Event, IdbTransaction};

use super::{page, world};
use crate::scorebook::archive::{self, Ask, Reply, Request, Store, Unavailable};
use crate::scorebook::{Id, Timestamp};

const GAMES: &str = "games";
const TOTALS: &str = "totals";
/// An index on the order of the games, negated, so that the newest come first.
const AGE: &str = "age";
/// For a first sign of life. The work itself may then take as long as it needs.
const PATIENCE: Duration = Duration::from_secs(3);

thread_local! {
    /// A message on it says that the history has been written to. Its sender doesn't hear it.
    static NEWS: Option<BroadcastChannel> = BroadcastChannel::new(&world::key("history")).ok();
}

/// Called at the history's first answer, before anything is written. An error calls the request off.
type OnLife<'a> = dyn Fn() -> Result<(), Unavailable> + 'a;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self::Refused
    }
}

pub fn follow_other_tabs(on_change: impl Fn() + 'static) {
    let on_message = Closure::<dyn Fn()>::new(on_change).into_js_value();
    NEWS.with(|news| {
        news.as_ref().map(|news| news.set_onmessage(Some(on_message.unchecked_ref())))
    });
}

/// Calls `reply` once, in time. If the history wakes up after that, it calls `on_late`. Only games
/// to keep are then still written: of anything else, the player has been told that it failed.
pub fn ask(
    request: Request,
    reply: impl FnOnce(Result<Reply, Unavailable>) + 'static,
    on_late: impl FnOnce() + 'static,
) {
    let reply = Rc::new(Cell::new(Some(reply)));
    let is_late = Rc::new(Cell::new(false));
    let give_up = {
        let (reply, is_late) = (Rc::clone(&reply), Rc::clone(&is_late));
        move || {
            is_late.set(true);
            reply.take().into_iter().for_each(|reply| reply(Err(Unavailable::Silent)));
        }
    };
    let patience = Cell::new(Some(page::after(PATIENCE, give_up)));
    page::spawn(async move {
        let on_life = || {
            drop(patience.take());
            let is_called_off =
                is_late.get() && matches!(request.ask, Ask::Delete(_) | Ask::Restore(_));
            if is_called_off { Err(Unavailable::Silent) } else { Ok(()) }
        };
        // A connection can be lost while the app is in the background, and a new one then works.
        let answer = match connect(&request, &on_life).await {
            Err(Unavailable::Refused) => connect(&request, &on_life).await,
            answer => answer,
        };
        if request.writes() && answer.as_ref().is_ok_and(|answer| answer.records.is_some()) {
            NEWS.with(|news| news.as_ref().map(|news| news.post_message(&JsValue::NULL)));
        }
        match reply.take() {
            Some(reply) => reply(answer),
            None if matches!(answer, Err(Unavailable::Refused)) => {}
            None => on_late(),
        }
    });
}

async fn connect(request: &Request, on_life: &OnLife<'_>) -> Result<Reply, Unavailable> {
    let mut opening = Factory::new()?.open(&world::key("history"), Some(1))?;
    // If this fails, so does every transaction.
    opening
        .on_upgrade_needed(|event| drop(event.database().and_then(|database| create(&database))));
    let database = opening.await?;
    let answer = transact(&database, request, on_life).await;
    database.close();
    answer
}

fn create(database: &Database) -> Result<(), idb::Error> {
    let games = database.create_object_store(GAMES, ObjectStoreParams::new())?;
    games.create_index(AGE, KeyPath::new_single(AGE), None)?;
    database.create_object_store(TOTALS, ObjectStoreParams::new()).map(drop)
}

/// Each request is one transaction, so two tabs never undo each other's.
async fn transact(
    database: &Database,
    request: &Request,
    on_life: &OnLife<'_>,
) -> Result<Reply, Unavailable> {
    // Even a reader may have to store the totals again.
    let transaction = database.transaction(&[GAMES, TOTALS], TransactionMode::ReadWrite)?;
    let (games, totals) = (transaction.object_store(GAMES)?, transaction.object_store(TOTALS)?);
    // idb's own future ends at the first error, and drops the closure that the abort then calls.
    let transaction = IdbTransaction::from(transaction);
    let ending = Promise::new(&mut |on_end, _| {
        transaction.set_oncomplete(Some(&on_end));
        transaction.set_onabort(Some(&on_end));
    });
    let answer = archive::answer(&Stores { games, totals, on_life }, request).await;
    if answer.is_err() {
        let _ = transaction.abort();
    } else if request.writes() {
        let end = page::settled(Ok(ending)).await;
        if !end.is_ok_and(|end| end.unchecked_into::<Event>().type_() == "complete") {
            return Err(Unavailable::Refused);
        }
    }
    answer
}

struct Stores<'a> {
    games: ObjectStore,
    totals: ObjectStore,
    on_life: &'a OnLife<'a>,
}

impl Store for Stores<'_> {
    async fn totals(&self) -> Result<Option<String>, Unavailable> {
        let entry = self.totals.get(JsValue::from(TOTALS))?.await?;
        (self.on_life)()?;
        Ok(entry.as_ref().map(text_of))
    }

    fn set_totals(&self, text: Option<&str>) -> Result<(), Unavailable> {
        match text {
            Some(text) => put(&self.totals, &TOTALS.into(), text, 0.0),
            None => Ok(self.totals.delete(JsValue::from(TOTALS)).map(drop)?),
        }
    }

    async fn game(&self, id: Id) -> Result<Option<String>, Unavailable> {
        Ok(self.games.get(key(id))?.await?.as_ref().map(text_of))
    }

    fn put(&self, id: Id, ordered_at: Timestamp, text: &str) -> Result<(), Unavailable> {
        put(&self.games, &key(id), text, -(ordered_at.0 as f64))
    }

    fn delete(&self, id: Id) -> Result<(), Unavailable> {
        Ok(self.games.delete(key(id)).map(drop)?)
    }

    async fn newest(&self, count: usize) -> Result<Vec<String>, Unavailable> {
        let entries = self.games.index(AGE)?.get_all(None, Some(count as u32))?.await?;
        Ok(entries.iter().map(text_of).collect())
    }

    async fn all(&self) -> Result<Vec<String>, Unavailable> {
        Ok(self.games.get_all(None, None)?.await?.iter().map(text_of).collect())
    }
}

fn put(store: &ObjectStore, key: &JsValue, text: &str, age: f64) -> Result<(), Unavailable> {
    store.put(&page::object(&[("text", &text.into()), (AGE, &age.into())]), Some(key))?;
    Ok(())
}

fn key(id: Id) -> JsValue {
    id.0.to_string().into()
}

/// An entry of another shape is given as JSON, so that it too can be reported and exported.
fn text_of(entry: &JsValue) -> String {
    let text = Reflect::get(entry, &"text".into()).ok().and_then(|text| text.as_string());
    text.or_else(|| js_sys::JSON::stringify(entry).ok()?.as_string()).unwrap_or_default()
}
