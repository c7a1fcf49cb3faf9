//! What the app does, with no browser in it: an [`Input`] goes in, and [`Command`]s come out.
//!
//! The clock, the dice and storage come through a [`World`]. Timers, solvers and the history answer
//! later, as inputs of their own. So a native test can play two tabs, a double tap or a full disk.

mod aim;
mod backup;
mod command;
mod dialog;
mod draft;
mod finish;
mod history;
mod input;
mod jobs;
mod lessons;
mod navigation;
mod notices;
mod pace;
mod play;
mod puzzles;
mod review;
mod saving;
mod shelf;
mod slot;
mod starting;
mod table;
#[cfg(test)]
pub mod tests;
mod tips;
mod world;

pub use aim::Aim;
pub use backup::{Import, Replace};
pub use command::{Announcement, Command, Cue, Focus};
pub use dialog::Dialog;
pub use draft::{Choice, Draft};
use face_a_face::arena::{Map, Variant};
pub use finish::Suggestion;
pub use history::{Contents, History, Request, Unavailable};
pub use input::{Input, PeopleChange, Preference, Switch};
pub use jobs::{Insight, Job};
pub use notices::{Notice, Notices};
pub use pace::Ticket;
pub use puzzles::{Attempt, PuzzleError, PuzzleState};
pub use shelf::Shelf;
pub use slot::{Aside, SlotName};
pub use table::{Activity, Hint, Purpose, Remark, Table};
pub use world::{NotSaved, World};

pub use crate::route::Route;
use crate::scorebook::{Day, Id, NameFault};

pub struct Controller {
    pub route: Route,
    /// What is on show, if the page has a game.
    pub table: Option<Table>,
    pub dialog: Option<Dialog>,
    pub notices: Notices,
    pub shelf: Shelf,
    pub history: History,
    pub today: Day,
    /// The names that were refused, until each is typed again.
    pub name_faults: Vec<(Id, NameFault)>,

    world: Box<dyn World>,
    commands: Vec<Command>,
    /// Outdates every timer and computer move under way when it grows.
    ticket: Ticket,
    press: aim::Press,
    jobs: Vec<Job>,
    /// A fair map found while the players looked at the last result.
    spare_map: Option<(Variant, Map)>,
    /// The text of a backup that is being checked.
    reading: Option<std::sync::Arc<str>>,
}

impl Controller {
    /// It has no page until its first [`Input::Arrive`].
    pub fn new(world: Box<dyn World>) -> Self {
        let mut controller = Self {
            route: Route::Home,
            table: None,
            dialog: None,
            notices: Notices::default(),
            shelf: Shelf::new(&*world),
            history: History::default(),
            today: world.today(),
            name_faults: Vec::new(),
            world,
            commands: Vec::new(),
            ticket: Ticket::default(),
            press: aim::Press::default(),
            jobs: Vec::new(),
            spare_map: None,
            reading: None,
        };
        controller.load();
        controller
    }

    /// Whether `input` may write to storage, and so must wait for its turn among the tabs.
    pub fn may_write(&self, input: &Input) -> bool {
        match input {
            Input::Timer(_) | Input::Solved(_) => self.table.as_ref().is_some_and(|table| {
                table.is_thinking() || table.attempt().is_some() || table.game.ending().is_some()
            }),
            other => other.is_a_change(),
        }
    }

    pub fn update(&mut self, input: Input) -> Vec<Command> {
        let had_dialog = self.dialog.is_some();
        let before = self.ticket;
        if self.may_write(&input) || matches!(input, Input::Arrive { .. } | Input::Refresh) {
            self.catch_up();
        }
        // A move was meant for the game that its player saw, not for one played on in another tab.
        if self.ticket == before || !input.is_about_the_position() {
            self.handle(input);
        }
        if had_dialog && self.dialog.is_none() {
            self.name_faults.clear();
            self.resume_after_dialog();
        }
        self.play_if_due();
        self.save();
        self.start_jobs();
        std::mem::take(&mut self.commands)
    }

    fn handle(&mut self, input: Input) {
        match input {
            Input::Arrive { route, query, by_press } => self.arrive(route, &query, by_press),
            Input::Refresh => self.follow_calendar(),
            Input::UpdateReady => self.notices.set(Notice::UpdateReady, true),
            Input::Timer(ticket) => self.on_timer(ticket),
            Input::Solved(answer) => self.on_answer(answer),
            Input::Archived(request, reply) => self.on_archive(request, reply),

            Input::PressBegan { by_touch, on_board } => self.begin_press(by_touch, on_board),
            Input::PressEnded => self.press.is_spoiled = false,
            Input::Point(cell) => self.point(cell),
            Input::Tap(cell) => self.tap(cell),
            Input::Play(action) => self.play(action),
            Input::FightItOut => self.fight_it_out(),
            Input::Undo => self.undo(),
            Input::Hint => self.hint(),
            Input::Rematch => self.rematch(),
            Input::QuickStart { kind, alone } => self.quick_start(kind, alone),

            Input::ShowStep(steps) => self.review_step(steps, false),
            Input::Study(index) => self.review_step(index, true),
            Input::RetryFrom(index) => self.retry_from(index),
            Input::Leave => self.leave(),
            Input::RetryPuzzle => self.retry_puzzle(),

            Input::Open(dialog) => self.open(dialog),
            Input::OpenNewGame(suggestion) => self.open_new_game(suggestion),
            Input::Choose(choice) => self.choose(choice),
            Input::Replace(part, is_on) => self.choose_to_replace(part, is_on),
            Input::Confirm => self.confirm(),
            Input::Cancel { by_press } => self.cancel(by_press),
            Input::Dismiss(notice) => self.dismiss(&notice),

            Input::Set(change) => change.apply(self.shelf.settings.change()),
            Input::People(change) => self.change_people(change),
            Input::DownloadAside(aside) => self.download_aside(aside),
            Input::MoreHistory => self.list_more(),
            Input::Export { by_sheet } => self.ask(Request::Export { by_sheet }),
            Input::Import(file) => self.begin_import(file),
        }
    }

    fn command(&mut self, command: Command) {
        self.commands.push(command);
    }
}
