//! A device whose clock, dice, storage and history are in the test's hands.

use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard};

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng, TryRng};

use super::Tab;
use super::archive::Archive;
use crate::controller::{NotSaved, World};
use crate::scorebook::{Day, Id, PastGame, Timestamp};

pub struct State {
    pub storage: BTreeMap<String, String>,
    /// In bytes, for all keys together.
    pub quota: usize,
    /// Writes to keys that contain this fail.
    pub failing: Option<&'static str>,
    pub archive: Archive,
    /// The next faces to come up.
    pub dice: VecDeque<u8>,
    pub today: Day,
    pub reduced_motion: bool,
    pub is_safari: bool,
    /// In milliseconds. Each look at the clock takes a second.
    pub now: u64,
    rng: SmallRng,
}

/// What a tab keeps across a reload.
#[derive(Default)]
struct Session {
    noted: Option<Id>,
    before_reload: Option<Id>,
}

#[derive(Clone)]
pub struct Device(Arc<Mutex<State>>, Arc<Mutex<Session>>);

/// The morning of the day that a device starts on.
const MORNING: u64 = 1_806_220_000_000;

impl Device {
    pub fn new(seed: u64) -> Self {
        let state = State {
            storage: BTreeMap::new(),
            quota: 5_000_000,
            failing: None,
            archive: Archive::default(),
            dice: VecDeque::new(),
            today: Day::new(2027, 3, 28).unwrap(),
            reduced_motion: true,
            is_safari: false,
            now: MORNING + seed,
            rng: SmallRng::seed_from_u64(seed),
        };
        Self(Arc::new(Mutex::new(state)), Arc::default())
    }

    /// As a new tab sees it, or as this one does once it is reloaded.
    pub(super) fn for_tab(&self, is_reload: bool) -> Self {
        let noted = self.1.lock().unwrap().noted.filter(|_| is_reload);
        Self(Arc::clone(&self.0), Arc::new(Mutex::new(Session { noted, before_reload: noted })))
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

    /// The history's games, oldest first.
    pub fn history(&self) -> Vec<PastGame> {
        self.state().archive.games()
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
        Id::from_random(self.state().rng.next_u64())
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.state().reduced_motion
    }

    fn may_lose_storage(&self) -> bool {
        self.state().is_safari
    }

    fn game_before_reload(&self) -> Option<Id> {
        self.1.lock().unwrap().before_reload
    }

    fn note_game(&self, id: Id) {
        self.1.lock().unwrap().noted = Some(id);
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
