//! A history of stored texts, with transactions that either land whole or change nothing.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use face_a_face::work::finish;

use crate::scorebook::archive::{self, Reply, Request, Store, Unavailable};
use crate::scorebook::{Id, PastGame, Record, Timestamp};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Texts {
    pub games: BTreeMap<Id, (Timestamp, String)>,
    pub totals: Option<String>,
}

#[derive(Default)]
pub struct Archive {
    pub texts: Texts,
    /// What every request then gets.
    pub fault: Option<Unavailable>,
    /// The most games that the disk has room for.
    pub room: Option<usize>,
    /// How many games have been read or written.
    pub touched: usize,
}

impl Archive {
    pub fn answer(&mut self, request: &Request) -> Result<Reply, Unavailable> {
        self.fault.map_or(Ok(()), Err)?;
        let transaction =
            Transaction { texts: RefCell::new(self.texts.clone()), touched: Cell::new(0) };
        let answer = finish(archive::answer(&transaction, request))?;
        let texts = transaction.texts.into_inner();
        if texts.games.len() > self.room.unwrap_or(usize::MAX).max(self.texts.games.len()) {
            return Err(Unavailable::Refused);
        }
        (self.texts, self.touched) = (texts, self.touched + transaction.touched.get());
        Ok(answer)
    }

    /// Those that can be read, oldest first, less the studies that each device makes for itself.
    pub fn games(&self) -> Vec<PastGame> {
        let texts = self.texts.games.values();
        let mut games: Vec<_> = texts.flat_map(|(_, text)| PastGame::read("", text)).collect();
        games.iter_mut().for_each(|game| game.study = None);
        games.sort_by_key(PastGame::order);
        games
    }
}

struct Transaction {
    texts: RefCell<Texts>,
    touched: Cell<usize>,
}

impl Transaction {
    fn touch(&self, games: usize) {
        self.touched.set(self.touched.get() + games);
    }
}

impl Store for Transaction {
    async fn totals(&self) -> Result<Option<String>, Unavailable> {
        Ok(self.texts.borrow().totals.clone())
    }

    fn set_totals(&self, text: Option<&str>) -> Result<(), Unavailable> {
        self.texts.borrow_mut().totals = text.map(str::to_owned);
        Ok(())
    }

    async fn game(&self, id: Id) -> Result<Option<String>, Unavailable> {
        self.touch(1);
        Ok(self.texts.borrow().games.get(&id).map(|(_, text)| text.clone()))
    }

    fn put(&self, id: Id, finished: Timestamp, text: &str) -> Result<(), Unavailable> {
        self.touch(1);
        self.texts.borrow_mut().games.insert(id, (finished, text.to_owned()));
        Ok(())
    }

    fn delete(&self, id: Id) -> Result<(), Unavailable> {
        self.texts.borrow_mut().games.remove(&id);
        Ok(())
    }

    async fn newest(&self, count: usize) -> Result<Vec<String>, Unavailable> {
        let texts = self.texts.borrow();
        let mut games: Vec<_> = texts.games.iter().collect();
        games.sort_by_key(|(id, (finished, _))| (*finished, **id));
        self.touch(count.min(games.len()));
        Ok(games.into_iter().rev().take(count).map(|(_, (_, text))| text.clone()).collect())
    }

    async fn all(&self) -> Result<Vec<String>, Unavailable> {
        let texts = self.texts.borrow();
        self.touch(texts.games.len());
        Ok(texts.games.values().map(|(_, text)| text.clone()).collect())
    }
}
