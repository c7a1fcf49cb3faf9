//! What the app does, with no browser in it: an [`Input`] goes in, and [`Command`]s come out.
//!
//! Each part has its own state, its own inputs and its own `update`. It is lent the others only to
//! read, so it changes one by sending it an input. The controller only routes them.
//!
//! The clock, the dice and storage come through a [`World`]. Timers, solvers and the history answer
//! later, as inputs of their own. So a native test can play two tabs, a double tap or a full disk.

mod command;
mod context;
mod cup;
mod dialogs;
mod games;
mod guard;
mod history;
mod household;
mod input;
mod jobs;
mod lobby;
mod notices;
mod opening;
mod outlook;
mod puzzles;
mod shelf;
mod studies;
mod table;
#[cfg(test)]
pub mod tests;
mod transfer;
mod world;

pub use command::{Announcement, Command, Cue, Focus};
pub use context::Ticket;
use context::{Context, Effects};
pub use cup::{CupInput, CupState, EntryForm, Tournament};
pub use dialogs::{Dialog, DialogInput, Dialogs};
pub use guard::{Guard, GuardInput, Press, Spot, Surface};
pub use history::{History, HistoryInput};
pub use household::{Household, HouseholdInput};
use input::Access;
pub use input::{Input, Preference, Switch};
use jobs::Answer;
pub use jobs::{Insight, Job};
use lobby::Lobby;
pub use lobby::{Choice, Draft, HeadStart, LobbyInput, Offer};
pub use notices::{Notice, Notices};
pub use opening::Opening;
pub use puzzles::{Attempt, PuzzleError, PuzzleInput, PuzzleState, Puzzles, Reward};
pub use shelf::{Aside, Shelf};
pub use studies::{Studies, StudyInput};
use table::Ruling;
pub use table::{Activity, Aim, Hint, Purpose, Remark, Table, TableInput};
pub use transfer::{Preview, Transfer, TransferInput, TransferStage};
pub use world::{NotSaved, World};

pub use crate::route::Route;
use crate::scorebook::Id;

/// What the parts depend on, outside themselves. Each is refreshed whenever this changes.
#[derive(PartialEq)]
struct Circumstances {
    route: Route,
    is_covered: bool,
    shelf_revision: u64,
    history_revision: u64,
    /// The game in play on the table, if there is one.
    game: Option<Id>,
}

pub struct Controller {
    pub route: Route,
    /// What is on show, if the page has a game.
    pub table: Option<Table>,
    pub dialogs: Dialogs,
    pub puzzles: Puzzles,
    pub studies: Studies,
    pub history: History,
    pub cup: Tournament,
    pub transfer: Transfer,
    pub household: Household,
    pub guard: Guard,
    lobby: Lobby,

    pub shelf: Shelf,
    pub notices: Notices,
    world: Box<dyn World>,
    effects: Effects,
    jobs: Vec<Job>,
    /// As the parts last heard of them.
    circumstances: Option<Circumstances>,
}

/// What every part is lent. A macro, so that the borrow checker sees which fields are left.
macro_rules! context {
    ($controller:ident) => {
        &mut Context {
            route: $controller.route,
            is_covered: $controller.dialogs.top().is_some(),
            world: &*$controller.world,
            shelf: &mut $controller.shelf,
            notices: &mut $controller.notices,
            effects: &mut $controller.effects,
        }
    };
}

impl Controller {
    /// It has read nothing, and has no page, until its first [`Input::Arrive`].
    pub fn new(world: Box<dyn World>) -> Self {
        Self {
            route: Route::Home,
            table: None,
            dialogs: Dialogs::default(),
            puzzles: Puzzles::new(world.today()),
            history: History::default(),
            cup: Tournament::default(),
            studies: Studies::default(),
            transfer: Transfer::default(),
            household: Household::default(),
            guard: Guard::default(),
            lobby: Lobby::new(world.game_before_reload()),
            shelf: Shelf::new(&*world),
            notices: Notices::default(),
            world,
            effects: Effects::default(),
            jobs: Vec::new(),
            circumstances: None,
        }
    }

    /// Whether `input` may write to storage, and so must wait for its turn among the tabs.
    pub fn may_write(&self, input: &Input) -> bool {
        match input.access() {
            Access::Looks => false,
            Access::MovesOn => self.table.as_ref().is_some_and(Table::may_write_unasked),
            Access::Writes | Access::Corrects | Access::Plays => true,
        }
    }

    pub fn update(&mut self, input: Input) -> Vec<Command> {
        let (may_write, had_dialog) = (self.may_write(&input), self.dialogs.top().is_some());
        let as_seen = self.table.as_ref().map(Table::ticket);
        if may_write {
            // A stale tab must never overwrite newer moves.
            self.shelf.catch_up(&*self.world, &mut self.notices);
            self.run();
        }
        // A step was meant for the game that its player saw, not for one played on in another tab.
        let is_as_seen = self.table.as_ref().map(Table::ticket) == as_seen && !had_dialog;
        let is_meant = match input.access() {
            Access::Plays => self.guard.lets_step_through() && is_as_seen,
            Access::Corrects => !self.guard.is_echo() && is_as_seen,
            Access::Looks | Access::MovesOn | Access::Writes => true,
        };
        if is_meant {
            self.effects.inputs.push_back(input);
            self.run();
        }
        if self.dialogs.top().is_none() {
            self.effects.inputs.extend(had_dialog.then_some(TableInput::Uncovered.into()));
            self.effects.inputs.extend(may_write.then_some(TableInput::PlayIfDue.into()));
            self.run();
        }
        #[cfg(test)]
        assert!(may_write || !self.shelf.has_changed(), "a change without the lock");
        self.shelf.save(&*self.world, &mut self.notices);
        self.start_jobs();
        std::mem::take(&mut self.effects.commands)
    }

    /// Hands each waiting input to its part, until none is left and nothing has changed under them.
    fn run(&mut self) {
        loop {
            while let Some(input) = self.effects.inputs.pop_front() {
                self.route_input(input);
            }
            let now = Some(Circumstances {
                route: self.route,
                is_covered: self.dialogs.top().is_some(),
                shelf_revision: self.shelf.revision(),
                history_revision: self.history.revision(),
                game: self.table.as_ref().and_then(Table::game_id),
            });
            if now == self.circumstances {
                return;
            }
            self.circumstances = now;
            self.effects.inputs.extend([
                HistoryInput::Refresh.into(),
                TableInput::Refresh.into(),
                CupInput::Refresh.into(),
                PuzzleInput::Refresh.into(),
                StudyInput::Refresh.into(),
            ]);
        }
    }

    fn route_input(&mut self, input: Input) {
        let (cx, table) = (context!(self), self.table.as_ref());
        match input {
            Input::Arrive { route, query, by_press } => self.arrive(route, &query, by_press),
            Input::Back if self.dialogs.top().is_some() => cx.tell(DialogInput::Close),
            Input::Back => cx.tell(TableInput::Leave),
            Input::Refresh => cx.tell(PuzzleInput::ReadCalendar),
            Input::UpdateReady => cx.notices.set(Notice::UpdateReady, true),
            Input::Dismiss(notice) => notices::dismiss(&notice, cx),
            Input::Set(preference) => preference.apply(cx.shelf.settings.change()),
            Input::DownloadAside(aside) => aside.download(cx),
            Input::DiscardAside(aside) => cx.shelf.discard(aside, cx.world, cx.notices),

            Input::Solved(Answer::Table(answer)) => cx.tell(TableInput::Solved(answer)),
            Input::Solved(Answer::Map(variant, map)) => cx.tell(LobbyInput::MapFound(variant, map)),
            Input::Solved(Answer::PlayedOut(saved)) => cx.tell(CupInput::PlayedOut(saved)),
            Input::Solved(Answer::Studied(game)) => cx.tell(StudyInput::Done(game)),
            Input::Solved(Answer::Backup(backup)) => cx.tell(TransferInput::Read(backup)),
            Input::Archived(request, reply) => self.history.hear(request.ask, *reply, cx),
            Input::Guard(input) => self.guard.update(input, table, cx),
            Input::Table(input) => table::update(&mut self.table, input, cx),
            Input::Lobby(input) => self.lobby.update(input, table, cx),
            Input::Dialog(input) => self.dialogs.update(input, cx),
            Input::Puzzle(input) => self.puzzles.update(input, table, &self.studies, cx),
            Input::Study(input) => self.studies.update(input, &self.history, cx),
            Input::History(input) => self.history.update(input, cx),
            Input::Cup(input) => self.cup.update(input, &self.history, table, cx),
            Input::Transfer(input) => self.transfer.update(input, cx),
            Input::Household(input) => self.household.update(input, &self.history, cx),
        }
    }

    fn arrive(&mut self, route: Route, query: &str, by_press: bool) {
        // With the table go its animation and its computer.
        (self.route, self.table, self.dialogs) = (route, None, Dialogs::default());
        let cx = context!(self);
        cx.notices.clear(&|notice| notice.is_about_the_address() || notice.is_about_a_file());
        self.transfer.update(TransferInput::Abandon, cx);
        self.puzzles.update(PuzzleInput::ReadCalendar, None, &self.studies, cx);
        self.lobby.arrive(query, cx);
        match route {
            Route::Puzzles | Route::Journey => self.puzzles.arrive(query, cx),
            Route::History => self.history.arrive(query, cx),
            Route::Home | Route::Dice | Route::Arena | Route::Cup | Route::NotFound => {}
        }
        if by_press {
            cx.command(Command::Focus(Focus::SendHome));
        }
    }

    /// What is wanted follows from the state, so nothing needs cancelling.
    fn start_jobs(&mut self) {
        let table = self.table.as_ref();
        let mut wanted: Vec<Job> = table.into_iter().flat_map(Table::jobs).flatten().collect();
        wanted.extend(self.cup.job());
        wanted.extend(self.lobby.job(table));
        wanted.extend(self.transfer.job());
        if wanted.is_empty() && self.is_at_leisure() {
            wanted.extend(self.studies.job());
        }
        let new = wanted.iter().filter(|job| !self.jobs.contains(job));
        self.effects.commands.extend(new.cloned().map(Command::Solve));
        self.jobs = wanted;
    }

    /// Whether the job's answer would still be of use.
    pub fn wants(&self, job: &Job) -> bool {
        self.jobs.contains(job)
    }
}
