use crate::{ByPlayer, Face, Illegal, Player};

/// The global score that wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    Fifty = 50,
    #[default]
    Hundred = 100,
    TwoHundred = 200,
}

impl Target {
    pub const ALL: [Self; 3] = [Self::Fifty, Self::Hundred, Self::TwoHundred];

    pub const fn points(self) -> u32 {
        self as u32
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::Fifty => "50",
            Self::Hundred => "100",
            Self::TwoHundred => "200",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    target: Target,
    global: ByPlayer<u32>,
    round: u32,
    turn: Player,
}

impl Position {
    pub(crate) fn new(target: Target, first: Player, head_start: ByPlayer<u8>) -> Self {
        Self { target, global: ByPlayer(head_start.0.map(u32::from)), round: 0, turn: first }
    }

    pub(crate) const fn with_round(self, round: u32) -> Self {
        Self { round, ..self }
    }

    pub const fn target(&self) -> Target {
        self.target
    }

    pub fn global(&self, player: Player) -> u32 {
        self.global[player]
    }

    pub fn round(&self, player: Player) -> u32 {
        if player == self.turn { self.round } else { 0 }
    }

    /// The points that `player` has yet to bank.
    pub fn needed(&self, player: Player) -> u32 {
        self.target.points().saturating_sub(self.global[player])
    }

    pub fn holding_wins(&self) -> bool {
        self.round >= self.needed(self.turn)
    }

    pub(crate) const fn turn(&self) -> Player {
        self.turn
    }

    pub(crate) fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.needed(player) == 0)
    }

    pub(crate) const fn check_hold(&self) -> Result<(), Illegal> {
        if self.round == 0 { Err(Illegal::NothingToHold) } else { Ok(()) }
    }

    /// Returns the points that a 1 has lost.
    pub(crate) fn roll(&mut self, face: Face) -> Option<u32> {
        if face.pips() == 1 {
            return Some(self.end_turn());
        }
        self.round += u32::from(face.pips());
        None
    }

    /// Returns the points banked.
    pub(crate) fn hold(&mut self) -> u32 {
        self.global[self.turn] += self.round;
        self.end_turn()
    }

    /// Returns the round score that the turn ended on.
    fn end_turn(&mut self) -> u32 {
        if self.winner().is_none() {
            self.turn = self.turn.other();
        }
        std::mem::take(&mut self.round)
    }
}
