//! Whose turn it is at the puzzles and on the journey, and which puzzle they get.

mod attempt;
mod judge;
mod links;
mod resume;

pub use attempt::{Attempt, PuzzleState, Reward};
use face_a_face::{Action, ByPlayer, GameKind, Level};
use links::Asked;
pub use links::PuzzleError;

use super::{
    Access, Announcement, Command, Context, Dialog, DialogInput, Focus, LobbyInput, Notice, Route,
    Ruling, Shelf, Studies, StudyInput, Table, TableInput,
};
use crate::scorebook::{Day, Id, Learning, PuzzleBook, PuzzleId, Who};

/// With more people than this, nothing says whose turn it is.
const MOST_UNASKED: usize = 2;

#[derive(Clone, Debug)]
pub enum PuzzleInput {
    Retry,
    Next,
    /// Roll or hold.
    Answer(Action),
    /// One of the solver's own.
    OpenMistake(PuzzleId),
    /// A rival's stop on the journey.
    Challenge(GameKind, Level),
    ChangeSolver(Id),
    /// Opens that person's journey, with no question.
    Travel(Id),
    /// Gives the solver's puzzles that came with the device to someone else.
    HandOn(Id),
    /// The date may have changed.
    ReadCalendar,
    /// What is stored may have changed.
    Refresh,
    /// The table has shown a step.
    Settled,
    /// The solver may have answered on the position shown.
    Judge,
    /// It can no longer be solved at the first try.
    Spoil,
}

impl PuzzleInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        match self {
            Self::ReadCalendar | Self::Refresh | Self::Settled | Self::Judge => Access::Writes,
            Self::Spoil | Self::OpenMistake(_) | Self::Challenge(..) => Access::Writes,
            Self::ChangeSolver(_) | Self::HandOn(_) => Access::Writes,
            Self::Travel(_) => Access::Plays,
            Self::Retry | Self::Next => Access::Corrects,
            Self::Answer(_) => Access::Plays,
        }
    }
}

pub struct Puzzles {
    pub today: Day,
    /// When this visit asked whose turn it is. A page that is left open asks again the next day.
    asked_on: Option<Day>,
    /// The link that was opened, while that question is. Whoever answers gets what it asks for.
    unclaimed: Option<String>,
}

impl Puzzles {
    pub(super) const fn new(today: Day) -> Self {
        Self { today, asked_on: None, unclaimed: None }
    }

    /// The solver's own mistakes that are on offer, or `None` while they are being found.
    pub fn own_mistakes(&self, shelf: &Shelf, studies: &Studies) -> Option<Vec<PuzzleId>> {
        let solver = shelf.roster.solver();
        Some(shelf.learning(solver).mistakes_on_offer(&studies.mistakes_of(solver)?, self.today))
    }

    /// At the puzzles or the journey.
    pub(super) fn arrive(&mut self, query: &str, cx: &mut Context) {
        if cx.route == Route::Puzzles {
            self.open_link(query, cx);
        }
        self.unclaimed = None;
        if cx.shelf.roster.present().count() > MOST_UNASKED && self.asked_on != Some(self.today) {
            (self.asked_on, self.unclaimed) = (Some(self.today), Some(query.to_owned()));
            cx.tell(DialogInput::Open(Dialog::Solver));
        }
    }

    fn open_link(&self, query: &str, cx: &mut Context) {
        let asked = Asked::read(query, self.today).unwrap_or_else(|error| {
            cx.notices.show(Notice::BadPuzzle(error));
            Asked::Nothing
        });
        let first_unsolved = |book: PuzzleBook| {
            let next = cx.shelf.learning(cx.shelf.roster.solver()).next_unsolved(book, 1);
            Attempt::of(next.unwrap_or(book.puzzle(1)))
        };
        let (attempt, resumes) = match asked {
            Asked::Puzzle(mut attempt) => {
                if attempt.id.is_none()
                    && let Some(id) = resume::own_mistake_at(&attempt, cx.shelf)
                {
                    (attempt.id, attempt.needs_win) = (Some(id), false);
                }
                // Midnight leaves the board alone, and so must a reload after it.
                if attempt.id == Some(PuzzleId::Day(self.today)) {
                    cx.command(Command::SetQuery(attempt.query()));
                }
                let resumes = attempt.id.is_some();
                (Some(attempt), resumes)
            }
            Asked::Book(book) => (first_unsolved(book), true),
            Asked::Nothing => {
                let half_solved = resume::left_half_solved(cx.shelf);
                (half_solved.or_else(|| first_unsolved(PuzzleBook::Ladder)), true)
            }
        };
        let Some(attempt) = attempt else { return };
        if attempt.id.is_some_and(PuzzleId::is_mistake) {
            cx.tell(StudyInput::Want(cx.shelf.roster.solver()));
        }
        resume::open(attempt, resumes, cx);
    }

    pub(super) fn update(
        &mut self,
        input: PuzzleInput,
        table: Option<&Table>,
        studies: &Studies,
        cx: &mut Context,
    ) {
        self.today = cx.world.today();
        let on_show = table.and_then(|table| Some((table.attempt()?.clone(), table)));
        match (input, on_show) {
            (PuzzleInput::ReadCalendar, _) => {}
            (PuzzleInput::Refresh, on_show) => self.refresh(on_show, studies, cx),
            (PuzzleInput::ChangeSolver(person), on_show) => self.change_solver(person, on_show, cx),
            (PuzzleInput::Travel(person), _) => {
                cx.shelf.roster.change().set_solver(person);
                self.asked_on = Some(self.today);
                cx.go(Route::Journey);
            }
            (PuzzleInput::Challenge(kind, level), _) => challenge(kind, level, cx),
            (PuzzleInput::OpenMistake(id), _) => {
                if let Some(start) = studies.start_of(id) {
                    let query = resume::mark_own_mistake(id, &start, cx);
                    cx.command(Command::Go(Route::Puzzles, query));
                }
            }
            (PuzzleInput::HandOn(heir), _) => {
                let Shelf { progress, roster, .. } = cx.shelf;
                let (solver, now) = (roster.solver(), cx.world.now());
                progress.change().hand_on(solver, heir, roster.identities(), now);
            }

            // The rest are about a puzzle on show.
            (_, None) => {}
            (PuzzleInput::Retry, Some((_, table))) if table.is_busy() => {}
            (PuzzleInput::Retry, Some((attempt, table))) => {
                resume::retry(attempt, table, cx);
                cx.command(Command::Announce(Announcement::Turn));
                cx.command(Command::Focus(Focus::SendHome));
            }
            (PuzzleInput::Next, Some((attempt, _))) if attempt.back.is_some() => {}
            (PuzzleInput::Next, Some((attempt, _))) => self.go_on(&attempt, studies, cx),
            (PuzzleInput::Answer(choice), Some((attempt, table))) => {
                judge::answer(choice, attempt, table, cx)
            }
            (PuzzleInput::Settled, Some((attempt, table))) => judge::settle(&attempt, table, cx),
            (PuzzleInput::Judge, Some((attempt, table))) if attempt.task.is_some() => {
                judge::judge(attempt, table, cx)
            }
            (PuzzleInput::Judge, Some((attempt, table))) => {
                if let Err(error) = judge::check(attempt, table, cx) {
                    cx.notices.show(Notice::BadPuzzle(error));
                    self.open_link("", cx);
                }
            }
            (PuzzleInput::Spoil, Some((attempt, table))) => judge::spoil(attempt, table, cx),
        }
    }

    fn refresh(&mut self, on_show: Option<(Attempt, &Table)>, studies: &Studies, cx: &mut Context) {
        if !cx.is_covered {
            self.unclaimed = None;
        }
        if cx.route == Route::Journey {
            cx.tell(StudyInput::Want(cx.shelf.roster.solver()));
        }
        let Some((attempt, table)) = on_show else { return };
        if cx.route == Route::Puzzles && !cx.shelf.roster.is_here(&table.sides[attempt.solver()]) {
            // Someone who is removed gives up their turn.
            self.open_link("", cx);
        } else if attempt.state == PuzzleState::Solved
            && attempt.id.is_some_and(PuzzleId::is_mistake)
            && self.next_mistake(cx.shelf, studies) == Some(None)
        {
            let attempt = Attempt { reward: Some(Reward::Book), ..attempt };
            cx.tell(TableInput::Ruling(Ruling::Noted(attempt)));
        }
    }

    fn change_solver(&mut self, person: Id, on_show: Option<(Attempt, &Table)>, cx: &mut Context) {
        cx.shelf.roster.change().set_solver(person);
        let Some((attempt, table)) = on_show else { return };
        match self.unclaimed.take() {
            _ if table.sides[attempt.solver()].person() == Some(person) => {}
            Some(query) => self.open_link(&query, cx),
            None => cx.command(Command::Go(Route::Puzzles, query_for_another(&attempt, cx.shelf))),
        }
    }

    /// The outer `None` is while they are being found.
    fn next_mistake(&self, shelf: &Shelf, studies: &Studies) -> Option<Option<PuzzleId>> {
        let learning = shelf.learning(shelf.roster.solver());
        let mut on_offer = self.own_mistakes(shelf, studies)?.into_iter();
        Some(on_offer.find(|&id| learning.has_first_try(id, self.today)))
    }

    /// With nothing more of the same to do, it goes back to the path.
    fn go_on(&self, attempt: &Attempt, studies: &Studies, cx: &mut Context) {
        let learning = cx.shelf.learning(cx.shelf.roster.solver());
        if attempt.id.is_some_and(PuzzleId::is_mistake)
            && let Some(Some(next)) = self.next_mistake(cx.shelf, studies)
        {
            cx.tell(PuzzleInput::OpenMistake(next));
        } else if let Some(query) = next_in_chapter(attempt, &learning).and_then(PuzzleId::query) {
            cx.command(Command::Go(Route::Puzzles, query));
        } else {
            cx.go(Route::Journey);
        }
    }
}

/// The next unsolved one, going round. A chapter that is played again goes through in order.
fn next_in_chapter(attempt: &Attempt, learning: &Learning) -> Option<PuzzleId> {
    let (id, chapter) = (attempt.id?, attempt.id?.chapter()?);
    let mut later = chapter.puzzles().filter(|&other| other > id);
    if attempt.is_replay {
        return later.next();
    }
    later.chain(chapter.puzzles()).find(|&other| !learning.is_solved(other))
}

/// A daily or linked puzzle is the same for everyone. From any other, whoever takes over goes to
/// their own half-solved or next one.
fn query_for_another(attempt: &Attempt, shelf: &Shelf) -> String {
    if matches!(attempt.id, None | Some(PuzzleId::Day(_))) {
        return attempt.query();
    } else if resume::left_half_solved(shelf).is_some() {
        return String::new();
    }
    // A newcomer begins where the path does, or at the foot of the ladder if that is on show.
    let to_begin = attempt.book().filter(|&book| book == PuzzleBook::Ladder);
    let books = [shelf.book_in_hand(shelf.roster.solver()), to_begin].into_iter().flatten();
    let next = books.chain(PuzzleBook::ALL).find_map(|book| resume::next_in(book, shelf));
    next.and_then(PuzzleId::query).unwrap_or_default()
}

/// Goes on with the solver's game against that rival, or else seats them at a new one.
fn challenge(kind: GameKind, level: Level, cx: &mut Context) {
    let (solver, rival) = (Who::Person(cx.shelf.roster.solver()), Who::Computer(level));
    let identities = cx.shelf.roster.identities();
    let under_way = cx.shelf.games(kind).under_way().find(|saved| {
        let sides = identities.sides(&saved.sides).0;
        // A cup's game is the cup's, and one from a link with steps wins no hat.
        let is_another = saved.cup.is_some() || saved.linked.is_some_and(|steps| steps > 0);
        sides.contains(&solver) && sides.contains(&rival) && !is_another
    });
    if let Some(id) = under_way.map(|saved| saved.id) {
        return cx.tell(LobbyInput::Resume(id));
    }
    cx.shelf.roster.change().remember(&ByPlayer([solver, rival]));
    cx.command(Command::Go(Route::of_game(kind), level.challenge(kind)));
}
