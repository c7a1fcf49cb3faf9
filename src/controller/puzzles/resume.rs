//! Laying a puzzle out for someone, as far on as they had got.

use std::sync::Arc;

use face_a_face::puzzle::Task;
use face_a_face::{ByPlayer, Game, GameKind, Level, link};

use super::links::{of_position, position_query};
use super::{Attempt, PuzzleState};
use crate::controller::{Command, Context, Purpose, Shelf, Table, TableInput};
use crate::scorebook::{Bookmark, HalfWay, Id, PuzzleBook, PuzzleId, Sides, Who};

impl Shelf {
    fn bookmarks(&self, person: Id) -> impl Iterator<Item = &Bookmark> {
        self.progress.bookmarks.of(person, self.roster.identities())
    }

    /// The unfinished book that `person` last played in on this device, or else one that they have begun.
    pub fn book_in_hand(&self, person: Id) -> Option<PuzzleBook> {
        let learning = self.learning(person);
        let last = self.bookmarks(person).find_map(|mark| mark.puzzle?.book());
        let begun = PuzzleBook::ALL.into_iter().filter(|&book| learning.solved_in(book) > 0);
        last.into_iter().chain(begun).find(|&book| learning.next_unsolved(book, 1).is_some())
    }
}

/// The puzzle that the solver last played, if they left it half solved.
pub(super) fn left_half_solved(shelf: &Shelf) -> Option<Attempt> {
    // Only opening a daily puzzle or a mistake marks it too.
    let was_played = |mark: &&Bookmark| {
        mark.half_way.is_some() || mark.puzzle.is_none_or(|id| id.book().is_some())
    };
    let mark = shelf.bookmarks(shelf.roster.solver()).find(was_played)?;
    mark.half_way.as_ref()?;
    let linked = || Some(Attempt { id: mark.puzzle, ..of_position(&mark.start).ok()? });
    mark.puzzle.and_then(Attempt::of).or_else(linked)
}

/// The solver's next puzzle in `book`: from where they last played in it, or else from its start.
pub(super) fn next_in(book: PuzzleBook, shelf: &Shelf) -> Option<PuzzleId> {
    let person = shelf.roster.solver();
    let last = shelf.bookmarks(person).find_map(|mark| mark.puzzle?.place());
    let from = last.filter(|&(its_book, _)| its_book == book).map_or(1, |(_, number)| number);
    shelf.learning(person).next_unsolved(book, from)
}

/// A position that is one of the solver's own mistakes, and was opened as such, is known for it.
pub(super) fn own_mistake_at(attempt: &Attempt, shelf: &Shelf) -> Option<PuzzleId> {
    let start = attempt.start_query();
    let marks = shelf.bookmarks(shelf.roster.solver()).filter(|mark| mark.start == start);
    marks.filter_map(|mark| mark.puzzle).find(|id| id.is_mistake())
}

/// For the person whose turn it is at the puzzles, who goes on with it if it `resumes`.
pub(super) fn open(mut attempt: Attempt, resumes: bool, cx: &mut Context) {
    let (person, today, start) =
        (cx.shelf.roster.solver(), cx.world.today(), attempt.start_query());
    let mark = cx
        .shelf
        .bookmarks(person)
        .find(|mark| resumes && (mark.puzzle, &mark.start) == (attempt.id, &start));
    attempt.begun = Some(mark.map_or(today, |mark| mark.begun));
    let (learning, is_marked) = (cx.shelf.learning(person), mark.is_some());
    attempt.is_first_try = attempt.id.is_some_and(|id| learning.has_first_try(id, today));
    attempt.is_replay =
        attempt.id.and_then(PuzzleId::chapter).is_some_and(|chapter| chapter.is_done(&learning));
    let mut game = Arc::clone(&attempt.start);
    if let Some(half_way) = mark.and_then(|mark| mark.half_way.as_ref())
        && let Some(played) = link::read_saved(GameKind::Arena, &half_way.game)
        && played.branch(game.entries().len(), None) == *game
    {
        attempt.task = Some(Task::Win(half_way.win_in));
        attempt.moves_left = half_way.moves_left;
        game = Arc::new(played);
    }
    let mut sides = ByPlayer::from_fn(|_| Who::Computer(Level::Perfect));
    sides[attempt.solver()] = Who::Person(person);
    // It is begun as soon as it is seen, so it still counts after a reload past midnight.
    if !is_marked && attempt.id == Some(PuzzleId::Day(today)) {
        put_bookmark(&attempt, &sides, None, cx);
    }
    lay(attempt, game, sides, cx);
}

/// After a miss it takes back that one move. At any other time it starts over.
pub(super) fn retry(attempt: Attempt, table: &Table, cx: &mut Context) {
    let (attempt, game) = if attempt.state == PuzzleState::Missed {
        (attempt, Arc::new(table.game.branch(table.game.entries().len().saturating_sub(1), None)))
    } else {
        put_bookmark(&attempt, &table.sides, None, cx);
        let (task, start) = (attempt.task, Arc::clone(&attempt.start));
        (attempt.set(task), start)
    };
    let attempt = Attempt { state: PuzzleState::Open, answer: None, reward: None, ..attempt };
    lay(attempt, game, table.sides.clone(), cx);
}

fn lay(attempt: Attempt, game: Arc<Game>, sides: Sides, cx: &mut Context) {
    cx.tell(TableInput::Lay(Box::new(Table::new(Purpose::Puzzle(attempt), game, sides))));
}

/// Notes that it is the one being played, and the `game` that it has come to if it isn't over.
pub(super) fn put_bookmark(
    attempt: &Attempt,
    sides: &Sides,
    game: Option<&Game>,
    cx: &mut Context,
) {
    let (Some(person), Some(begun)) = (sides[attempt.solver()].person(), attempt.begun) else {
        return;
    };
    let half_way = game.zip(attempt.win_in()).map(|(game, win_in)| HalfWay {
        game: link::write(game),
        win_in,
        moves_left: attempt.moves_left,
    });
    // A position's link always opens that position, so a reload must find no link.
    if half_way.is_some() && attempt.id.is_none() {
        cx.command(Command::SetQuery(String::new()));
    }
    keep(
        Bookmark { person, puzzle: attempt.id, start: attempt.start_query(), half_way, begun },
        cx,
    );
}

/// Gives the link to one of the solver's own mistakes, once [`own_mistake_at`] will know it.
pub(super) fn mark_own_mistake(id: PuzzleId, start: &Game, cx: &mut Context) -> String {
    let (person, start) =
        (cx.shelf.roster.solver(), position_query(&start.branch(usize::MAX, None)));
    let known = cx.shelf.bookmarks(person).find(|mark| mark.puzzle == Some(id));
    let half_way = known.and_then(|mark| mark.half_way.clone());
    keep(
        Bookmark {
            person,
            puzzle: Some(id),
            start: start.clone(),
            half_way,
            begun: cx.world.today(),
        },
        cx,
    );
    start
}

fn keep(mark: Bookmark, cx: &mut Context) {
    let Shelf { progress, roster, .. } = cx.shelf;
    progress.change().bookmarks.put(mark, roster.identities(), cx.world.today());
}
