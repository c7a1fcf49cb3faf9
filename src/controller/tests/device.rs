//! A device whose clock, dice, storage and history are in the test's hands.

use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard};

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng, TryRng};

use super::Tab;
use crate::controller::{Contents, NotSaved, Request, Unavailable, World};
use crate::scorebook::{Day, Id, PastGame, Records, Timestamp};

pub struct State {
    pub storage: BTreeMap<String, String>,
    /// In bytes, for all keys together.
    pub quota: usize,
    /// Writes to keys that contain this fail.
    pub failing: Option<&'static str>,
    /// Oldest first.
    pub archive: Vec<PastGame>,
    pub archive_works: bool,
    /// The next faces to come up.
    pub dice: VecDeque<u8>,
    pub today: Day,
    pub reduced_motion: bool,
    pub is_safari: bool,
    now: u64,
    rng: SmallRng,
}

#[derive(Clone)]
pub struct Device(Arc<Mutex<State>>);

impl Device {
    pub fn new(seed: u64) -> Self {
        Self(Arc::new(Mutex::new(State {
            storage: BTreeMap::new(),
            quota: 5_000_000,
            failing: None,
            archive: Vec::new(),
            archive_works: true,
            dice: VecDeque::new(),
            today: Day::new(2027, 3, 28).unwrap(),
            reduced_motion: true,
            is_safari: false,
            now: seed,
            rng: SmallRng::seed_from_u64(seed),
        })))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        // A test that holds it across a call to the app should fail, not hang.
        self.0.try_lock().unwrap()
    }

    pub fn holding(records: &[(&str, &str)]) -> Self {
        let device = Self::new(0);
        device
            .state()
            .storage
            .extend(records.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())));
        device
    }

    /// A new tab, once it has come to rest.
    pub fn open(&self, address: &str) -> Tab {
        let mut tab = Tab::new(self, address);
        tab.rest();
        tab
    }

    pub fn answer(&self, request: &Request) -> Result<Contents, Unavailable> {
        let mut state = self.state();
        if !state.archive_works {
            return Err(Unavailable);
        }
        let (archive, mut contents) = (&mut state.archive, Contents::default());
        match request {
            Request::Keep(games) | Request::Import { games, .. } => {
                for game in games {
                    if archive.iter().all(|kept| kept.played.id != game.played.id) {
                        archive.push(game.clone());
                        contents.added += 1;
                    }
                }
                archive.sort_by_key(|game| game.played.finished);
            }
            Request::Delete(id) => archive.retain(|game| game.played.id != *id),
            Request::List(count) => {
                contents.games = archive.iter().rev().take(*count).cloned().collect()
            }
            Request::Find(id) => {
                contents.games.extend(archive.iter().find(|game| game.played.id == *id).cloned())
            }
            Request::Export { .. } => contents.games = archive.iter().rev().cloned().collect(),
        }
        Ok(Contents { records: Records::of(archive.iter()), ..contents })
    }
}

impl TryRng for Device {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let mut state = self.state();
        Ok(state.dice.pop_front().map_or_else(|| state.rng.next_u32(), |pips| u32::from(pips) - 1))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.state().rng.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.state().rng.try_fill_bytes(bytes)
    }
}

impl World for Device {
    fn now(&self) -> Timestamp {
        let mut state = self.state();
        state.now += 1000;
        Timestamp(state.now)
    }

    fn today(&self) -> Day {
        self.state().today
    }

    fn entropy(&self) -> Box<dyn Rng> {
        Box::new(self.clone())
    }

    fn new_id(&self) -> Id {
        Id(self.state().rng.next_u64() >> 14)
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.state().reduced_motion
    }

    fn may_lose_storage(&self) -> bool {
        self.state().is_safari
    }

    fn read(&self, name: &str) -> Option<String> {
        self.state().storage.get(name).cloned()
    }

    fn write(&self, name: &str, text: &str) -> Result<(), NotSaved> {
        let mut state = self.state();
        let others: usize =
            state.storage.iter().filter(|(key, _)| *key != name).map(|(_, text)| text.len()).sum();
        if others + text.len() > state.quota
            || state.failing.is_some_and(|part| name.contains(part))
        {
            return Err(NotSaved);
        }
        state.storage.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.state().storage.remove(name);
    }
}
