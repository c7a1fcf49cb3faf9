//! The games that a household has got rid of, so that no backup brings them back unasked.

use serde::{Deserialize, Serialize};

use super::record::Entries;
use super::series::Tally;
use super::stamps::Dated;
use super::{Id, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Deletion {
    pub game: Id,
    /// False once it has been brought back. With no real time it binds only the device that made
    /// it, where it is [`Timestamp::UNDATED`].
    pub is_gone: Dated<bool>,
    /// What it takes off the tallies, if they count that game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub win: Option<Tally>,
}

/// Sorted by game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Deletions(pub Entries<Deletion>);

impl Deletions {
    fn of(&self, game: Id) -> Dated<bool> {
        let found = self.0.binary_search_by_key(&game, |deletion| deletion.game);
        found.map(|index| self.0[index].is_gone).unwrap_or_default()
    }

    pub fn has(&self, game: Id) -> bool {
        self.of(game).value
    }

    /// Whether this device is to hold no copy of it.
    pub fn bars(&self, game: Id) -> bool {
        self.has(game) && self.of(game).at > Timestamp::NEVER
    }

    pub fn add(&mut self, game: Id, win: Option<Tally>, now: Timestamp) {
        let at = now.after(self.of(game).at.max(Timestamp::UNDATED));
        self.put(Deletion { game, is_gone: Dated { at, value: true }, win });
    }

    /// The game is here again. Other devices are told, unless its deletion never bound them.
    pub fn lift(&mut self, game: Id, now: Timestamp) {
        match self.of(game) {
            Dated { value: false, .. } => {}
            Dated { at: Timestamp::NEVER, .. } => self.0.retain(|deletion| deletion.game != game),
            Dated { at, .. } => {
                let is_gone = Dated { at: now.after(at), value: false };
                self.put(Deletion { game, is_gone, win: None });
            }
        }
    }

    pub fn wins(&self) -> impl Iterator<Item = &Tally> {
        self.0.iter().filter(|it| it.is_gone.value).filter_map(|it| it.win.as_ref())
    }

    pub fn merge(&mut self, other: &Self) {
        for mut deletion in other.0.iter().cloned() {
            if deletion.is_gone.at == Timestamp::UNDATED {
                deletion.is_gone.at = Timestamp::NEVER;
            }
            self.put(deletion);
        }
    }

    /// Whatever order or repeats the text had.
    pub fn in_order(self) -> Self {
        let mut sorted = Self::default();
        self.0.iter().for_each(|deletion| sorted.put(deletion.clone()));
        sorted.0.odd = self.0.odd;
        sorted
    }

    fn put(&mut self, new: Deletion) {
        self.0.put(
            new,
            |deletion| deletion.game,
            |known, new| {
                known.is_gone = known.is_gone.max(new.is_gone);
                match (&mut known.win, new.win) {
                    (Some(win), Some(other)) => win.absorb(other),
                    (win, other) => *win = win.take().or(other),
                }
            },
        );
    }
}
