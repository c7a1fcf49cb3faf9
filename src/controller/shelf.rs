//! All that is stored at once, as this tab knows it. The history is kept apart, as it can be large.

use face_a_face::{ByPlayer, GameKind, Settings};

use super::World;
use super::slot::{AnySlot, Aside, Slot, SlotName};
use crate::scorebook::{Outbox, Progress, Roster, SavedGame, SeriesBook};

pub struct Shelf {
    pub settings: Slot<Settings>,
    pub roster: Slot<Roster>,
    pub series: Slot<SeriesBook>,
    pub progress: Slot<Progress>,
    pub(super) outbox: Slot<Outbox>,
    games: [Slot<Option<SavedGame>>; 2],
    /// The saves that couldn't be opened.
    pub asides: Vec<Aside>,
}

impl Shelf {
    /// Empty, with two guests.
    pub(super) fn new(world: &dyn World) -> Self {
        let guests = Roster::founded(&ByPlayer::default(), ByPlayer::from_fn(|_| world.new_id()));
        Self {
            settings: Slot::new(SlotName::Settings, Settings::default()),
            roster: Slot::new(SlotName::People, guests),
            series: Slot::new(SlotName::Series, SeriesBook::default()),
            progress: Slot::new(SlotName::Progress, Progress::default()),
            outbox: Slot::new(SlotName::Outbox, Outbox::default()),
            games: GameKind::BOTH.map(|kind| Slot::new(SlotName::Game(kind), None)),
            asides: Vec::new(),
        }
    }

    pub fn game(&self, kind: GameKind) -> Option<&SavedGame> {
        self.games[kind as usize].as_ref()
    }

    /// The saved game, if replacing it would lose something.
    pub fn under_way(&self, kind: GameKind) -> Option<&SavedGame> {
        self.game(kind).filter(|saved| saved.game.is_under_way())
    }

    pub(super) const fn game_slot(&mut self, kind: GameKind) -> &mut Slot<Option<SavedGame>> {
        &mut self.games[kind as usize]
    }

    /// In the order of reading and of writing: each may refer to those before it.
    pub(super) fn slots(&mut self) -> [&mut dyn AnySlot; 7] {
        let [dice, arena] = &mut self.games;
        [
            &mut self.settings,
            &mut self.roster,
            &mut self.series,
            &mut self.progress,
            &mut self.outbox,
            dice,
            arena,
        ]
    }
}
