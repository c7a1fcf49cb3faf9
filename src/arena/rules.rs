//! The course of a game: moves, then the fight, then the end.

use super::{Blow, Board, Cell, Fight, Map, Variant, Walk};
use crate::{ByPlayer, Face, Illegal, Outcome, Player};

/// How a fight began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engagement {
    Contact,
    Bell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    board: Board,
    full_health: ByPlayer<u8>,
    first: Player,
    turn: Player,
    plies: u32,
    fight: Option<Fight>,
    outcome: Option<Outcome>,
}

impl Position {
    pub(crate) fn new(
        variant: Variant,
        map: &Map,
        first: Player,
        extra_health: ByPlayer<u8>,
    ) -> Self {
        let full_health = ByPlayer(extra_health.0.map(|extra| Fight::FULL_HEALTH + extra));
        let board = *map.board();
        Self {
            variant,
            board,
            full_health,
            first,
            turn: first,
            plies: 0,
            fight: None,
            outcome: None,
        }
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The fight, once it has begun.
    pub const fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    pub fn health(&self, player: Player) -> u8 {
        self.fight_or_fresh().health(player)
    }

    /// The health that `player` starts with.
    pub fn full_health(&self, player: Player) -> u8 {
        self.full_health[player]
    }

    pub(crate) fn fight_or_fresh(&self) -> Fight {
        self.fight.unwrap_or(Fight::fresh(self.full_health))
    }

    /// The moves open to the player whose turn it is.
    pub fn walks(&self) -> Vec<Walk> {
        if self.is_moving() { self.board.walks(self.turn) } else { Vec::new() }
    }

    pub fn walk_to(&self, cell: Cell) -> Option<Walk> {
        self.walks().into_iter().find(|walk| walk.destination() == cell)
    }

    /// The position after each cell of `walk`, with the turn not yet passed: what an animation shows.
    pub fn along(&self, walk: &Walk) -> Vec<Self> {
        let mut position = *self;
        let frames = walk.strides().iter().map(|stride| {
            position.board.stride(position.turn, stride.cell);
            position
        });
        frames.collect()
    }

    /// The moves left before the bell, both players' together, if the rules have one.
    pub fn plies_to_bell(&self) -> Option<u32> {
        Some(self.variant.bell().filter(|_| self.is_moving())? - self.plies)
    }

    /// Likewise, before the next ring floods.
    pub fn plies_to_flood(&self) -> Option<u32> {
        Some(self.variant.next_flood_after(self.plies).filter(|_| self.is_moving())? - self.plies)
    }

    /// Who would act first if the bell rang now.
    pub fn opener_at_bell(&self) -> Player {
        let (first, second) = (self.first, self.first.other());
        let held = self.board.held;
        if self.variant.second_mover_opens(held[second], held[first]) { second } else { first }
    }

    /// What `player`'s weapon deals to this opponent, before any guard or die.
    pub fn damage(&self, player: Player) -> u8 {
        self.variant.damage(self.board.held[player], self.board.held[player.other()])
    }

    pub(crate) const fn first(&self) -> Player {
        self.first
    }

    pub const fn turn(&self) -> Player {
        self.turn
    }

    pub(crate) const fn plies(&self) -> u32 {
        self.plies
    }

    pub(crate) const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub const fn is_moving(&self) -> bool {
        self.fight.is_none() && self.outcome.is_none()
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Illegal> {
        if self.outcome.is_some() { Err(Illegal::GameOver) } else { Ok(()) }
    }

    pub(crate) fn check_move(&self, cell: Cell) -> Result<Walk, Illegal> {
        match self.fight {
            Some(_) => Err(Illegal::FightUnderWay),
            None => self.walk_to(cell).ok_or(Illegal::OutOfReach),
        }
    }

    pub(crate) fn check_attack(&self) -> Result<Fight, Illegal> {
        self.fight.ok_or(Illegal::NoFightYet)
    }

    pub(crate) fn check_defend(&self) -> Result<(), Illegal> {
        self.check_attack()?.check_defend(self.turn)
    }

    pub(crate) fn check_draw(&self) -> Result<(), Illegal> {
        match self.variant.draw_offer() {
            None => Err(Illegal::NotInThisGame),
            Some(_) if self.fight.is_some() => Err(Illegal::FightUnderWay),
            Some(plies) if self.plies < plies => Err(Illegal::TooEarlyForDraw),
            Some(_) => Ok(()),
        }
    }

    /// With the roll, under rules that take one.
    pub(crate) fn attack(&mut self, face: Option<Face>) -> Result<Blow, Illegal> {
        let (player, strength) = (self.turn, self.damage(self.turn));
        let blow = self.fight.as_mut().ok_or(Illegal::NoFightYet)?.attack(player, strength, face);
        match blow.health {
            0 => self.outcome = Some(Outcome::Won(player)),
            _ => self.turn = player.other(),
        }
        Ok(blow)
    }

    /// Returns whether it readies a riposte.
    pub(crate) fn defend(&mut self) -> Result<bool, Illegal> {
        let (player, fight) = (self.turn, self.fight.as_mut().ok_or(Illegal::NoFightYet)?);
        fight.defend(player, self.variant.rolls_attacks());
        self.turn = player.other();
        Ok(fight.has_riposte(player))
    }

    pub(crate) const fn resign(&mut self) {
        self.outcome = Some(Outcome::Won(self.turn.other()));
    }

    pub(crate) const fn call_draw(&mut self) {
        self.outcome = Some(Outcome::Drawn);
    }

    /// The position after `walk`, which must be one of [`Self::walks`].
    #[must_use]
    pub fn after(mut self, walk: &Walk) -> Self {
        self.follow(walk);
        self
    }

    pub(crate) fn follow(&mut self, walk: &Walk) -> Option<Engagement> {
        for stride in walk.strides() {
            self.board.stride(self.turn, stride.cell);
        }
        self.plies += 1;
        let (engagement, next) = if walk.makes_contact() {
            (Some(Engagement::Contact), self.turn)
        } else if self.plies_to_bell() == Some(0) {
            (Some(Engagement::Bell), self.opener_at_bell())
        } else {
            (None, self.turn.other())
        };
        self.turn = next;
        match engagement {
            Some(_) => self.fight = Some(Fight::fresh(self.full_health)),
            None if self.variant.has_tide() => self.let_water_in(),
            None => {}
        }
        engagement
    }

    fn let_water_in(&mut self) {
        self.board.flood(self.variant.tide_after(self.plies));
        if self.board.walks(self.turn).is_empty() {
            self.outcome = Some(Outcome::Won(self.turn.other()));
        }
    }
}
