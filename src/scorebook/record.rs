//! One stored text, and the lists in it. Each kind of record has its own version.

use std::ops::{Deref, DerefMut};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::Settings;

/// Why a stored text can't be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Cut short, or not a save at all.
    Damaged,
    /// Well formed, but its steps break the rules.
    Impossible,
    /// Written by a later release.
    Newer,
}

pub trait Record: Sized {
    /// Reads any version up to the latest. `name` is what it is stored under.
    fn read(name: &str, text: &str) -> Result<Self, SaveError>;
    fn write(&self) -> String;

    /// How many entries of the text that it was read from made no sense, and were left out.
    fn odd_entries(&self) -> usize {
        0
    }
}

const SETTINGS_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredSettings {
    settings: Settings,
}

impl Record for Settings {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        read_up_to(text, SETTINGS_VERSION).map(|StoredSettings { settings }| settings)
    }

    fn write(&self) -> String {
        versioned(SETTINGS_VERSION, &StoredSettings { settings: self.clone() })
    }
}

/// A record's version, unless it is later than `latest`. A later one may have any other shape.
pub(super) fn version_of(text: &str, latest: u32) -> Result<u32, SaveError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match from_json::<Header>(text)?.version {
        0 => Err(SaveError::Damaged),
        version if version > latest => Err(SaveError::Newer),
        version => Ok(version),
    }
}

/// Reads a record whose versions up to `latest` all fit one shape.
pub(super) fn read_up_to<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, SaveError> {
    version_of(text, latest).and_then(|_| from_json(text))
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|_| SaveError::Damaged)
}

/// `fields`, after their `version`.
pub(super) fn versioned(version: u32, fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        fields: T,
    }
    to_json(&Versioned { version, fields })
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("records have only text for keys"))
}

/// A list whose entries are read one by one, so that an odd one costs only itself.
#[derive(Clone, Debug)]
pub struct Entries<T> {
    list: Vec<T>,
    /// How many were left out.
    pub odd: usize,
}

impl<T> Entries<T> {
    /// Adds `new` at its place in the order of `key`, or has `merge` fold it into the one there.
    pub fn put<K: Ord>(&mut self, new: T, key: impl Fn(&T) -> K, merge: impl FnOnce(&mut T, T)) {
        match self.list.binary_search_by_key(&key(&new), key) {
            Ok(index) => merge(&mut self.list[index], new),
            Err(index) => self.list.insert(index, new),
        }
    }

    /// An entry that `convert` refuses counts as odd.
    pub fn filter_map<U>(self, convert: impl FnMut(T) -> Option<U>) -> Entries<U> {
        let written = self.list.len() + self.odd;
        let list: Vec<U> = self.list.into_iter().filter_map(convert).collect();
        Entries { odd: written - list.len(), list }
    }
}

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T> From<Vec<T>> for Entries<T> {
    fn from(list: Vec<T>) -> Self {
        Self { list, odd: 0 }
    }
}

impl<T: PartialEq> PartialEq for Entries<T> {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl<T> Deref for Entries<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.list
    }
}

impl<T> DerefMut for Entries<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.list
    }
}

impl<T: Serialize> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list.serialize(serializer)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let texts = Vec::<Box<RawValue>>::deserialize(deserializer)?;
        let list: Vec<T> = texts.iter().filter_map(|text| from_json(text.get()).ok()).collect();
        Ok(Self { odd: texts.len() - list.len(), list })
    }
}
