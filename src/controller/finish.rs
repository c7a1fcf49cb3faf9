//! The end of a game: the series, the history, and what to play next.

use face_a_face::arena::Variant;
use face_a_face::{ByPlayer, Level, Outcome, Player};

use super::{Command, Controller, Cue, Notice, Purpose, Table};
use crate::scorebook::{PastGame, Tip};

/// Wins or losses in a row after which the opponent no longer suits.
const TELLING_RUN: u32 = 3;
/// Games after which losing the history would hurt.
const WORTH_A_WARNING: u32 = 5;

/// A change to propose in New game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Rules(Variant),
    Harder(Level),
    Easier(Level),
    HeadStart(Player),
}

impl Controller {
    /// Called once, with the step that ends a game. Opening a finished game never comes here.
    pub(super) fn record_result(&mut self) {
        let Some(Table { purpose: Purpose::Play, game, sides, .. }) = &self.table else { return };
        let Some(saved) = self.shelf.game(game.kind()) else { return };
        let id = saved.id.unwrap_or_else(|| self.world.new_id());
        let Some(past) = PastGame::of(id, self.world.now(), game, sides.clone(), saved.linked)
        else {
            return;
        };
        if let Some(winner) = past.winner() {
            self.shelf.series.change().count(id, game.kind(), sides, winner);
        }
        self.shelf.outbox.change().games.push(past);
        let progress = self.shelf.progress.change();
        progress.games_finished = progress.games_finished.saturating_add(1);
        progress.learn(Tip::of_game(game.kind()));
        if !std::mem::replace(&mut progress.asked_to_persist, true) {
            // Firefox asks the player, who has just finished a game that they would want kept.
            self.command(Command::Persist);
        }
        self.send_outbox();
    }

    /// As the winner's card arrives.
    pub(super) fn celebrate(&mut self, outcome: Outcome) {
        if outcome.winner().is_some() {
            self.sound(Cue::Win);
        }
        let progress = &self.shelf.progress;
        if progress.games_finished >= WORTH_A_WARNING
            && !progress.warned_of_risk
            && self.world.may_lose_storage()
        {
            self.shelf.progress.change().warned_of_risk = true;
            self.notices.show(Notice::AtRisk);
        }
    }

    /// The series of the two at the table, if there is one. A win counts once it has been seen.
    pub fn series_shown(&self) -> Option<ByPlayer<u32>> {
        let table = self.table.as_ref().filter(|table| table.is_in_play())?;
        let mut wins = self.shelf.series.wins(table.game.kind(), &table.sides);
        let unseen = table.game.position().outcome().filter(|_| table.outcome().is_none());
        if let Some(winner) = unseen.and_then(Outcome::winner) {
            wins[winner] = wins[winner].saturating_sub(1);
        }
        (wins != ByPlayer::default()).then_some(wins)
    }

    /// After a run of wins or of losses against the computer.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let table = self.table.as_ref().filter(|table| table.is_in_play())?;
        let (options, winner) = (table.game.options(), table.outcome()?.winner()?);
        let computer = options.seating.computer?;
        if self.shelf.series.run(table.game.kind(), &table.sides, winner) < TELLING_RUN {
            return None;
        }
        let (rank, person) = (computer.level as usize, computer.seat.other());
        if winner == person {
            return Level::ALL.get(rank + 1).copied().map(Suggestion::Harder);
        }
        let can_lead = options.mode.longest_head_start() > 0 && options.head_start[person] == 0;
        let easier = rank.checked_sub(1).map(|rank| Suggestion::Easier(Level::ALL[rank]));
        if can_lead { Some(Suggestion::HeadStart(person)) } else { easier }
    }
}
