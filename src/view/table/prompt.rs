//! What to do next, said to whoever must do it.

use face_a_face::{Outcome, Player};

use super::{has_result, sentence};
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
        Some(Self {
            side: winner.unwrap_or(table.turn()),
            prompt: sentence(words, prompt),
            detail: sentence(words, words.detail(table)),
        })
    }

    pub const fn is_silent(&self) -> bool {
        self.prompt.is_empty() && self.detail.is_empty()
    }
}
