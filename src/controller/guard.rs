//! A press does what the player meant, on every control of every page.
//!
//! Presses that follow each other on one spot are one intent, whatever has come to be there. The
//! second half of a double tap does nothing. Nor does a burst that began while the table was busy,
//! except hurry it. A press anywhere else is meant, however soon it comes.

use std::time::Duration;

use super::{Command, Context, Table, TableInput, Ticket};

/// Longer than a double tap, and shorter than a decision.
pub(super) const DOUBLE_TAP: Duration = Duration::from_millis(330);
/// The pause that ends a burst.
const BURST_PAUSE: Duration = Duration::from_millis(600);
/// How far a finger strays from one tap to the next, in CSS pixels.
const STRAY: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Point(i32, i32),
    /// Enter or Space, on whatever has the focus.
    Focus,
    /// A key that may be a shortcut.
    Letter(char),
    /// Any other key. It plays nothing.
    Key,
}

impl Spot {
    fn is_near(self, other: Self) -> bool {
        match (self, other) {
            (Self::Point(x, y), Self::Point(other_x, other_y)) => {
                x.abs_diff(other_x) <= STRAY && y.abs_diff(other_y) <= STRAY
            }
            _ => self == other && self != Self::Key,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Board,
    /// A dialog, or a control that plays no step.
    Tool,
    /// It needn't wait for a person's move to end, but it is no way to hurry the computer's.
    Undo,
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
    /// The last click, while another would be its echo.
    clicked: Option<(Spot, Ticket)>,
    /// The latest press of each burst that has yet to pause.
    bursts: Vec<(Spot, Ticket)>,
    is_echo: bool,
    /// The press began while the table was busy, so it was meant for something else.
    is_early: bool,
}

impl Guard {
    pub const fn is_up(&self) -> bool {
        self.clicked.is_some() || !self.bursts.is_empty()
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
            GuardInput::Began(press) => self.begin(press, table, cx),
            GuardInput::Clicked => {
                let clicks = |press: &Press| matches!(press.spot, Spot::Point(..) | Spot::Focus);
                if let Some(press) = self.press.take().filter(clicks) {
                    self.clicked = Some(watch(press.spot, DOUBLE_TAP, cx));
                }
            }
            GuardInput::Ended => (self.press, self.is_echo, self.is_early) = (None, false, false),
            GuardInput::Lapsed(ticket) => {
                self.clicked = self.clicked.filter(|click| click.1 != ticket);
                self.bursts.retain(|burst| burst.1 != ticket);
            }
        }
    }

    fn begin(&mut self, mut press: Press, table: Option<&Table>, cx: &mut Context) {
        let is_here = |(spot, _): &(Spot, Ticket)| spot.is_near(press.spot);
        self.clicked = self.clicked.filter(is_here);
        let is_in_burst = self.bursts.iter().any(is_here)
            || table.is_some_and(|table| !cx.is_covered && begins_burst(press, table));
        if is_in_burst {
            self.bursts.retain(|burst| !is_here(burst));
            self.bursts.push(watch(press.spot, BURST_PAUSE, cx));
            // Whatever it landed on, it was meant for the table.
            if press.target != Surface::Board {
                press.target = Surface::Elsewhere;
            }
        }
        self.press = Some(press);
        self.is_echo = is_in_burst || self.clicked.is_some();
        self.is_early = self.is_echo || table.is_some_and(Table::is_busy);
        if self.clicked.is_none() {
            cx.tell(TableInput::Pressed(press));
        }
    }
}

fn begins_burst(press: Press, table: &Table) -> bool {
    match (press.spot, press.target) {
        (Spot::Key, _) => false,
        // The focus is wherever it was last left, so it says nothing of what is meant.
        (Spot::Focus, Surface::Tool) | (_, Surface::Undo) => table.plays_on_its_own(),
        (Spot::Point(..), Surface::Tool) => false,
        _ => table.is_handing_over(),
    }
}

fn watch(spot: Spot, lasting: Duration, cx: &mut Context) -> (Spot, Ticket) {
    let ticket = cx.ticket();
    cx.command(Command::Guard(lasting, ticket));
    (spot, ticket)
}
