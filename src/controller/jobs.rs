//! Work too long for one update.

use std::sync::Arc;

use face_a_face::arena::{Map, Variant};
use face_a_face::why::Why;
use face_a_face::{Action, Advice, Advisor, ByPlayer, Game, Level, Player, Position, Review, bot};
use rand::Rng;

use super::table::{Critique, Question};
use super::{Ticket, cup, studies};
use crate::scorebook::{Backup, BackupError, PastGame, SavedGame};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Choose(Level, Position, Ticket),
    Assess(Position),
    Criticise(Question),
    /// With the steps that nobody chose.
    Review(Arc<Game>, Vec<usize>),
    FindMap(Variant),
    ReadBackup(Arc<str>),
    /// A cup's game between two computer levels.
    PlayOut(SavedGame),
    Study(Arc<PastGame>),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Table(Finding),
    Map(Variant, Map),
    Backup(Result<Arc<Backup>, BackupError>),
    PlayedOut(SavedGame),
    Studied(Arc<PastGame>),
}

/// An answer about the game on the table.
#[derive(Clone, Debug)]
pub enum Finding {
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
    /// For the best move and the costly ones, where an event comes of them soon.
    whys: Vec<(Action, Why)>,
    /// In the arena, each player's chance in a fight that they started now.
    pub fight_now: ByPlayer<f64>,
}

impl Insight {
    pub fn why(&self, action: Action) -> Option<&Why> {
        self.whys.iter().find(|(explained, _)| *explained == action).map(|(_, why)| why)
    }

    async fn of(position: Position, advisor: &Advisor) -> Self {
        let advice = advisor.advise(&position).await;
        let (mut whys, mut fight_now) = (Vec::new(), ByPlayer::default());
        if let Some(arena) = position.arena().filter(|arena| arena.is_moving()) {
            whys = advisor.explain_standouts(arena, &advice).await;
            for player in Player::BOTH {
                fight_now[player] = advisor.fight_now(arena, player).await;
            }
        }
        Self { position, advice, whys, fight_now }
    }
}

impl Job {
    /// See [`face_a_face::work`] for how to run it a slice at a time.
    pub async fn run(self, advisor: &Advisor, rng: &mut dyn Rng) -> Answer {
        match self {
            Self::Choose(level, position, ticket) => Answer::Table(Finding::Choice(
                bot::choose(level, &position, advisor, rng).await,
                ticket,
            )),
            Self::Assess(position) => {
                Answer::Table(Finding::Insight(Arc::new(Insight::of(position, advisor).await)))
            }
            Self::Criticise(question) => {
                Answer::Table(Finding::Critique(Arc::new(Critique::of(question, advisor).await)))
            }
            Self::Review(game, unchosen) => {
                let review = Arc::new(Review::of(&game, advisor).await.excusing(&unchosen));
                Answer::Table(Finding::Review(game, review))
            }
            Self::FindMap(variant) => Answer::Map(variant, advisor.fair_start(variant, rng).await),
            Self::PlayOut(saved) => Answer::PlayedOut(cup::play_out(saved, advisor, rng).await),
            Self::Study(game) => Answer::Studied(Arc::new(studies::study(&game, advisor).await)),
            Self::ReadBackup(text) => Answer::Backup(Backup::read(&text).await.map(Arc::new)),
        }
    }
}
