//! Going over finished games while nobody waits, for a person's accuracy and their own mistakes.

use std::cmp::Reverse;
use std::sync::Arc;

use face_a_face::{Advisor, Game, GameKind, Player};

use super::{Access, Context, History, Job, Route};
use crate::scorebook::archive::{Ask, Reply, Unavailable};
use crate::scorebook::{CHARTED, Id, Identities, PastGame, PuzzleId, SEARCHED, Study};

#[derive(Clone, Debug)]
pub enum StudyInput {
    /// The puzzles need that person's mistakes.
    Want(Id),
    Finished(Arc<PastGame>),
    /// A game comes back with its study.
    Done(Arc<PastGame>),
    Heard(Ask, Box<Result<Reply, Unavailable>>),
    /// The history, the people or the page may have changed.
    Refresh,
}

impl StudyInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        match self {
            Self::Want(_) | Self::Finished(_) | Self::Done(_) | Self::Refresh | Self::Heard(..) => {
                Access::Looks
            }
        }
    }
}

/// A game, and a person's seat at it.
type Seated = (Arc<PastGame>, Player);

/// Whose games were asked for, and how the history then stood.
#[derive(PartialEq)]
struct Enquiry {
    person: Id,
    identities: Identities,
    games_in_all: usize,
}

#[derive(Default)]
pub struct Studies {
    solver: Option<Id>,
    asked: Option<Enquiry>,
    /// That person's last games, newest first. `None` until they have been read.
    recent: Option<Vec<Seated>>,
    /// Those finished in this tab that have had no quiet moment yet.
    backlog: Vec<Arc<PastGame>>,
}

impl Studies {
    /// The costliest first, or `None` while they are being found.
    pub fn mistakes_of(&self, person: Id) -> Option<Vec<PuzzleId>> {
        let mut found = Vec::new();
        for (game, seat) in searched(self.recent_of(person)?) {
            for slip in &game.study.as_ref()?.slips[*seat] {
                let id = PuzzleId::Mistake { game: game.played.id, step: slip.step };
                found.push((slip.cost, id));
            }
        }
        found.sort_by_key(|&(cost, _)| Reverse(cost));
        Some(found.into_iter().map(|(_, id)| id).collect())
    }

    /// The game as it stood before one of those mistakes.
    pub(super) fn start_of(&self, mistake: PuzzleId) -> Option<Game> {
        let (past, step) = self.source_of(mistake)?;
        Some(past.replay()?.branch(step, None))
    }

    pub fn kind_of(&self, mistake: PuzzleId) -> Option<GameKind> {
        self.source_of(mistake).map(|(past, _)| past.played.kind)
    }

    fn source_of(&self, mistake: PuzzleId) -> Option<(&PastGame, usize)> {
        let PuzzleId::Mistake { game, step } = mistake else { return None };
        let (past, _) = self.recent.as_ref()?.iter().find(|(past, _)| past.played.id == game)?;
        Some((past, step))
    }

    /// In percent, oldest first, as far back as it has been worked out.
    pub fn accuracy_of(&self, person: Id, kind: GameKind) -> Vec<u8> {
        let games = charted(self.recent_of(person).unwrap_or_default(), kind);
        let known = games.map_while(|(game, seat)| Some(game.study.as_ref()?.accuracy[*seat]));
        let mut accuracy: Vec<u8> = known.flatten().collect();
        accuracy.reverse();
        accuracy
    }

    /// Whether [`Self::accuracy_of`] may yet have more to give.
    pub fn is_charting(&self, person: Id, kind: GameKind) -> bool {
        let is_due = |(game, _): &Seated| game.study.is_none();
        self.recent_of(person).is_none_or(|recent| charted(recent, kind).any(is_due))
    }

    fn recent_of(&self, person: Id) -> Option<&[Seated]> {
        self.asked.as_ref().filter(|asked| asked.person == person).and(self.recent.as_deref())
    }

    pub(super) fn update(&mut self, input: StudyInput, history: &History, cx: &mut Context) {
        match input {
            StudyInput::Want(person) => {
                self.solver = Some(person);
                self.follow(history, cx);
            }
            StudyInput::Refresh => self.follow(history, cx),
            StudyInput::Heard(ask, reply) => self.hear(&ask, (*reply).as_ref(), cx),
            StudyInput::Finished(game) => self.backlog.push(game),
            StudyInput::Done(studied) => {
                self.backlog.retain(|game| game.played.id != studied.played.id);
                for (game, _) in self.recent.iter_mut().flatten() {
                    if game.played.id == studied.played.id {
                        *game = Arc::clone(&studied);
                    }
                }
                cx.ask_archive(Ask::Note(studied));
            }
        }
    }

    /// Reads the games of whoever the page is about, and again when the history has changed.
    fn follow(&mut self, history: &History, cx: &mut Context) {
        self.solver = self.solver.filter(|_| matches!(cx.route, Route::Puzzles | Route::Journey));
        let identities = cx.shelf.roster.identities();
        let asked = self.solver.or(history.person).map(|person| Enquiry {
            person: identities.of(person),
            identities: identities.clone(),
            games_in_all: history.records.games,
        });
        if asked == self.asked {
            return;
        }
        let person = asked.as_ref().map(|asked| asked.person);
        if std::mem::replace(&mut self.asked, asked).map(|before| before.person) != person {
            self.recent = None;
        }
        if let Some(person) = person {
            cx.ask_archive(Ask::Recent(person));
        }
    }

    fn hear(&mut self, ask: &Ask, reply: Result<&Reply, &Unavailable>, cx: &mut Context) {
        let Some(asked) = self.asked.as_ref().filter(|it| *ask == Ask::Recent(it.person)) else {
            return;
        };
        let kept = reply.map_or(&[][..], |answer| &answer.games);
        let games = cx.shelf.outbox.games.iter().rev().chain(kept);
        let seated = games.filter_map(|game| {
            let seat = asked.identities.seat_of(asked.person, &game.played.sides)?;
            Some((Arc::new(game.clone()), seat))
        });
        self.recent = Some(seated.collect());
    }

    /// What the page shows comes first, the newest games before the rest.
    pub(super) fn job(&self) -> Option<Job> {
        let recent = self.recent.as_deref().unwrap_or_default();
        let shown: Vec<_> = match self.solver {
            Some(_) => searched(recent).collect(),
            None => GameKind::BOTH.into_iter().flat_map(|kind| charted(recent, kind)).collect(),
        };
        let mut games = shown.into_iter().map(|(game, _)| game).chain(&self.backlog);
        games.find(|game| game.study.is_none()).cloned().map(Job::Study)
    }
}

fn searched(recent: &[Seated]) -> impl Iterator<Item = &Seated> {
    GameKind::BOTH.into_iter().flat_map(|kind| {
        recent.iter().filter(move |(game, _)| game.played.kind == kind).take(SEARCHED)
    })
}

fn charted(recent: &[Seated], kind: GameKind) -> impl Iterator<Item = &Seated> {
    let counts = move |(game, _): &&Seated| game.played.kind == kind && !game.played.coached;
    recent.iter().filter(counts).take(CHARTED)
}

pub(super) async fn study(past: &PastGame, advisor: &Advisor) -> PastGame {
    let mut studied = past.clone();
    studied.study = Some(match past.replay() {
        Some(game) => Study::of(&game, &past.played.fought_out, advisor).await,
        None => Study::default(),
    });
    studied
}
