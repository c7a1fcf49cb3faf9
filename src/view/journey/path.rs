//! The path, as data. A new stop is a line here, and its phrases.

use face_a_face::{GameKind, Level};

use crate::scorebook::Chapter;
use crate::scorebook::PuzzleBook::{self, First, Ladder, Pig, Tide};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// With its picture in art/.
    Chapter(Chapter, &'static str),
    Rival(Level),
}

/// Some stops in one landscape. A rival ends it.
pub(super) struct Stretch {
    /// Its colours, in the style sheet.
    pub land: &'static str,
    /// What stands along its horizon, in turn.
    pub scenery: &'static [&'static str],
    pub stops: &'static [Stop],
}

const fn chapter(book: PuzzleBook, index: usize, picture: &'static str) -> Stop {
    Stop::Chapter(book.chapter(index), picture)
}

const PIG: &[Stretch] = &[
    Stretch {
        land: "meadow",
        scenery: &["oak", "barn", "oak", "gate"],
        stops: &[chapter(Pig, 0, "coins"), Stop::Rival(Level::Hare), Stop::Rival(Level::Easy)],
    },
    Stretch {
        land: "wheat",
        scenery: &["haystack", "windmill"],
        stops: &[
            chapter(Pig, 1, "scales"),
            Stop::Rival(Level::Tortoise),
            Stop::Rival(Level::Normal),
        ],
    },
    Stretch {
        land: "fair",
        scenery: &["tent", "oak", "tent"],
        stops: &[
            chapter(Pig, 2, "finish"),
            Stop::Rival(Level::Chameleon),
            Stop::Rival(Level::Perfect),
        ],
    },
];

const ARENA: &[Stretch] = &[
    Stretch {
        land: "meadow",
        scenery: &["oak", "toadstool"],
        stops: &[chapter(First, 0, "hand"), Stop::Rival(Level::Ram)],
    },
    Stretch {
        land: "castle",
        scenery: &["pine", "tower", "tower"],
        stops: &[
            chapter(Ladder, 0, "clash"),
            chapter(Ladder, 1, "sword"),
            Stop::Rival(Level::Easy),
        ],
    },
    Stretch {
        land: "forest",
        scenery: &["pine", "toadstool", "oak", "pine"],
        stops: &[
            chapter(Ladder, 2, "gate"),
            chapter(Ladder, 3, "axe"),
            chapter(Ladder, 4, "hourglass"),
            Stop::Rival(Level::Magpie),
        ],
    },
    Stretch {
        land: "shore",
        scenery: &["palm", "sailboat", "palm", "tower", "sailboat"],
        stops: &[
            chapter(Tide, 0, "wave"),
            Stop::Rival(Level::Crab),
            chapter(Tide, 1, "buoy"),
            Stop::Rival(Level::Normal),
            chapter(Tide, 2, "dagger"),
            Stop::Rival(Level::Shark),
        ],
    },
    Stretch {
        land: "heights",
        scenery: &["dolmen", "pine", "dolmen"],
        stops: &[chapter(Tide, 3, "bell"), Stop::Rival(Level::Perfect)],
    },
];

pub(super) const fn trail(kind: GameKind) -> &'static [Stretch] {
    match kind {
        GameKind::Dice => PIG,
        GameKind::Arena => ARENA,
    }
}

pub(super) fn stops(kind: GameKind) -> impl Iterator<Item = Stop> {
    trail(kind).iter().flat_map(|stretch| stretch.stops).copied()
}
