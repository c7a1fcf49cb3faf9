//! What players do in either game, and what comes of it.

use crate::Face;
use crate::arena::{Blow, Cell, Engagement, Walk};

/// A player's choice, before any die is rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Roll,
    Hold,
    Move(Cell),
    Attack,
    Defend,
    Resign,
    CallDraw,
}

impl Action {
    pub const fn showing(self, face: Face) -> Step {
        Step { action: self, face: Some(face) }
    }
}

/// An action with its roll, if it takes one. Chance is an input, so the rules need no generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub face: Option<Face>,
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self { action, face: None }
    }
}

/// What a step did, for the log, the animations and the sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled { face: Face, round: u32 },
    Busted { lost: u32 },
    Held { banked: u32, global: u32 },
    Moved { walk: Walk, engagement: Option<Engagement> },
    Struck(Blow),
    Guarded { riposte: bool },
    Resigned,
    DrawCalled,
}
