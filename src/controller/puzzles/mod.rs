//! Whose turn it is at the puzzles, and which one they get.

mod attempt;
mod judge;
mod links;
mod resume;

pub use attempt::{Attempt, PuzzleState, Reward};
use links::Asked;
pub use links::PuzzleError;

use super::{
    Access, Announcement, Command, Context, Dialog, DialogInput, Focus, Notice, Route, Ruling,
    Shelf, Studies, StudyInput, Table, TableInput,
};
use crate::scorebook::{Day, Id, Learning, PuzzleBook, PuzzleId};

#[derive(Clone, Debug)]
pub enum PuzzleInput {
    Retry,
    Next,
    OpenList,
    /// One of the solver's own.
    OpenMistake(PuzzleId),
    ChangeSolver(Id),
    /// Gives the solver's puzzles from before people had their own to someone else.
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
            Self::ReadCalendar
            | Self::Refresh
            | Self::Settled
            | Self::Judge
            | Self::Spoil
            | Self::OpenList => Access::Writes,
            Self::OpenMistake(_) | Self::ChangeSolver(_) | Self::HandOn(_) => Access::Writes,
            Self::Retry | Self::Next => Access::Corrects,
        }
    }
}

pub struct Puzzles {
    pub today: Day,
    /// The puzzle that was opened as someone's next, rather than asked for by name.
    next_in_line: Option<PuzzleId>,
}

impl Puzzles {
    pub(super) const fn new(today: Day) -> Self {
        Self { today, next_in_line: None }
    }

    /// The solver's own mistakes that are on offer, or `None` while they are being found.
    pub fn own_mistakes(&self, shelf: &Shelf, studies: &Studies) -> Option<Vec<PuzzleId>> {
        let solver = shelf.roster.solver();
        Some(shelf.learning(solver).mistakes_on_offer(&studies.mistakes_of(solver)?, self.today))
    }

    pub(super) fn arrive(&mut self, query: &str, cx: &mut Context) {
        let asked = Asked::read(query, self.today).unwrap_or_else(|error| {
            cx.notices.show(Notice::BadPuzzle(error));
            Asked::Nothing
        });
        let book = match asked {
            Asked::Puzzle(mut attempt) => {
                attempt.id = attempt.id.or_else(|| resume::own_mistake_at(&attempt, cx.shelf));
                self.next_in_line = self.next_in_line.filter(|&id| attempt.id == Some(id));
                let resumes = attempt.id.is_some();
                return open(attempt, resumes, cx);
            }
            Asked::Book(book) => book,
            Asked::Nothing => match resume::left_half_solved(cx.shelf) {
                Some(attempt) => {
                    self.next_in_line = attempt.id;
                    return open(attempt, true, cx);
                }
                None => PuzzleBook::Ladder,
            },
        };
        let next = cx.shelf.learning(cx.shelf.roster.solver()).next_unsolved(book, 1);
        self.next_in_line = next.or(Some(book.puzzle(1)));
        if let Some(attempt) = self.next_in_line.and_then(Attempt::of) {
            open(attempt, true, cx);
        }
    }

    pub(super) fn update(
        &mut self,
        input: PuzzleInput,
        table: Option<&Table>,
        studies: &Studies,
        cx: &mut Context,
    ) {
        let last_seen = std::mem::replace(&mut self.today, cx.world.today());
        let Some((table, attempt)) = table.zip(table.and_then(Table::attempt).cloned()) else {
            return;
        };
        // Midnight leaves the board alone. `day=today` is now another's link, which a reload must not open.
        if last_seen != self.today
            && attempt.id == Some(PuzzleId::Day(last_seen))
            && attempt.start != table.game
        {
            cx.command(Command::SetQuery(String::new()));
        }
        let solver = cx.shelf.roster.solver();
        match input {
            PuzzleInput::ReadCalendar => {}
            PuzzleInput::Refresh => self.refresh(attempt, table, studies, cx),
            PuzzleInput::Retry if table.is_busy() => {}
            PuzzleInput::Retry => {
                resume::retry(attempt, table, cx);
                cx.command(Command::Announce(Announcement::Turn));
                cx.command(Command::Focus(Focus::SendHome));
            }
            PuzzleInput::Next if attempt.back.is_some() => {}
            PuzzleInput::Next => self.go_on(&attempt, studies, cx),
            PuzzleInput::OpenList => {
                cx.tell(StudyInput::Want(solver));
                cx.tell(DialogInput::Open(Dialog::Puzzles));
            }
            PuzzleInput::OpenMistake(id) => {
                if let Some(start) = studies.start_of(id) {
                    let query = resume::mark_own_mistake(id, &start, cx);
                    cx.command(Command::Go(Route::Puzzles, query));
                }
            }
            PuzzleInput::ChangeSolver(person) => {
                cx.shelf.roster.change().set_solver(person);
                if table.sides[attempt.solver()].person() != Some(person) {
                    cx.command(Command::Go(Route::Puzzles, self.query_for_another(&attempt)));
                }
            }
            PuzzleInput::HandOn(heir) => {
                let Shelf { progress, roster, .. } = cx.shelf;
                progress.change().hand_on(solver, heir, roster.identities(), cx.world.now());
            }
            PuzzleInput::Settled => judge::settle(&attempt, table, cx),
            PuzzleInput::Judge if attempt.is_checked => judge::judge(attempt, table, cx),
            PuzzleInput::Judge => {
                if let Err(error) = judge::check(attempt, table, cx) {
                    cx.notices.show(Notice::BadPuzzle(error));
                    self.arrive("", cx);
                }
            }
            PuzzleInput::Spoil => judge::spoil(attempt, table, cx),
        }
    }

    fn refresh(&mut self, attempt: Attempt, table: &Table, studies: &Studies, cx: &mut Context) {
        if cx.route == Route::Puzzles && !cx.shelf.roster.is_here(&table.sides[attempt.solver()]) {
            // Someone who is removed gives up their turn.
            self.arrive("", cx);
        } else if attempt.state == PuzzleState::Solved
            && attempt.id.is_some_and(PuzzleId::is_mistake)
            && self.next_mistake(cx.shelf, studies) == Some(None)
        {
            cx.tell(TableInput::Ruling(Ruling::Noted(Attempt {
                reward: Some(Reward::Book),
                ..attempt
            })));
        }
    }

    /// Whoever takes over gets their own next puzzle, unless this very one was asked for.
    fn query_for_another(&self, attempt: &Attempt) -> String {
        match attempt.book() {
            Some(book) if self.next_in_line == attempt.id => book.query(),
            _ if attempt.id.is_some_and(PuzzleId::is_mistake) => String::new(),
            _ => attempt.query(),
        }
    }

    /// The outer `None` is while they are being found.
    fn next_mistake(&self, shelf: &Shelf, studies: &Studies) -> Option<Option<PuzzleId>> {
        let learning = shelf.learning(shelf.roster.solver());
        Some(
            self.own_mistakes(shelf, studies)?
                .into_iter()
                .find(|&id| learning.has_first_try(id, self.today)),
        )
    }

    /// It never opens a solved puzzle. With none left, it shows the list.
    fn go_on(&mut self, attempt: &Attempt, studies: &Studies, cx: &mut Context) {
        if attempt.id.is_some_and(PuzzleId::is_mistake) {
            let next = self.next_mistake(cx.shelf, studies).flatten();
            return cx.tell(next.map_or(PuzzleInput::OpenList, PuzzleInput::OpenMistake));
        }
        self.next_in_line = unsolved_after(attempt, &cx.shelf.learning(cx.shelf.roster.solver()));
        match self.next_in_line.and_then(PuzzleId::query) {
            Some(query) => cx.command(Command::Go(Route::Puzzles, query)),
            None => cx.tell(PuzzleInput::OpenList),
        }
    }
}

fn open(attempt: Attempt, resumes: bool, cx: &mut Context) {
    if attempt.id.is_some_and(PuzzleId::is_mistake) {
        cx.tell(StudyInput::Want(cx.shelf.roster.solver()));
    }
    resume::open(attempt, resumes, cx);
}

/// In its own book, or else in a harder one.
fn unsolved_after(attempt: &Attempt, learning: &Learning) -> Option<PuzzleId> {
    let by_rules = if attempt.is_one_decision() { PuzzleBook::Tide } else { PuzzleBook::Ladder };
    let (own, number) = attempt.id.and_then(PuzzleId::place).unwrap_or((by_rules, 0));
    let mut books = PuzzleBook::ALL.into_iter().skip_while(|&book| book != own);
    books.find_map(|book| learning.next_unsolved(book, if book == own { number + 1 } else { 1 }))
}
