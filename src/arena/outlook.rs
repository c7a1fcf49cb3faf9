//! What the rules say is about to happen: for previews, warnings and the coach.

use super::grid::CellSet;
use super::{Blow, Cell, Direction, Position, Walk};
use crate::{Face, Player};

/// The ring that floods next is marked while each player has a move left, or less.
const FLOOD_WARNING_PLIES: u32 = 2;

impl Position {
    /// The cells where the player to move could be attacked on the opponent's next move.
    pub fn threatened(&self) -> Vec<Cell> {
        if !self.is_moving() {
            return Vec::new();
        }
        let board = self.board();
        let from = board.cells[self.turn().other()];
        let tide = self.variant().tide_after(self.plies() + 1);
        let lines = Direction::ALL.into_iter().flat_map(|direction| board.line(from, direction));
        let stops = lines.filter(|&cell| !tide.covers(cell));
        let stops = stops.fold(CellSet::EMPTY, |stops, cell| stops | CellSet::of(cell));
        // Stopping right next to the opponent is attacking, not being attacked.
        let exposed = stops.border(board.floor) & !(CellSet::around(from) | CellSet::of(from));
        Cell::all().filter(|&cell| exposed.contains(cell)).collect()
    }

    /// What an attack by the player to move would do with this roll.
    pub fn blow(&self, face: Option<Face>) -> Blow {
        self.fight_or_fresh().attack(self.turn(), self.damage(self.turn()), face)
    }

    /// How many plain hits `player` needs to win, the opponent's guard included.
    pub fn hits_needed(&self, player: Player) -> u8 {
        let (fight, damage, target) = (self.fight_or_fresh(), self.damage(player), player.other());
        let is_halved = fight.has_guard(target) && !fight.has_riposte(player);
        (fight.health(target) + if is_halved { damage / 2 } else { 0 }).div_ceil(damage)
    }

    /// Whether the cell is dry, and floods within a round.
    pub fn floods_soon(&self, cell: Cell) -> bool {
        let tide = self.board().tide();
        self.plies_to_flood().is_some_and(|plies| plies <= FLOOD_WARNING_PLIES)
            && tide.risen().covers(cell)
            && !tide.covers(cell)
    }

    /// Whether, after `walk`, the opponent has a reply that leaves the mover with no move.
    pub fn risks_stranding(&self, walk: &Walk) -> bool {
        if !self.variant().has_tide() {
            return false;
        }
        let after = self.after(walk);
        after.walks().iter().any(|reply| after.after(reply).stranded().is_some())
    }

    /// The player who has lost for want of a move.
    pub fn stranded(&self) -> Option<Player> {
        let has_no_move = self.fight().is_none() && self.board().walks(self.turn()).is_empty();
        has_no_move.then_some(self.turn())
    }
}
