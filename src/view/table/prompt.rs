//! What to do next, said to whoever must do it.

use face_a_face::{Ending, Event, Outcome, Player};

use super::{facing, has_result, sentence};
use crate::controller::{Attempt, Table};
use crate::text::{Phrase, Words};
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct PromptView {
    /// Whose panel it goes with.
    pub side: Player,
    /// Empty once the winner's card says it.
    pub prompt: String,
    pub detail: String,
}

impl PromptView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (table, words) = (screen.app.table.as_ref()?, screen.words);
        let winner = table.position().outcome().and_then(Outcome::winner);
        let prompt = if has_result(table) { String::new() } else { words.prompt(table) };
        let detail = match words.detail(table) {
            detail if detail.is_empty() && has_result(table) => summary(words, table),
            detail => detail,
        };
        // A puzzle's verdict is for its solver, whoever is to move.
        let reader = table.attempt().map(Attempt::solver).or(facing(screen, table));
        Some(Self {
            side: reader.or(winner).unwrap_or(table.turn()),
            prompt: sentence(words, prompt),
            detail: sentence(words, detail),
        })
    }

    pub const fn is_silent(&self) -> bool {
        self.prompt.is_empty() && self.detail.is_empty()
    }
}

/// How long it took to win.
fn summary(words: &Words, table: &Table) -> String {
    let (entries, winner) = (table.game.entries().iter(), table.turn());
    match table.game.ending() {
        Some(Ending::TargetReached) => {
            let ends_turn = |event| matches!(event, Event::Held { .. } | Event::Busted { .. });
            let turns = entries.filter(|it| it.player == winner && ends_turn(it.event)).count();
            words.fill(Phrase::FilledBank, &[words.name(winner), &turns])
        }
        Some(Ending::Knockout) => {
            let attacks = entries.filter(|it| matches!(it.event, Event::Struck(_))).count();
            words.fill(Phrase::FightLasted, &[&attacks])
        }
        _ => String::new(),
    }
}
