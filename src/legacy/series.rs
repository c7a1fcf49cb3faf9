//! The running score of games won.

use serde::{Deserialize, Serialize};

use crate::{ByPlayer, Level, Player, Seating};

/// One score for each kind of opponent, so that a game against the computer doesn't disturb the
/// one between two people. Against the computer, the person is counted first whatever their seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    people: ByPlayer<u32>,
    easy: ByPlayer<u32>,
    normal: ByPlayer<u32>,
    perfect: ByPlayer<u32>,
}

impl Series {
    pub fn wins(mut self, seating: Seating, player: Player) -> u32 {
        *self.tally(seating, player)
    }

    pub fn record_win(&mut self, seating: Seating, winner: Player) {
        let wins = self.tally(seating, winner);
        *wins = wins.saturating_add(1);
    }

    pub fn reset(&mut self, seating: Seating) {
        for player in Player::BOTH {
            *self.tally(seating, player) = 0;
        }
    }

    fn tally(&mut self, seating: Seating, player: Player) -> &mut u32 {
        let Some(computer) = seating.computer else { return &mut self.people[player] };
        let score = match computer.level {
            Level::Easy => &mut self.easy,
            Level::Normal => &mut self.normal,
            Level::Perfect => &mut self.perfect,
        };
        &mut score[if player == computer.seat { Player::Two } else { Player::One }]
    }
}
