//! The words, read as a player would.

mod coach_truths;
mod examples;
mod phrasing;
mod random_games;
mod review_truths;
mod table_truths;
mod truths;

use face_a_face::Action;
use face_a_face::arena::Cell;

use crate::controller::tests::Tab;
use crate::controller::{Input, Preference, Switch};

fn switch_coach_on(tab: &mut Tab) {
    tab.press([Input::Set(Preference::Toggle(Switch::Coach))]);
}

fn open_review_at(tab: &mut Tab, steps: usize) {
    tab.press([Input::ShowStep(steps)]);
}

fn study(tab: &mut Tab, index: usize) {
    tab.press([Input::Study(index)]);
}

fn confirm(tab: &mut Tab) {
    tab.press([Input::Confirm]);
}

// These don't wait for the result, so that the words can be read while it is shown.

fn point_at(tab: &mut Tab, cell: Option<Cell>) {
    tab.send(Input::Point(cell));
}

fn choose(tab: &mut Tab, action: Action) {
    tab.click(if let Action::Move(cell) = action { Input::Tap(cell) } else { Input::Play(action) });
}

fn ask_for_hint(tab: &mut Tab) {
    tab.click(Input::Hint);
}

fn fight_it_out(tab: &mut Tab) {
    tab.click(Input::FightItOut);
}
