//! What the controller may ask of the device, and get at once.

use rand::Rng;

use crate::scorebook::{Day, Id, Timestamp};

/// Storage is blocked or full.
#[derive(Debug)]
pub struct NotSaved;

pub trait World: Send + Sync {
    fn now(&self) -> Timestamp;
    /// In the device's time zone.
    fn today(&self) -> Day;
    /// For dice and maps.
    fn entropy(&self) -> Box<dyn Rng>;
    fn new_id(&self) -> Id;
    fn prefers_reduced_motion(&self) -> bool;
    /// Whether the browser deletes what a site stored when it goes unvisited for a while.
    fn may_lose_storage(&self) -> bool;

    /// The game that this tab had on its table, if the page has just been reloaded.
    fn game_before_reload(&self) -> Option<Id>;
    fn note_game(&self, id: Id);

    /// Storage is shared with the other tabs.
    fn read(&self, name: &str) -> Option<String>;
    fn write(&self, name: &str, text: &str) -> Result<(), NotSaved>;
    fn remove(&self, name: &str);
}
