//! What is drawn over the board: the coach's marks, a mistake, and the line that answers it.

use face_a_face::arena::{Cell, Direction, Engagement, Position};
use face_a_face::why::{SOON, Upshot, Why};
use face_a_face::{Action, Prospect};

use crate::controller::{Hint, Insight, Table};
use crate::text::{Phrase, Words, in_a_hundred};
use crate::view::Screen;
use crate::view::table::weapon_art;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarksView {
    pub arrows: Vec<ArrowView>,
    pub badges: Vec<BadgeView>,
    /// The chance after the move aimed at.
    pub figure: Option<(Cell, String)>,
    pub hand: Option<HandView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrowView {
    pub from: Cell,
    pub to: Cell,
    /// `good`, `bad`, or the side of a move in a line.
    pub tone: &'static str,
}

/// A picture in a cell's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BadgeView {
    pub cell: Cell,
    pub art: &'static str,
    /// `upshot` for what a line comes to, or `worth` for what a move is worth. That is `worth low`
    /// under a weapon's second damage.
    pub class: &'static str,
}

/// It points at the goal, in First steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandView {
    pub cell: Cell,
    /// So as not to cover a fighter.
    pub is_from_above: bool,
    /// The move is previewed, and waits for its second tap.
    pub taps_again: bool,
}

pub const GOOD: &str = "wins";
pub const BAD: &str = "loses";

impl MarksView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let from = table.arena()?.board().cell_of(table.turn());
        let mut marks = Self { hand: HandView::of(table), ..Self::default() };
        let insight = table.insight().filter(|_| table.takes_steps());
        if let Some((why, moves)) = table.acted_line() {
            marks.trace(why, moves);
        } else if let Some(mistake) = table.studied() {
            marks.judge(from, mistake.played, "bad", BAD);
            marks.judge(from, mistake.better, "good", GOOD);
        } else if let Some(insight) = insight.filter(|_| table.is_coached) {
            marks.advise(table, insight, screen.words);
        } else if let Some(insight) = insight.filter(|_| table.hint == Hint::Move) {
            marks.judge(from, insight.advice.best()?.0, "good", GOOD);
        }
        marks.clear_upsets(table.arena()?);
        Some(marks)
    }

    /// A weapon that upsets another, or is upset, shows that damage at the top of its cell.
    fn clear_upsets(&mut self, position: &Position) {
        let Some((winner, loser)) = position.variant().upset() else { return };
        for badge in self.badges.iter_mut().filter(|badge| badge.class == "worth") {
            if position.board().weapon_on(badge.cell).is_some_and(|it| it == winner || it == loser)
            {
                badge.class = "worth low";
            }
        }
    }

    fn judge(&mut self, from: Cell, action: Action, tone: &'static str, art: &'static str) {
        if let Action::Move(to) = action {
            self.arrows.push(ArrowView { from, to, tone });
            self.mark(action, art);
        }
    }

    fn mark(&mut self, action: Action, art: &'static str) {
        if let Action::Move(cell) = action {
            self.badges.push(BadgeView { cell, art, class: "worth" });
        }
    }

    fn advise(&mut self, table: &Table, insight: &Insight, words: &Words) {
        let standouts = insight.advice.standouts();
        standouts.best.into_iter().for_each(|action| self.mark(action, GOOD));
        standouts.costly.into_iter().for_each(|action| self.mark(action, BAD));
        let Some(cell) = table.aimed_walk().map(|walk| walk.destination()) else { return };
        if let Some(why) = insight.why(Action::Move(cell)) {
            self.trace(why, why.line.walks.len());
            // The preview already shows the first move.
            self.arrows.remove(0);
        }
        // A weapon's cell has a figure of its own, and the coach's line gives this one too.
        let is_bare = table.board().is_some_and(|board| board.weapon_on(cell).is_none());
        if let Some(Prospect::Chance(chance)) = insight.advice.prospect_of(Action::Move(cell)) {
            let figure = words.fill(Phrase::Percent, &[&in_a_hundred(chance)]);
            self.figure = is_bare.then_some((cell, figure));
        }
    }

    /// The first `moves` of a line, and its upshot if that is all of them. Of a long one, only the
    /// last two are left on the board.
    fn trace(&mut self, why: &Why, moves: usize) {
        let line = &why.line;
        let befores = [line.start].into_iter().chain(line.positions());
        let played = befores.zip(&line.walks).take(moves);
        let kept = if line.walks.len() > SOON { 2 } else { SOON };
        for (before, walk) in played.skip(moves.saturating_sub(kept)) {
            let from = before.board().cell_of(before.turn());
            self.arrows.push(ArrowView {
                from,
                to: walk.destination(),
                tone: before.turn().code(),
            });
        }
        if moves == line.walks.len() {
            self.badges.push(upshot(why));
        }
    }
}

fn upshot(why: &Why) -> BadgeView {
    let end = why.line.end();
    let at = |player| end.board().cell_of(player);
    let (cell, art) = match why.upshot {
        Upshot::Takes { player, weapon, .. } => (at(player), weapon_art(weapon)),
        Upshot::Sinks { at, .. } => (at, "wave"),
        Upshot::Strikes { player, engagement: Engagement::Contact } => (at(player), "clash"),
        Upshot::Strikes { player, engagement: Engagement::Bell } => (at(player), "bell"),
        Upshot::Stranded { player } => (at(player), "wave"),
        Upshot::Holds { player } => (at(player), "shield"),
    };
    BadgeView { cell, art, class: "upshot" }
}

impl HandView {
    fn of(table: &Table) -> Option<Self> {
        let (cell, board) = (table.pointed_goal()?, table.board()?);
        let below = cell.neighbour(Direction::Down);
        Some(Self {
            cell,
            is_from_above: below.is_some_and(|below| board.occupant(below).is_some()),
            taps_again: table.aim.is_armed && table.aim.pointed == Some(cell),
        })
    }
}
