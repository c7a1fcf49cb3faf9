//! Work too long for one update. What is wanted follows from the state, so nothing needs cancelling.

use std::sync::Arc;

use face_a_face::arena::{Map, Variant};
use face_a_face::{
    Action, Advice, Advisor, ByPlayer, Game, Level, Player, Position, Prospect, Reason, Review, bot,
};
use rand::Rng;

use super::{Activity, Announcement, Command, Controller, Dialog, Hint, Table, Ticket};
use crate::scorebook::{Backup, BackupError};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Choose(Level, Position, Ticket),
    Assess(Position),
    Review(Arc<Game>),
    FindMap(Variant),
    ReadBackup(Arc<str>),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Choice(Option<Action>, Ticket),
    Insight(Arc<Insight>),
    Review(Arc<Game>, Arc<Review>),
    Map(Variant, Map),
    Backup(Result<Arc<Backup>, BackupError>),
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
            Self::Choose(level, position, ticket) => {
                Answer::Choice(bot::choose(level, &position, advisor, rng).await, ticket)
            }
            Self::Assess(position) => {
                Answer::Insight(Arc::new(Insight::of(position, advisor).await))
            }
            Self::Review(game) => {
                Answer::Review(Arc::clone(&game), Arc::new(Review::of(&game, advisor).await))
            }
            Self::FindMap(variant) => Answer::Map(variant, advisor.fair_start(variant, rng).await),
            Self::ReadBackup(text) => Answer::Backup(Backup::read(&text).await.map(Arc::new)),
        }
    }
}

impl Controller {
    /// Whether the job's answer would still be of use.
    pub fn wants(&self, job: &Job) -> bool {
        self.jobs.contains(job)
    }

    pub(super) fn start_jobs(&mut self) {
        let mut wanted: Vec<Job> =
            self.table.iter().flat_map(|table| self.jobs_for(table)).flatten().collect();
        wanted.extend(self.reading.clone().map(Job::ReadBackup));
        if let Some(Dialog::NewGame(draft)) = &self.dialog {
            let is_unknown = draft.has_head_start() && draft.favoured().1.is_none();
            wanted.extend(
                draft.game().filter(|_| is_unknown).map(|game| Job::Assess(*game.position())),
            );
        }
        let new = wanted.iter().filter(|job| !self.jobs.contains(job));
        self.commands.extend(new.cloned().map(Command::Solve));
        self.jobs = wanted;
    }

    /// The most urgent first. They start on the position as played, so the answer is usually there
    /// when its animation ends.
    fn jobs_for(&self, table: &Table) -> [Option<Job>; 4] {
        let position = *table.game.position();
        let is_over = position.outcome().is_some();
        let level = table.game.seating().level_of(position.turn());
        let is_choosing = matches!(table.activity, Activity::Thinking { choice: None, .. });
        let needs_insight = self.shelf.settings.coach
            || table.attempt().is_some()
            || table.opens_against_perfect()
            || table.activity == Activity::WeighingDraw;
        let awaits_rematch = is_over && table.is_in_play() && table.activity == Activity::Ready;
        let variant = table.game.options().mode.variant();
        [
            level.filter(|_| is_choosing).map(|level| Job::Choose(level, position, self.ticket)),
            (needs_insight && !is_over && table.insight_on(&position).is_none())
                .then_some(Job::Assess(position)),
            (table.is_reviewing() && table.review.is_none())
                .then(|| Job::Review(Arc::clone(&table.game))),
            variant.filter(|_| awaits_rematch && self.spare_map.is_none()).map(Job::FindMap),
        ]
    }

    pub(super) fn on_answer(&mut self, answer: Answer) {
        match (answer, &mut self.table) {
            (
                Answer::Choice(action, ticket),
                Some(Table { activity: Activity::Thinking { choice, .. }, .. }),
            ) if ticket == self.ticket => {
                *choice = action;
            }
            (Answer::Insight(insight), _) => self.on_insight(insight),
            (Answer::Review(game, review), Some(table)) if table.game == game => {
                table.review = Some(review)
            }
            (Answer::Map(variant, map), _) => self.spare_map = Some((variant, map)),
            (Answer::Backup(backup), _) => self.offer_import(backup),
            _ => {}
        }
    }

    fn on_insight(&mut self, insight: Arc<Insight>) {
        if let Some(Dialog::NewGame(draft)) = &mut self.dialog
            && draft.game().is_some_and(|game| *game.position() == insight.position)
        {
            draft.solved = insight.advice.best().map(|(_, best)| (insight.position, best.chance()));
        }
        if let Some(table) =
            self.table.as_mut().filter(|table| *table.game.position() == insight.position)
        {
            table.insights = [table.insight_on(table.position()).cloned(), Some(insight)];
            if table.hint != Hint::None {
                self.command(Command::Announce(Announcement::Hint));
            }
        }
    }
}
