//! Work too long for one update.

use std::sync::Arc;

use face_a_face::arena::{Map, Variant};
use face_a_face::{
    Action, Advice, Advisor, ByPlayer, Game, Level, Player, Position, Prospect, Reason, Review, bot,
};
use rand::Rng;

use super::table::{Critique, Question};
use super::{Ticket, cup, studies};
use crate::scorebook::{Backup, BackupError, PastGame, SavedGame};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Choose(Level, Position, Ticket),
    Assess(Position),
    Criticise(Question),
    Review(Arc<Game>),
    FindMap(Variant),
    ReadBackup(Arc<str>),
    /// A cup's game between two computer levels.
    PlayOut(SavedGame),
    Study(Arc<PastGame>),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Table(Solution),
    Map(Variant, Map),
    Backup(Result<Arc<Backup>, BackupError>),
    PlayedOut(SavedGame),
    Studied(Arc<PastGame>),
}

/// An answer about the game on the table.
#[derive(Clone, Debug)]
pub enum Solution {
    Choice(Option<Action>, Ticket),
    Insight(Arc<Insight>),
    Critique(Arc<Critique>),
    Review(Arc<Game>, Arc<Review>),
}

/// What the solvers say of one position.
#[derive(Debug)]
pub struct Insight {
    pub position: Position,
    pub advice: Advice,
    /// One for each of the advice's options.
    reasons: Vec<Reason>,
    /// In the arena, each player's chance in a fight that they started now.
    pub fight_now: ByPlayer<f64>,
}

impl Insight {
    pub fn on(&self, action: Action) -> Option<(Prospect, Reason)> {
        let index = self.advice.options.iter().position(|option| option.0 == action)?;
        Some((self.advice.options[index].1, self.reasons[index]))
    }

    pub fn best(&self) -> Option<(Action, Prospect, Reason)> {
        let (action, prospect) = self.advice.best()?;
        Some((action, prospect, self.on(action)?.1))
    }

    /// The reason for `action`, unless it is as true of any other move.
    pub fn telling_reason(&self, action: Action) -> Option<Reason> {
        let (_, reason) = self.on(action)?;
        let is_idle = |arena| reason.is_true_of_every_move(arena, |action| self.on(action));
        (!self.position.arena().is_some_and(is_idle)).then_some(reason)
    }

    async fn of(position: Position, advisor: &Advisor) -> Self {
        let (advice, mut reasons, mut fight_now) =
            (advisor.advise(&position).await, Vec::new(), ByPlayer::default());
        for &(action, prospect) in &advice.options {
            reasons.push(advisor.explain(&position, action, prospect).await);
        }
        if let Some(arena) = position.arena().filter(|arena| arena.is_moving()) {
            for player in Player::BOTH {
                fight_now[player] = advisor.fight_now(arena, player).await;
            }
        }
        Self { position, advice, reasons, fight_now }
    }
}

impl Job {
    /// See [`face_a_face::work`] for how to run it a slice at a time.
    pub async fn run(self, advisor: &Advisor, rng: &mut dyn Rng) -> Answer {
        match self {
            Self::Choose(level, position, ticket) => Answer::Table(Solution::Choice(
                bot::choose(level, &position, advisor, rng).await,
                ticket,
            )),
            Self::Assess(position) => {
                Answer::Table(Solution::Insight(Arc::new(Insight::of(position, advisor).await)))
            }
            Self::Criticise(question) => {
                Answer::Table(Solution::Critique(Arc::new(Critique::of(question, advisor).await)))
            }
            Self::Review(game) => {
                let review = Arc::new(Review::of(&game, advisor).await);
                Answer::Table(Solution::Review(game, review))
            }
            Self::FindMap(variant) => Answer::Map(variant, advisor.fair_start(variant, rng).await),
            Self::PlayOut(saved) => Answer::PlayedOut(cup::play_out(saved, advisor, rng).await),
            Self::Study(game) => Answer::Studied(Arc::new(studies::study(&game, advisor).await)),
            Self::ReadBackup(text) => Answer::Backup(Backup::read(&text).await.map(Arc::new)),
        }
    }
}
