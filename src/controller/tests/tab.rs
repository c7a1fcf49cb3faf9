//! A controller, with a stand-in for the store that runs its commands when the test says so.

use std::time::Duration;

use face_a_face::arena::Cell;
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, Language, Player, link};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::Device;
use crate::controller::{Command, Controller, Input, PeopleChange, Route, Table};
use crate::scorebook::{Id, Who};
use crate::text::Words;

pub struct Tab {
    pub app: Controller,
    pub device: Device,
    /// Each timer, solver and archive request that has yet to answer, with the time at which it will.
    pub pending: Vec<(Duration, Command)>,
    /// Every command so far.
    pub log: Vec<Command>,
    clock: Duration,
}

thread_local!(static ADVISOR: Advisor = Advisor::default());

fn arrival(address: &str, by_press: bool) -> Input {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    Input::Arrive { route: Route::of_path(path), query: query.to_owned(), by_press }
}

impl Tab {
    pub fn new(device: &Device, address: &str) -> Self {
        let app = Controller::new(Box::new(device.clone()));
        let mut tab = Self {
            app,
            device: device.clone(),
            pending: Vec::new(),
            log: Vec::new(),
            clock: Duration::ZERO,
        };
        tab.send(arrival(address, false));
        tab
    }

    /// On a device of its own.
    pub fn open(address: &str) -> Self {
        Device::new(0).open(address)
    }

    pub fn send(&mut self, input: Input) {
        let shown = |app: &Controller| {
            let table = app.table.as_ref();
            table.map(|table| (table.shown, table.activity, table.aim, table.fights_it_out))
        };
        let (is_unseen, before) = (self.app.is_unseen(&input), shown(&self.app));
        let commands = self.app.update(input);
        assert!(!is_unseen || (commands.is_empty() && shown(&self.app) == before));
        for command in commands {
            self.log.push(command.clone());
            match command {
                Command::Wait(delay, _) => self.pending.push((self.clock + delay, command)),
                Command::Solve(_) | Command::Archive(_) => self.pending.push((self.clock, command)),
                Command::Go(route, query) => {
                    self.send(Input::Arrive { route, query, by_press: true })
                }
                _ => {}
            }
        }
    }

    /// Gives the answer to one pending command, early or late.
    pub fn answer(&mut self, index: usize) {
        match self.pending.remove(index).1 {
            Command::Wait(_, ticket) => self.send(Input::Timer(ticket)),
            Command::Solve(job) if self.app.wants(&job) => {
                let mut rng = SmallRng::seed_from_u64(self.log.len() as u64);
                self.send(Input::Solved(
                    ADVISOR.with(|advisor| finish(job.run(advisor, &mut rng))),
                ));
            }
            Command::Archive(request) => {
                self.send(Input::Archived(request.clone(), self.device.answer(&request)))
            }
            _ => {}
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.clock + Duration::from_millis(milliseconds);
        while let Some(next) = (0..self.pending.len())
            .min_by_key(|&index| self.pending[index].0)
            .filter(|&next| self.pending[next].0 <= end)
        {
            self.clock = self.pending[next].0;
            self.answer(next);
        }
        self.clock = end;
    }

    pub fn rest(&mut self) {
        self.wait(1_000_000);
    }

    /// A whole click, with no wait after it.
    pub fn click(&mut self, input: Input) {
        self.send(Input::PressBegan { by_touch: false, on_board: matches!(input, Input::Tap(_)) });
        self.send(input);
        self.send(Input::PressEnded);
    }

    /// Clicks each in turn, waiting for its result.
    pub fn press(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.click(input);
            self.rest();
        }
    }

    pub fn play(&mut self, action: Action) {
        self.press([Input::Play(action)]);
    }

    pub fn walk(&mut self, cells: &str) {
        self.press(cells.split('-').map(|cell| Input::Tap(Cell::parse(cell).unwrap())));
    }

    /// Follows one of the app's own links.
    pub fn follow(&mut self, address: &str) {
        self.click(arrival(address, true));
    }

    /// Likewise, agreeing to replace any game under way.
    pub fn visit(&mut self, address: &str) {
        self.follow(address);
        self.press([Input::Confirm]);
    }

    pub fn table(&self) -> &Table {
        self.app.table.as_ref().expect("a table")
    }

    /// The steps played, as a link writes them.
    pub fn moves(&self) -> String {
        link::write(&self.table().game)
            .split_once("moves=")
            .map_or("", |(_, moves)| moves)
            .to_owned()
    }

    pub fn words(&self) -> Words {
        Words::new(
            Language::English,
            &self.app.shelf.roster,
            self.app.table.as_ref().map(|table| &table.sides),
        )
    }

    pub fn names(&self) -> [String; 2] {
        Player::BOTH.map(|player| self.words().name(player).clone())
    }

    pub fn notices(&self) -> String {
        self.app
            .notices
            .shown
            .iter()
            .map(|notice| self.words().notice(notice))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn series(&self) -> [u32; 2] {
        self.app.series_shown().unwrap_or_default().0
    }

    pub fn person(&self, place: usize) -> Id {
        self.app.shelf.roster.present().nth(place).unwrap().id
    }

    pub fn people(&self) -> Vec<String> {
        self.app
            .shelf
            .roster
            .present()
            .map(|person| self.words().who_briefly(&Who::Person(person.id)))
            .collect()
    }

    pub fn rename(&mut self, place: usize, name: &str) {
        self.send(Input::People(PeopleChange::Rename(self.person(place), name.to_owned())));
    }

    /// Plays a game of Pig that `winner` wins with the last step.
    pub fn win(&mut self, winner: Player, rest: &str) {
        self.visit(&format!("{}&first={}&{rest}", super::ABOUT_TO_WIN, winner.code()));
        self.play(Action::Hold);
    }
}
