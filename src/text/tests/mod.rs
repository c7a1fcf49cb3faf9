//! The words, read as a player would.

mod coach_truths;
mod examples;
mod phrasing;
mod random_games;
mod review_truths;
mod rivals;
mod table_truths;
mod truths;

use face_a_face::Action;
use face_a_face::arena::Cell;

use crate::controller::tests::Tab;
use crate::controller::{DialogInput, TableInput};

fn switch_coach_on(tab: &mut Tab) {
    tab.send(TableInput::ToggleCoach);
}

fn open_review_at(tab: &mut Tab, steps: usize) {
    tab.press([TableInput::ShowStep(steps)]);
}

fn study(tab: &mut Tab, index: usize) {
    tab.press([TableInput::Study(index)]);
}

fn confirm(tab: &mut Tab) {
    tab.press([DialogInput::Confirm]);
}

// These don't wait for the result, so that the words can be read while it is shown.

fn point_at(tab: &mut Tab, cell: Option<Cell>) {
    tab.send(TableInput::Point(cell));
}

fn choose(tab: &mut Tab, action: Action) {
    tab.click(if let Action::Move(cell) = action {
        TableInput::Tap(cell)
    } else {
        TableInput::Play(action)
    });
}

fn fight_it_out(tab: &mut Tab) {
    tab.click(TableInput::FightItOut);
}
