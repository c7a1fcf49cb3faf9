//! The two lines that say what to do next.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{self, Cell};
use face_a_face::{Action, Illegal, Level, Player, Position, Prospect};

use super::{Phrase, Words, in_a_hundred, joined};
use crate::controller::{Announcement, Purpose, Remark, Table};

/// Whether "you" can only be read as the player to move. It can't on the computer's turn, while the
/// blows play themselves, in a review, or while the other person watches their own step land.
pub(super) fn speaks_to_mover(table: &Table) -> bool {
    let is_person = |player: Player| table.sides[player].level().is_none();
    let last_mover = table.moment().map(|entry| entry.player).filter(|&player| is_person(player));
    is_person(table.turn())
        && last_mover.is_none_or(|player| player == table.turn())
        && !table.fights_it_out
        && !table.is_reviewing()
}

impl Words {
    /// Whose turn it is and what to do.
    pub fn prompt(&self, table: &Table) -> String {
        let position = table.position();
        if let Some(outcome) = position.outcome().filter(|_| table.attempt().is_none()) {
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
            .or_else(|| self.counts_for_nobody(table))
            .or_else(|| self.hope(table))
            .or_else(|| self.introduction(table))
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
            .map(|_| joined(&[self.puzzle_detail(table), self.puzzle_coach(table)], " "));
        joined(&[news, Some(self.prompt(table)), verdict], " ")
    }

    /// How a rival of the journey plays. Against the three robots, which a newcomer meets first, the
    /// rules matter more.
    fn introduction(&self, table: &Table) -> Option<String> {
        let rival = table.new_rival().filter(|rival| !Level::ROBOTS.contains(rival))?;
        table.game.ending().is_none().then(|| self.rival_style(rival, table.game.kind()))
    }

    /// What can be hoped for against the computer at its best.
    fn hope(&self, table: &Table) -> Option<String> {
        let is_due = table.opens_against_perfect() && speaks_to_mover(table);
        match table.insight().filter(|_| is_due)?.advice.best()?.1 {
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
        } else if let Purpose::Practice { from, .. } = &table.purpose
            && *from == table.shown
        {
            return self.say(Phrase::Practice);
        }
        match position {
            Position::Dice(dice) => self.fill(Phrase::FirstTo, &[&dice.target().points()]),
            Position::Arena(arena) => match arena.fight() {
                Some(fight) => self.fight_reminder(table, arena, fight),
                None => self.move_reminder(table, arena),
            },
        }
    }

    fn fight_reminder(
        &self,
        table: &Table,
        arena: &arena::Position,
        fight: &arena::Fight,
    ) -> String {
        let (mover, rival) = (arena.turn(), arena.turn().other());
        let to_mover_or = |to_them, of_them| if speaks_to_mover(table) { to_them } else { of_them };
        if fight.has_riposte(mover) {
            self.about(to_mover_or(Phrase::RiposteHint, Phrase::RiposteComing), mover)
        } else if fight.has_riposte(rival) {
            self.about(Phrase::RiposteComing, rival)
        } else if fight.has_guard(mover) {
            self.about(to_mover_or(Phrase::GuardHint, Phrase::AlreadyOnGuard), mover)
        } else if table.has_luck() {
            self.say(Phrase::DuelDefendHint)
        } else if fight.has_guard(rival) {
            let phrase = to_mover_or(Phrase::GuardedHint, Phrase::OnGuard);
            self.fill(phrase, &[self.name(rival), &arena.blow(None).damage])
        } else {
            self.say(Phrase::DefendHint)
        }
    }

    fn move_reminder(&self, table: &Table, arena: &arena::Position) -> String {
        let (board, mover) = (arena.board(), arena.turn());
        let armed = || Cell::all().filter(|&cell| board.weapon_on(cell).is_some());
        if table.position().check(Action::CallDraw).is_ok() {
            self.fill(Phrase::DrawHint, &[&table.shown])
        } else if board.is_water(board.cell_of(mover)) {
            let phrase = if speaks_to_mover(table) { Phrase::WetFeetHint } else { Phrase::WetFeet };
            self.about(phrase, mover)
        } else if armed().any(|cell| arena.floods_soon(cell)) {
            self.say(Phrase::FloodHint)
        } else if Cell::all().any(|cell| arena.floods_soon(cell)) {
            self.say(Phrase::BareFloodHint)
        } else if let Some(upset) = self.upset(arena.variant()).filter(|_| upset_looms(arena)) {
            self.fill(Phrase::UpsetHint, &[&upset])
        } else {
            self.say(if armed().next().is_some() { Phrase::MoveHint } else { Phrase::ContactHint })
        }
    }

    /// What comes next by the clock: the water while it still rises, then the bell. Like the
    /// help, it counts both players' moves.
    pub fn countdown(&self, position: &arena::Position) -> Option<String> {
        Some(match position.plies_to_flood() {
            Some(plies) => self.fill(Phrase::FloodIn, &[&plies]),
            None => self.fill(
                Phrase::BellIn,
                &[&position.plies_to_bell()?, self.name(position.opener_at_bell())],
            ),
        })
    }
}

/// Whether someone holds the hammer, and the other holds a dagger or could still pick one up.
fn upset_looms(position: &arena::Position) -> bool {
    let Some((weapon, against)) = position.variant().upset() else { return false };
    let board = position.board();
    let is_lying = Cell::all().any(|cell| board.weapon_on(cell) == Some(weapon));
    Player::BOTH.into_iter().any(|player| {
        board.weapon_of(player) == against
            && (is_lying || board.weapon_of(player.other()) == weapon)
    })
}
