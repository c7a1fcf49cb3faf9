//! What the status lines and the log may say, found by playing the position out.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{Cell, Variant, Weapon};
use face_a_face::{Action, Game, Level, Outcome, Player, Position, Prospect};

use super::truths::{Truths, after, can_strand, in_contact, is_fight, winner};
use crate::controller::Table;
use crate::text::{Phrase, in_a_hundred};

impl Truths<'_> {
    pub fn of_prompt(mut self, table: &Table) -> Self {
        // A prompt begins with the name of whoever it speaks to.
        self.you_is_mover = true;
        let (position, name) = (table.position(), self.name(table.turn()));
        let is_computer = table.game.seating().level_of(table.turn()).is_some();
        let can = |action| !is_computer && !table.fights_it_out && position.check(action).is_ok();
        let fight = position.arena().and_then(|arena| arena.fight());
        let ripostes = fight.is_some_and(|fight| fight.has_riposte(table.turn()));
        let holding_wins = can(Action::Hold) && winner(&after(position, Action::Hold, 0)).is_some();
        let moves =
            position.actions().into_iter().any(|it| matches!(it, Action::Move(_)) && can(it));
        for (is_true, phrase) in [
            (is_computer && position.outcome().is_none(), Phrase::IsPlaying),
            (table.fights_it_out, Phrase::FightingItOut),
            (can(Action::Roll) && !can(Action::Hold), Phrase::RollTheDie),
            (can(Action::Hold), Phrase::RollOrHold),
            (holding_wins, Phrase::HoldToWin),
            (moves, Phrase::PickCell),
            (can(Action::Defend), Phrase::AttackOrDefend),
            (can(Action::Attack) && !can(Action::Defend), Phrase::AttackNow),
            (can(Action::Attack) && ripostes, Phrase::StrikeRiposte),
            (position.outcome() == Some(Outcome::Drawn), Phrase::Draw),
        ] {
            self.add(is_true, phrase, &[name]);
        }
        if let Some(winner) = winner(position) {
            self.add(true, Phrase::Winner, &[self.name(winner)]);
        }
        self
    }

    pub fn of_detail(mut self, table: &Table) -> Self {
        let position = table.position();
        match (table.aim.refused, table.aimed_walk()) {
            (Some(cell), _) => self.refusals(position, cell),
            (_, Some(walk)) => self.previews(position, walk.destination()),
            _ if position.outcome().is_some() => self.endings(&table.game),
            _ => {
                self.hopes(table);
                match position.dice() {
                    Some(dice) => self.add(true, Phrase::FirstTo, &[&dice.target().points()]),
                    None if is_fight(position) => self.fight_reminders(position),
                    None => self.move_reminders(position, table.shown),
                }
            }
        }
        self
    }

    fn refusals(&mut self, position: &Position, cell: Cell) {
        let (board, rival) = (position.arena().unwrap().board(), position.turn().other());
        let (from, rivals) = (board.cell_of(position.turn()), board.cell_of(rival));
        let (length, name) = (from.distance(cell), self.name(rival));
        let is_in_line = from.row() == cell.row() || from.column() == cell.column();
        self.add(cell == from, Phrase::OwnCell, &[]);
        self.add(cell == rivals, Phrase::RivalsCell, &[name]);
        self.add(board.is_rock(cell), Phrase::RockInTheWay, &[]);
        self.add(board.is_water(cell), Phrase::WaterInTheWay, &[]);
        self.add(!is_in_line, Phrase::NotInLine, &[]);
        self.add(is_in_line && length > 3, Phrase::TooFar, &[&length]);
        for on in Cell::all().filter(|&on| is_in_line && on != from && on != cell) {
            let is_on_the_way = from.distance(on) + on.distance(cell) == length;
            self.add(is_on_the_way && board.is_rock(on), Phrase::BehindRock, &[&on]);
            self.add(is_on_the_way && on == rivals, Phrase::PastRival, &[name]);
            self.add(is_on_the_way && on.touches(rivals), Phrase::StopsByRival, &[name, &on]);
        }
    }

    fn previews(&mut self, position: &Position, cell: Cell) {
        let (you, next) = (position.turn(), after(position, Action::Move(cell), 0));
        let (arms, next_up) = (self.arms(&next, you), self.name(next.turn()));
        let rings = is_fight(&next) && !in_contact(&next);
        let mut plain = self.empty();
        for (is_true, phrase) in [
            (in_contact(&next) && next.turn() == you, Phrase::PreviewFight),
            (rings && next.turn() == you, Phrase::PreviewBellFirst),
            (rings && next.turn() != you, Phrase::PreviewBell),
            (can_strand(&next), Phrase::PreviewStranded),
            (!is_fight(&next) && !can_strand(&next), Phrase::PreviewQuiet),
        ] {
            plain.add(is_true, phrase, &[&cell, &arms, next_up]);
        }
        let rival = self.name(you.other());
        self.add(winner(&next) == Some(you), Phrase::PreviewStrands, &[&cell, rival]);
        for (_, preview) in &plain.sentences {
            let is_upset = next.arena().unwrap().damage(you.other()) == 30;
            self.add(is_upset, Phrase::PreviewUpset, &[preview, &self.upset()]);
        }
        self.sentences.extend(plain.sentences);
    }

    fn upset(&self) -> String {
        self.words.fill(Phrase::Upset, &[&self.the(Weapon::Dagger), &30, &self.the(Weapon::Hammer)])
    }

    fn arms(&self, position: &Position, player: Player) -> String {
        let arena = position.arena().unwrap();
        let [own, other] = [player, player.other()].map(|it| self.the(arena.board().weapon_of(it)));
        let damage = arena.damage(player);
        let phrase = if damage == 30 { Phrase::WithDamageAgainst } else { Phrase::WithDamage };
        self.words.fill(phrase, &[&own, &damage, &other])
    }

    fn endings(&mut self, game: &Game) {
        let last = game.entries().last().unwrap();
        let is_move = matches!(last.step.action, Action::Move(_));
        let is_perfect = game.seating().computer.is_some_and(|it| it.level == Level::Perfect);
        let resigned = last.step.action == Action::Resign;
        self.add(resigned, Phrase::ByResignation, &[self.name(last.player)]);
        self.add(is_move, Phrase::ByStranding, &[self.name(last.player.other())]);
        self.add(last.step.action == Action::CallDraw && is_perfect, Phrase::DrawWithPerfect, &[]);
    }

    fn hopes(&mut self, table: &Table) {
        let Some((_, best)) = table.insight().and_then(|it| it.advice.best()) else { return };
        let level = table.game.seating().level_of(table.turn().other());
        let is_perfect = level == Some(Level::Perfect);
        self.add(is_perfect, Phrase::HopeForChance, &[&in_a_hundred(best.chance())]);
        self.add(is_perfect && best == Prospect::Forced(Verdict::Open), Phrase::HopeForDraw, &[]);
        let is_lost = matches!(best, Prospect::Forced(Verdict::Loss(_)));
        self.add(level.is_some() && is_lost, Phrase::DrawRefused, &[]);
    }

    fn fight_reminders(&mut self, position: &Position) {
        let (you, they, arena) =
            (position.turn(), position.turn().other(), position.arena().unwrap());
        let fight = arena.fight().unwrap();
        let dealt = |position: &Position| {
            let health = |it: &Position| it.arena().unwrap().health(position.turn().other());
            health(position) - health(&after(position, Action::Attack, 2))
        };
        if position.check(Action::Defend).is_ok() {
            let guarded = after(position, Action::Defend, 0);
            let halves = dealt(&guarded) <= arena.damage(they) / 2;
            let readies = guarded.arena().unwrap().fight().unwrap().has_riposte(you);
            self.add(halves, Phrase::DefendHint, &[]);
            self.add(halves && readies, Phrase::DuelDefendHint, &[]);
        }
        for player in Player::BOTH {
            self.add(fight.has_riposte(player), Phrase::RiposteComing, &[self.name(player)]);
        }
        self.add(fight.has_riposte(you), Phrase::RiposteHint, &[]);
        self.add(fight.has_guard(you), Phrase::GuardHint, &[]);
        self.add(fight.has_guard(you), Phrase::AlreadyOnGuard, &[self.name(you)]);
        let half = arena.damage(you) / 2;
        let is_halved = fight.has_guard(they) && dealt(position) <= half;
        self.add(is_halved, Phrase::GuardedHint, &[self.name(they), &half]);
        self.add(is_halved, Phrase::OnGuard, &[self.name(they), &half]);
    }

    fn move_reminders(&mut self, position: &Position, moves: usize) {
        let (arena, you) = (position.arena().unwrap(), position.turn());
        let (board, has_tide) = (arena.board(), arena.variant() == Variant::Tide);
        let is_due =
            has_tide && [8, 12, 16].iter().any(|flood| (flood - 2..*flood).contains(&moves));
        let armed: Vec<_> = Cell::all().filter(|&cell| board.weapon_on(cell).is_some()).collect();
        let sinks = armed.iter().any(|&cell| board.tide().risen().covers(cell));
        let has_hammer = Player::BOTH.iter().any(|&it| board.weapon_of(it) == Weapon::Hammer);
        let is_wet = board.is_water(board.cell_of(you));
        self.add(true, Phrase::ContactHint, &[]);
        self.add(!armed.is_empty(), Phrase::MoveHint, &[]);
        self.add(position.check(Action::CallDraw).is_ok(), Phrase::DrawHint, &[&moves]);
        self.add(is_wet, Phrase::WetFeetHint, &[]);
        self.add(is_wet, Phrase::WetFeet, &[self.name(you)]);
        self.add(is_due && sinks, Phrase::FloodHint, &[]);
        self.add(is_due, Phrase::BareFloodHint, &[]);
        self.add(has_tide && has_hammer, Phrase::UpsetHint, &[&self.upset()]);
    }

    /// Both count the steps of the log, as the help does.
    pub fn of_countdown(mut self, table: &Table) -> Self {
        let Some(arena) = table.arena().filter(|arena| arena.is_moving()) else { return self };
        let (floods, bell): (&[usize], usize) = match arena.variant() {
            Variant::Tide => (&[8, 12, 16], 24),
            Variant::Duel => (&[], 20),
            _ => return self,
        };
        if let Some(flood) = floods.iter().find(|&&flood| flood > table.shown) {
            self.add(true, Phrase::FloodIn, &[&(flood - table.shown)]);
        }
        let first = table.game.seating().first;
        let is_weaker = arena.damage(first) < arena.damage(first.other());
        let opener = self.name(if is_weaker { first } else { first.other() });
        self.add(true, Phrase::BellIn, &[&(bell - table.shown), opener]);
        self
    }

    /// The log's line, from the positions before and after: it never looks at the step's event.
    pub fn of_step(mut self, game: &Game, index: usize) -> Self {
        let (before, next) = (game.position_after(index), game.position_after(index + 1));
        let (step, mover) = (game.entries()[index].step, before.turn());
        let (name, pips) = (self.name(mover), step.face.map_or(0, |face| face.pips()));
        if let (Some(before), Some(next)) = (before.dice(), next.dice()) {
            let stake = before.round(mover);
            self.add(pips > 1, Phrase::Rolled, &[name, &pips, &next.round(mover)]);
            self.add(pips == 1 && stake > 0, Phrase::Busted, &[name, &stake]);
            self.add(pips == 1 && stake == 0, Phrase::BustedAtOnce, &[name]);
            self.add(pips == 0, Phrase::Held, &[name, &stake, &next.global(mover)]);
            return self;
        }
        match step.action {
            Action::Move(cell) => self.moves(before, next, cell),
            Action::Attack => self.blows(before, next, pips),
            Action::Defend if game.options().mode.has_luck() => {
                self.add(true, Phrase::ReadiedRiposte, &[name])
            }
            Action::Defend => self.add(true, Phrase::Guarded, &[name]),
            Action::Resign => self.add(true, Phrase::Resigned, &[name]),
            _ => self.add(true, Phrase::DrawCalled, &[]),
        }
        self
    }

    fn moves(&mut self, before: &Position, next: &Position, cell: Cell) {
        let (mover, [was, is]) =
            (before.turn(), [before, next].map(|it| it.arena().unwrap().board()));
        let from = was.cell_of(mover);
        let is_crossed =
            |on: Cell| on != from && from.distance(on) + on.distance(cell) == from.distance(cell);
        let takes = Cell::all().any(|on| is_crossed(on) && was.weapon_on(on).is_some());
        let mut phrase = if takes { Phrase::MovedAndTook } else { Phrase::Moved };
        let mut line = self.words.fill(phrase, &[self.name(mover), &cell, &self.arms(next, mover)]);
        for (is_true, sequel) in [
            (was.tide() != is.tide(), Phrase::AndFlood),
            (in_contact(next), Phrase::AndFight),
            (is_fight(next) && !in_contact(next), Phrase::AndBell),
            (winner(next) == Some(mover), Phrase::AndStranded),
        ] {
            if is_true {
                line = self.words.fill(sequel, &[&line, self.name(mover.other())]);
                phrase = sequel;
            }
        }
        self.sentences.push((phrase, line));
    }

    fn blows(&mut self, before: &Position, next: &Position, pips: u8) {
        let (mover, target, arena) =
            (before.turn(), before.turn().other(), before.arena().unwrap());
        let (fight, health) = (arena.fight().unwrap(), next.arena().unwrap().health(target));
        let (phrase, times) = match (pips, fight.has_riposte(mover)) {
            (0, _) => (Phrase::Struck, 1),
            (1, false) => {
                return self.add(
                    health == arena.health(target),
                    Phrase::Missed,
                    &[self.name(mover)],
                );
            }
            (6, false) => (Phrase::RolledDouble, 2),
            (_, false) => (Phrase::RolledHit, 1),
            (4.., true) => (Phrase::RipostedDouble, 2),
            (_, true) => (Phrase::Riposted, 1),
        };
        let is_halved = fight.has_guard(target) && !fight.has_riposte(mover);
        let damage = arena.damage(mover) * times / if is_halved { 2 } else { 1 };
        let struck = self.words.fill(phrase, &[self.name(mover), &damage, &pips]);
        self.add(
            health == arena.health(target).saturating_sub(damage),
            if is_halved { Phrase::LeavingHalved } else { Phrase::Leaving },
            &[&struck, self.name(target), &health],
        );
    }
}
