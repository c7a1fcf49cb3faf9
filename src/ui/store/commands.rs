//! Carries out the controller's commands.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use face_a_face::Advisor;
use leptos::prelude::*;

use super::GameStore;
use crate::controller::{
    Announcement, Command, Focus, GuardInput, HistoryInput, Input, Job, TableInput, World,
};
use crate::scorebook::archive::Request;
use crate::ui::browser::world::Browser;
use crate::ui::browser::{address, archive, files, focus, loader, page, slices, sound};

thread_local! {
    static ADVISOR: Rc<Advisor> = Rc::default();
    /// The first is being answered.
    static REQUESTS: RefCell<VecDeque<Request>> = RefCell::default();
}

impl GameStore {
    pub(super) fn obey(self, command: Command) {
        match command {
            Command::Wait(delay, ticket) => {
                page::later(delay, move || self.send(TableInput::Timer(ticket)))
            }
            Command::Guard(delay, ticket) => {
                page::later(delay, move || self.send(GuardInput::Lapsed(ticket)))
            }
            Command::Solve(job) => self.solve(job),
            Command::Archive(request) => self.ask_archive(request),
            Command::Go(route, query) => address::go(route, &query),
            Command::SetQuery(query) => address::set_query(query),
            Command::Sound(cue) => sound::play(cue),
            Command::Announce(announcement) => self.announce(announcement),
            Command::Focus(Focus::Rescue) => focus::rescue(),
            Command::Focus(Focus::SendHome) => focus::send_home(),
            Command::Focus(Focus::NameOf(id)) => page::after_redraw(move || {
                focus::move_to(&format!("#name-{}", id.0));
            }),
            Command::Offer { name, text, by_sheet: false } => files::download(&name, &text),
            Command::Offer { name, text, by_sheet: true } => {
                page::spawn(async move { files::send(&name, &text).await })
            }
            Command::Persist => loader::persist(),
        }
    }

    fn solve(self, job: Job) {
        let (advisor, wanted) = (ADVISOR.with(Rc::clone), job.clone());
        let work = async move {
            self.send(Input::Solved(job.run(&advisor, &mut *Browser.entropy()).await))
        };
        slices::run(work, move || self.model.read_value().wants(&wanted));
    }

    fn ask_archive(self, request: Request) {
        let is_idle = REQUESTS.with_borrow(VecDeque::is_empty);
        REQUESTS.with_borrow_mut(|requests| requests.push_back(request));
        if is_idle {
            self.ask_next();
        }
    }

    fn ask_next(self) {
        let Some(request) = REQUESTS.with_borrow(|requests| requests.front().cloned()) else {
            return;
        };
        let asked = request.clone();
        let reply = move |answer| {
            self.send(Input::Archived(asked, Box::new(answer)));
            REQUESTS.with_borrow_mut(VecDeque::pop_front);
            self.ask_next();
        };
        archive::ask(request, reply, move || self.send(HistoryInput::Changed));
    }

    pub fn announce(self, announcement: Announcement) {
        let message = self.model.read_value().announcement(announcement);
        let Some(mut message) = message else { return };
        // A live region stays silent unless its text changes.
        if *self.announcement.read_untracked() == message {
            message.push('\u{a0}');
        }
        self.announcement.set(message);
    }
}
