//! All that is stored at once, as this tab knows it. The history is kept apart, as it can be large.

mod aside;
mod saving;
mod slot;

use std::cmp::Reverse;

pub use aside::Aside;
use face_a_face::{ByPlayer, GameKind};
use slot::{AnySlot, Slot};

use super::World;
use crate::scorebook::cup::Cups;
use crate::scorebook::{
    Habits, Id, Learning, Ledger, Outbox, Part, Progress, Roster, SavedGame, SavedGames, Settings,
    Tallies, Timestamp,
};

pub struct Shelf {
    pub settings: Slot<Settings>,
    pub roster: Slot<Roster>,
    pub series: Slot<Tallies>,
    pub progress: Slot<Progress>,
    pub habits: Slot<Habits>,
    pub cups: Slot<Cups>,
    pub(super) outbox: Slot<Outbox>,
    games: [Slot<SavedGames>; 2],
    /// The saves that couldn't be opened.
    pub asides: Vec<Aside>,
    is_loaded: bool,
}

impl Shelf {
    /// Empty, with two guests.
    pub(super) fn new(world: &dyn World) -> Self {
        let guests = Roster::founded(&ByPlayer::default(), ByPlayer::from_fn(|_| world.new_id()));
        Self {
            settings: Slot::new(Part::Settings, Settings::default()),
            roster: Slot::new(Part::People, guests),
            series: Slot::new(Part::Series, Tallies::default()),
            progress: Slot::new(Part::Progress, Progress::default()),
            habits: Slot::new(Part::Habits, Habits::default()),
            cups: Slot::new(Part::Cups, Cups::default()),
            outbox: Slot::new(Part::Outbox, Outbox::default()),
            games: GameKind::BOTH.map(|kind| Slot::new(Part::Games(kind), SavedGames::default())),
            asides: Vec::new(),
            is_loaded: false,
        }
    }

    /// In the order of reading and of writing: each may refer to those before it, or have
    /// handed them something when it was migrated.
    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let [dice, arena] = &mut self.games;
        vec![
            &mut self.roster,
            &mut self.series,
            &mut self.progress,
            &mut self.habits,
            &mut self.cups,
            &mut self.outbox,
            dice,
            arena,
            &mut self.settings,
        ]
    }

    /// It grows whenever anything that is stored may have changed.
    pub(super) fn revision(&mut self) -> u64 {
        self.slots().into_iter().map(|slot| slot.revision()).sum()
    }

    pub fn book(&self) -> Ledger {
        Ledger {
            settings: self.settings.clone(),
            roster: self.roster.clone(),
            series: self.series.clone(),
            progress: self.progress.clone(),
            habits: self.habits.clone(),
            cups: self.cups.clone(),
            games: GameKind::BOTH.map(|kind| self.games(kind).clone()),
        }
    }

    /// What differs will be saved with the next change to anything.
    pub(super) fn hold(
        &mut self,
        Ledger { settings, roster, series, progress, habits, cups, games }: Ledger,
    ) {
        self.settings.hold(settings);
        self.roster.hold(roster);
        self.series.hold(series);
        self.progress.hold(progress);
        self.habits.hold(habits);
        self.cups.hold(cups);
        self.games.iter_mut().zip(games).for_each(|(slot, games)| slot.hold(games));
    }

    pub fn games(&self, kind: GameKind) -> &SavedGames {
        &self.games[kind as usize]
    }

    pub(super) const fn games_slot(&mut self, kind: GameKind) -> &mut Slot<SavedGames> {
        &mut self.games[kind as usize]
    }

    pub fn game(&self, id: Id) -> Option<&SavedGame> {
        self.games.iter().find_map(|games| games.get(id))
    }

    pub fn under_way(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().flat_map(|games| games.under_way())
    }

    /// The games under way whose players are all here, the one played last first.
    pub fn resumable(&self) -> Vec<&SavedGame> {
        let mut games: Vec<&SavedGame> =
            self.under_way().filter(|saved| self.roster.can_seat(&saved.sides)).collect();
        games.sort_by_key(|saved| Reverse(saved.last_played));
        games
    }

    /// The one that the game's own address resumes.
    pub fn last_played(&self, kind: GameKind) -> Option<&SavedGame> {
        self.games(kind).all().iter().find(|saved| self.roster.can_seat(&saved.sides))
    }

    /// Another game under way whose place `new` would take.
    pub fn in_the_way_of(&self, new: &SavedGame) -> Option<&SavedGame> {
        self.games(new.game.kind()).in_the_way_of(new, self.roster.identities())
    }

    /// The stamp that makes a game the last played.
    pub(super) fn next_stamp(&self, now: Timestamp) -> Timestamp {
        let latest = self.games.iter().filter_map(|games| Some(games.all().first()?.last_played));
        now.after(latest.max().unwrap_or_default())
    }

    pub fn learning(&self, person: Id) -> Learning {
        self.progress.of(person, self.roster.identities())
    }

    pub(super) const fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Whether anyone has ever played here.
    pub(super) const fn is_in_use(&self) -> bool {
        self.roster.was_ever_stored()
    }
}
