//! The two lines that say what to do next.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{self, Cell, Walk};
use face_a_face::{Action, Illegal, Position, Prospect};

use super::{Phrase, Words, in_a_hundred, joined};
use crate::controller::{Announcement, Purpose, Remark, Table};

impl Words {
    /// Whose turn it is and what to do.
    pub fn prompt(&self, table: &Table) -> String {
        let position = table.position();
        if let Some(outcome) = position.outcome() {
            return self.outcome(outcome);
        } else if table.aim.is_armed {
            return self.say(Phrase::TapAgain);
        } else if let Some(prompt) = self.puzzle_prompt(table) {
            return prompt;
        }
        let phrase = match position {
            _ if table.fights_it_out => Phrase::FightingItOut,
            _ if table.is_computers_turn() => Phrase::IsPlaying,
            Position::Dice(dice) if dice.holding_wins() => Phrase::HoldToWin,
            Position::Dice(_) if position.check(Action::Hold).is_ok() => Phrase::RollOrHold,
            Position::Dice(_) => Phrase::RollTheDie,
            Position::Arena(_) => match position.check(Action::Defend) {
                Ok(()) => Phrase::AttackOrDefend,
                Err(Illegal::MustRiposte) => Phrase::StrikeRiposte,
                Err(Illegal::GuardAlreadyUp) => Phrase::AttackNow,
                Err(_) => Phrase::PickCell,
            },
        };
        self.about(phrase, position.turn())
    }

    /// What there is to say of the cell aimed at, or else what matters most at this point.
    pub fn detail(&self, table: &Table) -> String {
        self.aim(table)
            .or_else(|| self.puzzle_detail(table))
            .or_else(|| {
                (table.remark == Some(Remark::DrawRefused)).then(|| self.say(Phrase::DrawRefused))
            })
            .or_else(|| self.hope(table))
            .unwrap_or_else(|| self.reminder(table))
    }

    pub fn announcement(&self, table: &Table, announcement: Announcement) -> String {
        let news = match announcement {
            Announcement::Turn => None,
            Announcement::Step => Some(self.step(table, table.shown.saturating_sub(1))),
            Announcement::Undone => Some(self.say(Phrase::Undone)),
            Announcement::Detail => return self.detail(table),
            Announcement::Hint => return self.coach(table),
            Announcement::Caption => return self.caption(table),
        };
        let verdict = table
            .attempt()
            .filter(|attempt| !attempt.is_open())
            .and_then(|_| self.puzzle_detail(table));
        joined(&[news, Some(self.prompt(table)), verdict], " ")
    }

    fn aim(&self, table: &Table) -> Option<String> {
        let position = table.arena()?;
        match table.aim.refused {
            Some(cell) => Some(self.refusal(position, cell)),
            None => Some(self.preview(position, &table.aimed_walk()?)),
        }
    }

    fn refusal(&self, position: &arena::Position, cell: Cell) -> String {
        self.say(match position.board() {
            board if board.is_rock(cell) => Phrase::RockInTheWay,
            board if board.is_water(cell) => Phrase::WaterInTheWay,
            _ => Phrase::TooFar,
        })
    }

    /// What a move would bring. It is read off the position after it, so it can't be wrong.
    pub fn preview(&self, position: &arena::Position, walk: &Walk) -> String {
        let (mover, after, cell) = (position.turn(), position.after(walk), walk.destination());
        if let Some(loser) = after.stranded() {
            return self.fill(Phrase::PreviewStrands, &[&cell, self.name(loser)]);
        }
        let phrase = match after.fight() {
            Some(_) if walk.makes_contact() => Phrase::PreviewFight,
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

    /// What can be hoped for against the computer at its best.
    fn hope(&self, table: &Table) -> Option<String> {
        match table.insight().filter(|_| table.opens_against_perfect())?.advice.best()?.1 {
            Prospect::Chance(chance) => {
                Some(self.fill(Phrase::HopeForChance, &[&in_a_hundred(chance)]))
            }
            Prospect::Forced(Verdict::Open) => Some(self.say(Phrase::HopeForDraw)),
            Prospect::Forced(_) => None,
        }
    }

    fn reminder(&self, table: &Table) -> String {
        let position = table.position();
        if position.outcome().is_some() {
            return self.ending(table).unwrap_or_default();
        } else if let Purpose::Practice { from, back } = &table.purpose
            && *from == table.shown
        {
            let was_computers = back.sides[table.turn()].level().is_some();
            return self.say(if was_computers {
                Phrase::PracticeAsComputer
            } else {
                Phrase::Practice
            });
        }
        let arena = match position {
            Position::Dice(dice) => return self.fill(Phrase::FirstTo, &[&dice.target().points()]),
            Position::Arena(arena) => arena,
        };
        let upset = self.upset(arena.variant()).filter(|_| table.shown >= 2);
        self.say(match (position.check(Action::Defend), upset) {
            (Ok(()), _) if table.has_luck() => Phrase::DuelDefendHint,
            (Ok(()), _) if arena.blow(None).halved => {
                return self.fill(
                    Phrase::GuardedHint,
                    &[self.name(arena.turn().other()), &arena.blow(None).damage],
                );
            }
            (Ok(()), _) => Phrase::DefendHint,
            (Err(Illegal::GuardAlreadyUp), _) => Phrase::GuardHint,
            (Err(Illegal::MustRiposte), _) => Phrase::RiposteHint,
            _ if position.check(Action::CallDraw).is_ok() => Phrase::DrawHint,
            _ if arena.board().is_water(arena.board().cell_of(arena.turn())) => Phrase::WetFeetHint,
            _ if Cell::all().any(|cell| arena.floods_soon(cell)) => Phrase::FloodHint,
            (_, Some(upset)) => return self.fill(Phrase::UpsetHint, &[&upset]),
            _ => Phrase::MoveHint,
        })
    }

    /// What comes next by the clock: the water while it still rises, then the bell.
    pub fn countdown(&self, position: &arena::Position) -> Option<String> {
        Some(match position.plies_to_flood() {
            Some(plies) => self.fill(Phrase::FloodIn, &[&plies]),
            None => self.fill(
                Phrase::BellIn,
                &[&position.plies_to_bell()?.div_ceil(2), self.name(position.opener_at_bell())],
            ),
        })
    }
}
