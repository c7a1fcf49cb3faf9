//! The one guard against double taps, for every control of every page.
//!
//! For a moment after a click, a second press on the same spot is an echo of the first, and does
//! nothing, whatever has come to be there. A press anywhere else is meant, however soon it comes.

use std::time::Duration;

use super::{Command, Context, Table, TableInput, Ticket};

/// Longer than a double tap, and shorter than a decision.
pub(super) const DOUBLE_TAP: Duration = Duration::from_millis(330);
/// How far a finger strays between the two halves of one, in CSS pixels.
const STRAY: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Point(i32, i32),
    /// Enter or Space, on whatever has the focus.
    Focus,
    /// Any other key. It clicks nothing.
    Key,
}

impl Spot {
    const fn is_near(self, other: Self) -> bool {
        match (self, other) {
            (Self::Point(x, y), Self::Point(other_x, other_y)) => {
                x.abs_diff(other_x) <= STRAY && y.abs_diff(other_y) <= STRAY
            }
            (Self::Focus, Self::Focus) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Board,
    /// A dialog, or a control that plays no step.
    Tool,
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub spot: Spot,
    pub target: Surface,
    pub by_touch: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum GuardInput {
    /// A finger, a mouse button or a key has gone down, anywhere.
    Began(Press),
    /// It has clicked something that isn't meant to be pressed again at once.
    Clicked,
    /// It is up again, and whatever click it made has been handled.
    Ended,
    Lapsed(Ticket),
}

#[derive(Default)]
pub struct Guard {
    press: Option<Press>,
    guarded: Option<(Spot, Ticket)>,
    is_echo: bool,
    /// The press began while the table was busy, so it was meant for something else.
    is_early: bool,
}

impl Guard {
    pub const fn is_up(&self) -> bool {
        self.guarded.is_some()
    }

    /// Whether the click of the press under way must be thrown away.
    pub const fn is_echo(&self) -> bool {
        self.is_echo
    }

    /// Whether the press under way may play a step. It is asked once for each.
    pub(super) fn lets_step_through(&mut self) -> bool {
        !std::mem::take(&mut self.is_early)
    }

    pub(super) fn update(&mut self, input: GuardInput, table: Option<&Table>, cx: &mut Context) {
        match input {
            GuardInput::Began(press) => {
                self.press = Some(press);
                self.guarded = self.guarded.filter(|(spot, _)| spot.is_near(press.spot));
                self.is_echo = self.is_up();
                self.is_early = self.is_echo || table.is_some_and(Table::is_busy);
                if !self.is_echo {
                    cx.tell(TableInput::Pressed(press));
                }
            }
            GuardInput::Clicked => {
                if let Some(press) = self.press.take().filter(|press| press.spot != Spot::Key) {
                    let ticket = cx.ticket();
                    self.guarded = Some((press.spot, ticket));
                    cx.command(Command::Guard(DOUBLE_TAP, ticket));
                }
            }
            GuardInput::Ended => *self = Self { guarded: self.guarded, ..Self::default() },
            GuardInput::Lapsed(ticket) => self.guarded = self.guarded.filter(|it| it.1 != ticket),
        }
    }
}
