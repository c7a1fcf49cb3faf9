//! A head start as one scale, which leans so many steps toward either side.

use face_a_face::{ByPlayer, Mode, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    mode: Mode,
    /// In points or in health. A link may give any, and to both sides.
    leads: ByPlayer<u8>,
}

impl HeadStart {
    /// Toward either side.
    pub const MOST_STEPS: i8 = 5;

    pub const fn new(mode: Mode, leads: ByPlayer<u8>) -> Self {
        Self { mode, leads }
    }

    pub fn even(mode: Mode) -> Self {
        Self::new(mode, ByPlayer::default())
    }

    /// Negative toward player 1, whose side is on the left.
    pub fn leaning(mode: Mode, steps: i8) -> Self {
        let steps = steps.clamp(-Self::MOST_STEPS, Self::MOST_STEPS);
        Self::new(mode, ByPlayer([-steps, steps].map(|it| it.max(0).unsigned_abs() * step(mode))))
    }

    /// To the nearest step.
    pub fn lean(self) -> i8 {
        let [one, two] = self.leads.0.map(|lead| (lead + step(self.mode) / 2) / step(self.mode));
        (two.cast_signed() - one.cast_signed()).clamp(-Self::MOST_STEPS, Self::MOST_STEPS)
    }

    /// One step further toward `seat`.
    #[must_use]
    pub fn toward(self, seat: Player) -> Self {
        Self::leaning(self.mode, self.lean() + if seat == Player::One { -1 } else { 1 })
    }

    /// What it comes to under `mode`: as many steps, or nothing where there is no head start.
    pub fn leads_under(self, mode: Mode) -> ByPlayer<u8> {
        match mode.longest_head_start() {
            0 => ByPlayer::default(),
            _ if step(mode) == step(self.mode) => self.leads,
            _ => Self::leaning(mode, self.lean()).leads,
        }
    }
}

/// A tenth of Pig's target, or 20 health.
fn step(mode: Mode) -> u8 {
    mode.target().map_or(20, |target| (target.points() / 10) as u8)
}
