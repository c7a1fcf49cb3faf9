//! What a table shows, with no screen.

mod arena;
mod pig;
mod seats;

use face_a_face::arena::Cell;
use face_a_face::{Action, Player};

use super::pieces::PiecePose;
use super::*;
use crate::controller::TableInput;
use crate::controller::tests::Tab;

fn open(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.rest();
    tab
}

/// Like a click, for a player who sees each step acted out. It doesn't wait for the result.
fn set_off(tab: &mut Tab, input: TableInput) {
    tab.device.state().reduced_motion = false;
    tab.click(input);
}

/// A view that the page must have.
fn shown<V>(tab: &Tab, of: impl FnOnce(&Screen) -> Option<V>) -> V {
    tab.view(of).expect("on show")
}

fn panels(tab: &Tab) -> [PlayerView; 2] {
    Player::BOTH.map(|seat| shown(tab, |screen| PlayerView::of(screen, seat)))
}

/// Both players' figures under one hook.
fn figures(tab: &Tab, field: &str) -> [u32; 2] {
    panels(tab).map(|panel| panel.figures.iter().find(|it| it.field == field).unwrap().value)
}

fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

fn log(tab: &Tab) -> Vec<String> {
    shown(tab, |screen| LogView::of(screen, 1)).lines.into_iter().map(|line| line.text).collect()
}

fn steps(tab: &Tab) -> [StepView; 2] {
    shown(tab, ActionsView::of).steps.unwrap()
}

fn detail(tab: &Tab) -> String {
    shown(tab, PromptView::of).detail
}
