//! The course of a game: moves, then the fight, then the end.

use super::{Board, Cell, Fight, Map, Variant, Walk};
use crate::{Action, ByPlayer, Event, Illegal, Outcome, Player, Step};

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

    pub(crate) fn needs_die(&self, action: Action) -> bool {
        action == Action::Attack && self.variant.rolls_attacks()
    }

    pub(crate) fn check(&self, action: Action) -> Result<(), Illegal> {
        match (action, self.fight) {
            _ if self.outcome.is_some() => Err(Illegal::GameOver),
            (Action::Roll | Action::Hold, _) => Err(Illegal::NotInThisGame),
            (Action::CallDraw, _) if self.variant.draw_offer().is_none() => {
                Err(Illegal::NotInThisGame)
            }
            (Action::Move(_) | Action::CallDraw, Some(_)) => Err(Illegal::FightUnderWay),
            (Action::Attack | Action::Defend, None) => Err(Illegal::NoFightYet),
            (Action::Move(cell), None) => self.walk_to(cell).map(drop).ok_or(Illegal::OutOfReach),
            (Action::CallDraw, None) if Some(self.plies) < self.variant.draw_offer() => {
                Err(Illegal::TooEarlyForDraw)
            }
            (Action::Defend, Some(fight)) => fight.check_defend(self.turn),
            (Action::Attack | Action::Resign | Action::CallDraw, _) => Ok(()),
        }
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        let moves = self.walks().into_iter().map(|walk| Action::Move(walk.destination()));
        let blows = [Action::Attack, Action::Defend].into_iter();
        moves.chain(blows.filter(|&action| self.check(action).is_ok())).collect()
    }

    pub(crate) fn play(&mut self, step: Step) -> Result<Event, Illegal> {
        self.check(step.action)?;
        match (self.needs_die(step.action), step.face) {
            (true, None) => return Err(Illegal::MissingRoll),
            (false, Some(_)) => return Err(Illegal::UnexpectedRoll),
            _ => {}
        }
        let (player, strength) = (self.turn, self.damage(self.turn));
        Ok(match (step.action, &mut self.fight) {
            (Action::Move(cell), _) => {
                let walk = self.walk_to(cell).ok_or(Illegal::OutOfReach)?;
                Event::Moved { walk, engagement: self.follow(&walk) }
            }
            (Action::Attack, Some(fight)) => {
                let blow = fight.attack(player, strength, step.face);
                match blow.health {
                    0 => self.outcome = Some(Outcome::Won(player)),
                    _ => self.turn = player.other(),
                }
                Event::Struck(blow)
            }
            (Action::Defend, Some(fight)) => {
                fight.defend(player, self.variant.rolls_attacks());
                self.turn = player.other();
                Event::Guarded { riposte: fight.has_riposte(player) }
            }
            (Action::Resign, _) => {
                self.outcome = Some(Outcome::Won(player.other()));
                Event::Resigned
            }
            (Action::CallDraw, _) => {
                self.outcome = Some(Outcome::Drawn);
                Event::DrawCalled
            }
            _ => return Err(Illegal::NotInThisGame),
        })
    }

    /// The position after `walk`, which must be one of [`Self::walks`].
    #[must_use]
    pub fn after(mut self, walk: &Walk) -> Self {
        self.follow(walk);
        self
    }

    fn follow(&mut self, walk: &Walk) -> Option<Engagement> {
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
