//! What a part is lent while it handles an input.

use std::collections::VecDeque;

use super::{Command, Cue, Input, Notice, Notices, Route, Shelf, World};
use crate::scorebook::archive::{Ask, Request};

/// Names what a timer or a solver was started for, so that a late answer can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

#[derive(Default)]
pub(super) struct Effects {
    /// For the browser.
    pub commands: Vec<Command>,
    /// For the parts, before this update ends.
    pub inputs: VecDeque<Input>,
    last_ticket: Ticket,
}

pub(super) struct Context<'a> {
    pub route: Route,
    /// A dialog is open.
    pub is_covered: bool,
    pub world: &'a dyn World,
    pub shelf: &'a mut Shelf,
    pub notices: &'a mut Notices,
    pub effects: &'a mut Effects,
}

impl Context<'_> {
    pub fn command(&mut self, command: Command) {
        self.effects.commands.push(command);
    }

    /// Sends an input to another part.
    pub fn tell(&mut self, input: impl Into<Input>) {
        self.effects.inputs.push_back(input.into());
    }

    /// One that was never given before.
    pub const fn ticket(&mut self) -> Ticket {
        self.effects.last_ticket.0 += 1;
        self.effects.last_ticket
    }

    pub fn go(&mut self, route: Route) {
        self.command(Command::Go(route, String::new()));
    }

    /// The address no longer says what is on the table.
    pub fn drop_link(&mut self) {
        self.notices.clear(&Notice::is_about_the_address);
        self.command(Command::SetQuery(String::new()));
    }

    pub fn sound(&mut self, cue: Cue) {
        if self.shelf.settings.sound {
            self.command(Command::Sound(cue));
        }
    }

    /// The answer also says which games that are waiting or under way here have been kept already.
    pub fn ask_archive(&mut self, ask: Ask) {
        let waiting = self.shelf.outbox.games.iter().map(|game| game.played.id);
        let watched = waiting.chain(self.shelf.under_way().map(|saved| saved.id)).collect();
        let identities = self.shelf.roster.identities().clone();
        self.command(Command::Archive(Request { ask, identities, watched }));
    }
}
