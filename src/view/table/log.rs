//! The game so far, one line for each turn.

use face_a_face::{Entry, Event, Player};

use super::{Fate, face_art, has_coach};
use crate::controller::{Purpose, Table};
use crate::text::{Phrase, Words};
use crate::view::Screen;

/// Lines come and go by the page, so a long game has no more to word and draw than a short one.
const PAGE: usize = 20;
/// As many as a line holds. A longer turn shows its last ones.
const DICE_A_LINE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct LogView {
    /// The newest is last.
    pub lines: Vec<LineView>,
    pub has_earlier: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LineView {
    /// Its place in the whole game.
    pub number: usize,
    pub side: Player,
    pub text: String,
    /// In Pig, the same as a picture.
    pub turn: Option<TurnView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurnView {
    pub dice: Vec<&'static str>,
    /// Their pips, for those who can't see them.
    pub rolls: String,
    pub is_abridged: bool,
    pub fate: &'static str,
    /// Empty until the turn has ended.
    pub change: String,
}

impl LogView {
    /// The page being written, and so many `earlier_pages`.
    pub fn of(screen: &Screen, earlier_pages: usize) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let start = first_step(table);
        let goes_on = |entry: &Entry, _: &Entry| matches!(entry.event, Event::Rolled { .. });
        let turns = table.shown_entries().get(start..)?.chunk_by(goes_on);
        let last_page = turns.clone().count().saturating_sub(1) / PAGE;
        let first = last_page.saturating_sub(earlier_pages) * PAGE;
        let line = |(number, turn): (usize, &[Entry])| {
            let last = turn.last()?;
            // Only the arena floods, and there a turn is one step.
            let text = screen.words.entry(last, table.floods_at(start + number + 1));
            let turn = last.after.dice().map(|_| TurnView::of(screen.words, turn, last.event));
            Some(LineView { number, side: last.player, text, turn })
        };
        let lines = turns.enumerate().skip(first).filter_map(line).collect();
        Some(Self { lines, has_earlier: first > 0 })
    }

    /// It changes whenever the newest line may have left the view: the coach takes the log's room.
    pub fn extent(screen: &Screen) -> Option<(usize, bool)> {
        screen.app.table.as_ref().map(|table| (table.shown, has_coach(table)))
    }
}

impl TurnView {
    fn of(words: &Words, turn: &[Entry], ending: Event) -> Self {
        let faces: Vec<_> = turn.iter().filter_map(|entry| entry.step.face).collect();
        let shown = &faces[faces.len().saturating_sub(DICE_A_LINE)..];
        let pips: Vec<_> = shown.iter().map(|face| face.pips().to_string()).collect();
        let (fate, points) = match ending {
            Event::Held { banked, .. } => (Fate::Banked, banked),
            Event::Busted { lost } => (Fate::Lost, lost),
            _ => (Fate::AtStake, 0),
        };
        Self {
            dice: shown.iter().copied().map(face_art).collect(),
            rolls: words.fill(Phrase::Rolls, &[&pips.join(", ")]),
            is_abridged: shown.len() < faces.len(),
            fate: fate.code(),
            change: fate.change(points),
        }
    }
}

/// Nobody played the moves that lead to a puzzle, and the computer of a retry none of those before it.
fn first_step(table: &Table) -> usize {
    match &table.purpose {
        Purpose::Puzzle(attempt) => attempt.start.entries().len(),
        Purpose::Practice { from, .. } => *from,
        Purpose::Play { .. } | Purpose::Linked | Purpose::Replay => 0,
    }
}
