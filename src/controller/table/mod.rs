//! A game on show: what has been played, how much of it the page shows so far, and what it is for.

mod acting;
mod aim;
mod critique;
mod input;
mod lessons;
mod pace;
mod play;
mod review;
mod ruling;
mod shelved;
mod solving;
mod tips;

use std::sync::Arc;

use face_a_face::arena::{self, Board};
use face_a_face::{Action, Entry, Game, Level, Outcome, Player, Position, Review};

use acting::Acted;
pub use aim::Aim;
pub use critique::{Critique, Question};
pub use input::TableInput;
pub(super) use input::update;
use pace::PAUSE;
pub use ruling::Ruling;

use super::{Attempt, Insight, Shelf, Ticket};
use crate::scorebook::{Id, SavedGame, Sides};

/// Only a game in play is saved.
#[derive(Clone, Debug)]
pub enum Purpose {
    /// The shelf has the game, and each step is played there.
    Play {
        id: Id,
        cup: Option<Id>,
    },
    /// A finished game that came by a link. It is recorded nowhere.
    Linked,
    /// A game of the history.
    Replay,
    /// Playing on from a mistake, after `from` steps. Leaving goes `back` to the review.
    Practice {
        from: usize,
        back: Box<Table>,
    },
    Puzzle(Attempt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Waiting for a person.
    Ready,
    /// Input is held for a moment after the table has changed by itself, in case a tap was meant
    /// for what was there before.
    Held,
    /// The last step is played and saved, and its die is in the air.
    Throwing,
    /// Likewise, and its fighter has come so many cells.
    Walking(usize),
    /// Its result is being acted out.
    Acting,
    /// The next step isn't a person's. It is played once it is chosen and has been waited for.
    Thinking { choice: Option<Action>, has_paused: bool },
    /// The computer is weighing the offer of a draw.
    WeighingDraw,
    /// When `studying`, the subject is the step after those shown.
    Reviewing { studying: bool },
}

/// Something to say until the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    DrawRefused,
    /// A puzzle's move was right, though a quicker one existed.
    Slower,
    Right,
}

/// How much has been asked for. It lapses with the position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    None,
    Idea,
    Move,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub purpose: Purpose,
    /// What is being shown, which is a step ahead of the page while that step is animated.
    pub game: Arc<Game>,
    pub sides: Sides,
    /// How many steps are shown as played.
    pub shown: usize,
    pub activity: Activity,
    pub aim: Aim,
    pub hint: Hint,
    pub remark: Option<Remark>,
    pub is_coached: bool,
    /// Until a step has been played on this device, a tap on a face changes who sits there.
    has_open_seats: bool,
    /// People's sides attack by themselves until the end, or a tap.
    pub fights_it_out: bool,
    /// The steps that were played so, by how many came before each. Nobody chose them.
    pub fought_out: Vec<usize>,
    /// The review is stepping through the game by itself.
    pub plays_itself: bool,
    /// A tap has asked for the rest of the computer's turn at once.
    is_hurried: bool,
    /// The latest press was a finger's.
    is_touched: bool,
    /// Any change of activity takes a new one, which outdates the timers and moves under way.
    ticket: Ticket,
    pub review: Option<Arc<Review>>,
    /// The last two: one for the position shown, one for the step being animated.
    insights: [Option<Arc<Insight>>; 2],
    /// Of each choice that has been in question.
    critiques: Vec<Arc<Critique>>,
    acted: Option<Acted>,
}

impl Table {
    pub(super) fn new(purpose: Purpose, game: Arc<Game>, sides: Sides) -> Self {
        Self {
            purpose,
            shown: game.entries().len(),
            game,
            sides,
            activity: Activity::Ready,
            aim: Aim::default(),
            hint: Hint::None,
            remark: None,
            is_coached: false,
            has_open_seats: false,
            fights_it_out: false,
            fought_out: Vec::new(),
            plays_itself: false,
            is_hurried: false,
            is_touched: false,
            ticket: Ticket::default(),
            review: None,
            insights: [None, None],
            critiques: Vec::new(),
            acted: None,
        }
    }

    /// The position shown, so that nothing spoils a roll.
    pub fn position(&self) -> &Position {
        self.game.position_after(self.shown)
    }

    pub fn turn(&self) -> Player {
        self.position().turn()
    }

    pub fn arena(&self) -> Option<&arena::Position> {
        self.position().arena()
    }

    pub fn fight(&self) -> Option<&arena::Fight> {
        self.arena()?.fight()
    }

    /// With the fighters wherever a step, or a line being acted out, has taken them.
    pub fn board(&self) -> Option<Board> {
        let position = self.arena()?;
        match (self.activity, self.coming_walk()) {
            (Activity::Walking(cells), Some(walk)) => {
                position.along(&walk).get(cells - 1).map(|frame| *frame.board())
            }
            _ => self.acted_board().or(Some(*position.board())),
        }
    }

    fn coming_walk(&self) -> Option<arena::Walk> {
        match self.coming()?.event {
            face_a_face::Event::Moved { walk, .. } => Some(walk),
            _ => None,
        }
    }

    pub fn shown_entries(&self) -> &[Entry] {
        &self.game.entries()[..self.shown]
    }

    /// The step after those shown.
    pub fn coming(&self) -> Option<&Entry> {
        self.game.entries().get(self.shown)
    }

    /// The step being acted out.
    pub fn moment(&self) -> Option<&Entry> {
        self.shown_entries().last().filter(|_| self.activity == Activity::Acting)
    }

    /// Whether the water rose with the step that ends at `steps`.
    pub fn floods_at(&self, steps: usize) -> bool {
        let tide =
            |steps| self.game.position_after(steps).arena().map(|arena| arena.board().tide());
        tide(steps) != tide(steps.saturating_sub(1))
    }

    /// Once the last step has been seen. A review of earlier steps doesn't take it away.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().filter(|_| !self.is_animating())
    }

    pub const fn is_animating(&self) -> bool {
        matches!(self.activity, Activity::Throwing | Activity::Walking(_) | Activity::Acting)
    }

    pub fn has_luck(&self) -> bool {
        self.game.options().mode.has_luck()
    }

    pub const fn is_in_play(&self) -> bool {
        self.game_id().is_some()
    }

    /// Of a game in play.
    pub const fn game_id(&self) -> Option<Id> {
        match self.purpose {
            Purpose::Play { id, .. } => Some(id),
            _ => None,
        }
    }

    /// The cup that a game in play is part of.
    pub const fn cup(&self) -> Option<Id> {
        match self.purpose {
            Purpose::Play { cup, .. } => cup,
            _ => None,
        }
    }

    pub fn saved<'a>(&self, shelf: &'a Shelf) -> Option<&'a SavedGame> {
        shelf.game(self.game_id()?)
    }

    /// Whether New game, and at the end Rematch, can follow from it.
    pub const fn leads_to_another(&self) -> bool {
        matches!(self.purpose, Purpose::Play { .. } | Purpose::Linked)
    }

    pub const fn can_change_seats(&self) -> bool {
        self.has_open_seats
    }

    pub(super) const fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub const fn attempt(&self) -> Option<&Attempt> {
        match &self.purpose {
            Purpose::Puzzle(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub const fn is_reviewing(&self) -> bool {
        matches!(self.activity, Activity::Reviewing { .. })
    }

    pub const fn is_thinking(&self) -> bool {
        matches!(self.activity, Activity::Thinking { .. } | Activity::WeighingDraw)
    }

    pub const fn is_busy(&self) -> bool {
        !matches!(self.activity, Activity::Ready | Activity::Reviewing { .. })
    }

    pub fn is_computers_turn(&self) -> bool {
        self.sides[self.turn()].level().is_some() && self.position().outcome().is_none()
    }

    /// Whether a person may choose a step right now.
    pub fn takes_steps(&self) -> bool {
        self.activity == Activity::Ready && self.attempt().is_none_or(Attempt::is_open)
    }

    pub fn allows(&self, action: Action) -> bool {
        self.takes_steps() && self.position().check(action).is_ok()
    }

    /// Even while a step is animated.
    pub fn can_undo(&self) -> bool {
        let floor = match self.purpose {
            Purpose::Play { .. } => 0,
            Purpose::Practice { from, .. } => from,
            Purpose::Linked | Purpose::Replay | Purpose::Puzzle(_) => return false,
        };
        self.arena().is_some() && self.game.undo_point().is_some_and(|kept| kept >= floor)
    }

    pub fn offers_to_fight_it_out(&self) -> bool {
        self.attempt().is_none() && self.position().check(Action::Attack).is_ok()
    }

    /// The rival against whom a person is about to make their first step.
    pub fn new_rival(&self) -> Option<Level> {
        let person = self.game.position().turn();
        let is_first = self.game.entries().iter().all(|entry| entry.player != person);
        self.sides[person.other()].level().filter(|_| self.is_in_play() && is_first)
    }

    pub fn opens_against_perfect(&self) -> bool {
        self.new_rival() == Some(Level::Perfect)
    }

    /// Against the computer at its best, there is no better result.
    pub fn is_draw_with_perfect(&self) -> bool {
        self.outcome() == Some(Outcome::Drawn)
            && self.sides.0.iter().any(|who| who.level() == Some(Level::Perfect))
    }

    /// What the solvers say of the position shown, once they have finished.
    pub fn insight(&self) -> Option<&Insight> {
        self.insight_on(self.position()).map(AsRef::as_ref)
    }

    fn insight_on(&self, position: &Position) -> Option<&Arc<Insight>> {
        self.insights.iter().flatten().find(|insight| insight.position == *position)
    }

    /// Shows the game after `steps` steps, and forgets what was said of another position.
    fn show(&mut self, steps: usize, activity: Activity) {
        self.shown = steps.min(self.game.entries().len());
        (self.activity, self.aim, self.hint) = (activity, Aim::default(), Hint::None);
        self.acted = None;
    }
}
