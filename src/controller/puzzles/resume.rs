//! Laying a puzzle out for someone, as far on as they had got.

use std::sync::Arc;

use face_a_face::{ByPlayer, Game, GameKind, Level, link};

use super::links::{of_position, position_query};
use super::{Attempt, PuzzleState};
use crate::controller::{Command, Context, Purpose, Shelf, Table, TableInput};
use crate::scorebook::{Bookmark, HalfWay, Id, PuzzleBook, PuzzleId, Sides, Who};

impl Shelf {
    fn bookmarks(&self, person: Id) -> impl Iterator<Item = &Bookmark> {
        self.progress.bookmarks.of(person, self.roster.identities())
    }

    /// The book that `person` is working through. A half-solved puzzle comes first, and the ladder's
    /// address is the one that resumes it.
    pub fn book_in_hand(&self, person: Id) -> PuzzleBook {
        let last = self.bookmarks(person).next().filter(|mark| mark.half_way.is_none());
        let book = last.and_then(|mark| mark.puzzle?.book());
        book.filter(|&book| self.learning(person).next_unsolved(book, 1).is_some())
            .unwrap_or_default()
    }
}

/// The puzzle that the solver last played, if they left it half solved.
pub(super) fn left_half_solved(shelf: &Shelf) -> Option<Attempt> {
    let mark =
        shelf.bookmarks(shelf.roster.solver()).next().filter(|mark| mark.half_way.is_some())?;
    let linked = || Some(Attempt { id: mark.puzzle, ..of_position(&mark.start).ok()? });
    mark.puzzle.and_then(Attempt::of).or_else(linked)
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
    attempt.is_first_try =
        attempt.id.is_some_and(|id| cx.shelf.learning(person).has_first_try(id, today));
    let mut game = Arc::clone(&attempt.start);
    if let Some(half_way) = mark.and_then(|mark| mark.half_way.as_ref())
        && let Some(played) = link::read_saved(GameKind::Arena, &half_way.game)
        && played.branch(game.entries().len(), None) == *game
    {
        attempt =
            Attempt { moves_left: half_way.moves_left, ..attempt.checked(Some(half_way.win_in)) };
        game = Arc::new(played);
    }
    let mut sides = ByPlayer::from_fn(|_| Who::Computer(Level::Perfect));
    sides[attempt.solver()] = Who::Person(person);
    lay(attempt, game, sides, cx);
}

/// After a miss it takes back that one move. At any other time it starts over.
pub(super) fn retry(attempt: Attempt, table: &Table, cx: &mut Context) {
    let (attempt, game) = if attempt.state == PuzzleState::Missed {
        (attempt, Arc::new(table.game.branch(table.game.entries().len() - 1, None)))
    } else {
        put_bookmark(&attempt, &table.sides, None, cx);
        let (win_in, start) = (attempt.win_in, Arc::clone(&attempt.start));
        (attempt.checked(win_in), start)
    };
    let attempt = Attempt { state: PuzzleState::Open, reward: None, ..attempt };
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
    let half_way = game.zip(attempt.win_in).map(|(game, win_in)| HalfWay {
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
    progress.change().bookmarks.put(mark, roster.identities());
}
