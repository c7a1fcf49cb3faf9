//! The course of a game: moves, then the fight, then the end.

use super::grid::CellSet;
use super::{Blow, Board, Cell, Direction, Fight, Map, Walk, Weapon};
use crate::{Action, Event, Face, Illegal, Outcome, Player, Step};

/// Dice duel: 10 moves each, then the fight begins wherever the players stand.
pub(crate) const PLIES_TO_BELL: u32 = 20;
/// Classic: after 20 moves each with no fight, a draw may be called.
const PLIES_TO_DRAW_OFFER: u32 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleSet {
    #[default]
    Classic,
    Duel,
}

impl RuleSet {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Duel];

    pub const fn code(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Duel => "duel",
        }
    }
}

/// How a fight began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engagement {
    Contact,
    Bell,
}

/// At the bell the weaker weapon acts first, and on a tie the player who moved second.
pub(crate) fn second_mover_opens_at_bell(second_movers: Weapon, first_movers: Weapon) -> bool {
    second_movers <= first_movers
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    rules: RuleSet,
    board: Board,
    first: Player,
    turn: Player,
    plies: u32,
    fight: Option<Fight>,
    outcome: Option<Outcome>,
}

impl Position {
    pub(crate) const fn new(rules: RuleSet, map: &Map, first: Player) -> Self {
        let board = *map.board();
        Self { rules, board, first, turn: first, plies: 0, fight: None, outcome: None }
    }

    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The fight, once it has begun.
    pub const fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    pub fn health(&self, player: Player) -> u8 {
        self.fight.map_or(Fight::FULL_HEALTH, |fight| fight.health(player))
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

    /// The cells where the player to move could be attacked on the opponent's next move.
    pub fn threatened(&self) -> Vec<Cell> {
        if !self.is_moving() {
            return Vec::new();
        }
        let from = self.board.cells[self.turn.other()];
        let lines =
            Direction::ALL.into_iter().flat_map(|direction| self.board.line(from, direction));
        let stops = lines.fold(CellSet::EMPTY, |stops, cell| stops | CellSet::of(cell));
        // Stopping right next to the opponent is attacking, not being attacked.
        let exposed = stops.border(self.board.floor) & !(CellSet::around(from) | CellSet::of(from));
        Cell::all().filter(|&cell| exposed.contains(cell)).collect()
    }

    /// In Dice duel, the moves left before the bell, both players' together.
    pub fn plies_to_bell(&self) -> Option<u32> {
        (self.rules == RuleSet::Duel && self.is_moving()).then(|| PLIES_TO_BELL - self.plies)
    }

    /// Who would act first if the bell rang now.
    pub fn opener_at_bell(&self) -> Player {
        let (first, second) = (self.first, self.first.other());
        let held = self.board.held;
        if second_mover_opens_at_bell(held[second], held[first]) { second } else { first }
    }

    /// What an attack by the player to move would do with this roll.
    pub fn blow(&self, face: Option<Face>) -> Blow {
        self.fight.unwrap_or(Fight::FRESH).attack(self.turn, self.board.held[self.turn], face)
    }

    pub(crate) const fn turn(&self) -> Player {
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
        action == Action::Attack && self.rules == RuleSet::Duel
    }

    pub(crate) fn check(&self, action: Action) -> Result<(), Illegal> {
        match (action, self.fight) {
            _ if self.outcome.is_some() => Err(Illegal::GameOver),
            (Action::Roll | Action::Hold, _) => Err(Illegal::NotInThisGame),
            (Action::CallDraw, _) if self.rules == RuleSet::Duel => Err(Illegal::NotInThisGame),
            (Action::Move(_) | Action::CallDraw, Some(_)) => Err(Illegal::FightUnderWay),
            (Action::Attack | Action::Defend, None) => Err(Illegal::NoFightYet),
            (Action::Move(cell), None) => self.walk_to(cell).map(drop).ok_or(Illegal::OutOfReach),
            (Action::CallDraw, None) if self.plies < PLIES_TO_DRAW_OFFER => {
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
        let player = self.turn;
        Ok(match (step.action, &mut self.fight) {
            (Action::Move(cell), _) => {
                let walk = self.walk_to(cell).ok_or(Illegal::OutOfReach)?;
                Event::Moved { walk, engagement: self.follow(&walk) }
            }
            (Action::Attack, Some(fight)) => {
                let blow = fight.attack(player, self.board.held[player], step.face);
                match blow.health {
                    0 => self.outcome = Some(Outcome::Won(player)),
                    _ => self.turn = player.other(),
                }
                Event::Struck(blow)
            }
            (Action::Defend, Some(fight)) => {
                fight.defend(player, self.rules);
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
    pub(crate) fn after(mut self, walk: &Walk) -> Self {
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
        self.fight = engagement.map(|_| Fight::FRESH);
        engagement
    }
}
