//! What is said of the cell aimed at: what moving there would bring, or why it is refused.

use face_a_face::arena::{self, Cell, Direction, Walk};

use super::{Phrase, Words};
use crate::controller::Table;

const LONGEST_MOVE: u8 = 3;

impl Words {
    pub(super) fn aim(&self, table: &Table) -> Option<String> {
        let position = table.arena()?;
        match table.aim.refused {
            Some(cell) => Some(self.refusal(position, cell)),
            None => Some(self.preview(position, &table.aimed_walk()?)),
        }
    }

    /// What is wrong with the cell itself, or else the first thing on the way to it.
    fn refusal(&self, position: &arena::Position, cell: Cell) -> String {
        let (board, rival) = (position.board(), position.turn().other());
        let (from, rivals) = (board.cell_of(position.turn()), board.cell_of(rival));
        let way = way_between(from, cell);
        let stop = way.iter().flatten().find(|&&on| board.is_rock(on) || on.touches(rivals));
        match (&way, stop) {
            _ if cell == from => self.say(Phrase::OwnCell),
            _ if cell == rivals => self.about(Phrase::RivalsCell, rival),
            _ if board.is_rock(cell) => self.say(Phrase::RockInTheWay),
            _ if board.is_water(cell) => self.say(Phrase::WaterInTheWay),
            (None, _) => self.say(Phrase::NotInLine),
            (Some(way), Some(&stop)) if from.distance(cell) <= LONGEST_MOVE => {
                if board.is_rock(stop) {
                    self.fill(Phrase::BehindRock, &[&stop])
                } else if way.contains(&rivals) {
                    self.about(Phrase::PastRival, rival)
                } else {
                    self.fill(Phrase::StopsByRival, &[self.name(rival), &stop])
                }
            }
            _ => self.fill(Phrase::TooFar, &[&from.distance(cell)]),
        }
    }

    /// What a move would bring. It is read off the position after it, so it can't be wrong.
    pub fn preview(&self, position: &arena::Position, walk: &Walk) -> String {
        let (mover, after, cell) = (position.turn(), position.after(walk), walk.destination());
        if let Some(loser) = after.stranded() {
            return self.fill(Phrase::PreviewStrands, &[&cell, self.name(loser)]);
        }
        let phrase = match after.fight() {
            Some(_) if walk.makes_contact() => Phrase::PreviewFight,
            Some(_) if after.turn() == mover => Phrase::PreviewBellFirst,
            Some(_) => Phrase::PreviewBell,
            None if position.risks_stranding(walk) => Phrase::PreviewStranded,
            None => Phrase::PreviewQuiet,
        };
        let preview =
            self.fill(phrase, &[&cell, &self.arms(&after, mover), self.name(after.turn())]);
        let is_upset =
            after.damage(mover.other()) != after.board().weapon_of(mover.other()).damage();
        match self
            .upset(position.variant())
            .filter(|_| is_upset && (walk.swaps() || after.fight().is_some()))
        {
            Some(upset) => self.fill(Phrase::PreviewUpset, &[&preview, &upset]),
            None => preview,
        }
    }
}

/// The cells that part two cells of one row or column, nearest to `from` first.
fn way_between(from: Cell, to: Cell) -> Option<Vec<Cell>> {
    Direction::ALL.into_iter().find_map(|direction| {
        let line = std::iter::successors(from.neighbour(direction), |on| on.neighbour(direction));
        let length = line.clone().position(|on| on == to)?;
        Some(line.take(length).collect())
    })
}
