//! What a household does with its people and its backups, as a test would say it.

use face_a_face::{ByPlayer, GameKind};

use super::{CONFIRM, Device, Tab};
use crate::controller::{Dialog, DialogInput, Preview};
use crate::scorebook::{Change, Tick, Who};
use crate::view::import::{ImportView, TickView};

pub fn device_of(seed: u64, names: &[&str]) -> Tab {
    let mut tab = Device::new(seed).open("");
    tab.name_people(names);
    tab
}

impl Tab {
    /// Each imports what the other had.
    pub fn swap_with(&mut self, other: &mut Self) {
        let (ours, theirs) = (self.export(), other.export());
        self.import(&theirs);
        other.import(&ours);
    }

    pub fn preview(&self) -> &Preview {
        let Some(Dialog::Import(preview)) = self.dialog() else { panic!("{}", self.notices()) };
        preview
    }

    pub fn changes(&self) -> &[Change] {
        &self.preview().changes
    }

    /// The import's, as "[x] Take its settings too".
    pub fn ticks(&self) -> Vec<String> {
        let questions = self.view(ImportView::of).expect("an import").questions;
        let line = |it: TickView| format!("[{}] {}", if it.is_on { 'x' } else { ' ' }, it.label);
        questions.into_iter().flat_map(|question| question.ticks).map(line).collect()
    }

    pub fn tick(&mut self, tick: Tick, is_on: bool) {
        self.press([DialogInput::Tick(tick, is_on)]);
    }

    pub fn join(&mut self, name: &str, kept: &str) {
        let dialog = Dialog::Join { person: self.id_of(name), other: None };
        let kept = Who::Person(self.id_of(kept));
        self.press([DialogInput::Open(dialog), DialogInput::Pick(kept), CONFIRM]);
    }

    /// In Pig, between two people who may have been removed. Each name must be one person's.
    pub fn record_and_series(&self, one: &str, other: &str) -> [[u32; 2]; 2] {
        let (shelf, records) = (&self.app.shelf, &self.app.history.records);
        let sides = ByPlayer([one, other].map(|name| {
            let named = shelf.roster.all().iter().filter(|person| person.name.as_str() == name);
            let [person] = named.collect::<Vec<_>>()[..] else {
                panic!("{name}: {:?}", shelf.roster.all())
            };
            Who::Person(person.id)
        }));
        let record = records.standing(&sides.0[0], Some(&sides.0[1])).score(Some(GameKind::Dice));
        [record, records.series(GameKind::Dice, &sides, &shelf.series).0]
    }
}
