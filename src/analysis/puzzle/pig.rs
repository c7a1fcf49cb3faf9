//! Pig's puzzles: roll or hold, in a game to 100.

use crate::dice::Target;
use crate::{Action, Advice, ByPlayer, Game, Position};

/// Two choices this close are both right.
const AS_GOOD: f64 = 0.001;

/// The mover's global score, the other's, and the round score. A test proves each.
/// Links and players' progress refer to them by number, so a line never changes.
#[rustfmt::skip]
const BOOK: [(u8, u8, u8); PigPuzzle::COUNT] = [
    (0, 0, 8), (0, 0, 32), (20, 20, 28), (10, 12, 12),
    (24, 22, 26), (15, 15, 15), (35, 36, 17), (30, 28, 25),

    (15, 68, 22), (60, 20, 20), (20, 65, 24), (10, 50, 21),
    (64, 24, 18), (45, 5, 20), (20, 62, 23), (66, 30, 17),

    (80, 80, 12), (40, 90, 25), (52, 40, 28), (72, 50, 24),
    (55, 78, 32), (45, 55, 30), (10, 82, 26), (76, 20, 20),
];

/// Together they make Neller and Presser's "keep pace" rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PigIdea {
    StopNear21,
    /// Go further when behind, and less far when ahead.
    KeepPace,
    /// Once either side has 71, roll for the goal.
    RaceToTheEnd,
}

impl PigIdea {
    /// In the order of the book's chapters.
    pub const ALL: &[Self] = &[Self::StopNear21, Self::KeepPace, Self::RaceToTheEnd];
}

/// Where the player to move stands. They have something to hold, and it wouldn't yet win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    mine: u8,
    theirs: u8,
    round: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDecision {
    GameOver,
    NothingToHold,
    HoldingWins,
}

impl Decision {
    pub const TARGET: Target = Target::Hundred;
    /// From this global score on, on either side, the rule of thumb rolls for the goal.
    pub const END_RACE: u8 = 71;

    pub fn new(mine: u32, theirs: u32, round: u32) -> Result<Self, NoDecision> {
        let goal = Self::TARGET.points();
        if mine.max(theirs) >= goal {
            Err(NoDecision::GameOver)
        } else if round == 0 {
            Err(NoDecision::NothingToHold)
        } else if round >= goal - mine {
            Err(NoDecision::HoldingWins)
        } else {
            Ok(Self { mine: mine as u8, theirs: theirs as u8, round: round as u8 })
        }
    }

    /// The one that `position` asks of its mover, if it makes a puzzle.
    pub fn at(position: &Position) -> Option<Self> {
        let dice = position.dice().filter(|dice| dice.target() == Self::TARGET)?;
        let mover = position.turn();
        Self::new(dice.global(mover), dice.global(mover.other()), dice.round(mover)).ok()
    }

    /// The mover's global score, then the other's.
    pub const fn scores(self) -> [u8; 2] {
        [self.mine, self.theirs]
    }

    pub const fn round(self) -> u8 {
        self.round
    }

    /// With player 1 to decide, and no steps.
    pub fn game(self) -> Game {
        Game::in_mid_turn(Self::TARGET, ByPlayer(self.scores()), self.round)
    }

    /// The part of the rule of thumb that applies here.
    pub fn idea(self) -> PigIdea {
        /// A smaller lead moves the stopping point by a point at most.
        const CLEAR_LEAD: u8 = 12;
        if self.mine.max(self.theirs) >= Self::END_RACE {
            PigIdea::RaceToTheEnd
        } else if self.mine.abs_diff(self.theirs) >= CLEAR_LEAD {
            PigIdea::KeepPace
        } else {
            PigIdea::StopNear21
        }
    }

    /// The round score at which the rule of thumb holds: 21, plus an eighth of the other's lead.
    /// `None` once it rolls for the goal.
    pub fn stopping_point(self) -> Option<u8> {
        let lead = f32::from(self.theirs) - f32::from(self.mine);
        (self.idea() != PigIdea::RaceToTheEnd).then(|| (21.0 + lead / 8.0).round() as u8)
    }

    /// What that rule does here. Best play sometimes does otherwise.
    pub fn by_rule_of_thumb(self) -> Action {
        match self.stopping_point() {
            Some(enough) if self.round >= enough => Action::Hold,
            _ => Action::Roll,
        }
    }
}

/// The mover's chance after each choice, under best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub roll: f64,
    pub hold: f64,
}

impl Odds {
    /// `None` unless the advice is on a choice between the two.
    pub fn of(advice: &Advice) -> Option<Self> {
        let chance = |action| Some(advice.prospect_of(action)?.chance());
        Some(Self { roll: chance(Action::Roll)?, hold: chance(Action::Hold)? })
    }

    pub fn chance(self, choice: Action) -> f64 {
        if choice == Action::Hold { self.hold } else { self.roll }
    }

    pub fn best(self) -> Action {
        if self.hold > self.roll { Action::Hold } else { Action::Roll }
    }

    pub fn is_right(self, choice: Action) -> bool {
        self.chance(self.best()) - self.chance(choice) <= AS_GOOD
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PigPuzzle {
    pub decision: Decision,
    /// That of its chapter.
    pub idea: PigIdea,
}

impl PigPuzzle {
    pub const CHAPTER_LENGTH: usize = 8;
    pub const COUNT: usize = Self::CHAPTER_LENGTH * PigIdea::ALL.len();

    /// `number` counts from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let &(mine, theirs, round) = BOOK.get(index)?;
        let idea = PigIdea::ALL[index / Self::CHAPTER_LENGTH];
        Some(Self { decision: Decision { mine, theirs, round }, idea })
    }
}
