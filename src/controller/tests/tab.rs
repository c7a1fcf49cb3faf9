//! A controller, with a stand-in for the store that runs its commands when the test says so.

use std::time::Duration;

use face_a_face::arena::Cell;
use face_a_face::work::finish;
use face_a_face::{Action, Advisor, ByPlayer, Player, link};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::Device;
use crate::controller::{
    Command, Controller, Dialog, DialogInput, GuardInput, HistoryInput, HouseholdInput, Input,
    LobbyInput, Press, Route, Spot, Surface, Table, TableInput, TransferInput,
};
use crate::scorebook::{Id, Language, Who};
use crate::text::Words;
use crate::view::Screen;

pub struct Tab {
    pub app: Controller,
    pub device: Device,
    /// Each timer, solver and archive request that has yet to answer, with the time at which it will.
    pub pending: Vec<(Duration, Command)>,
    /// Every command so far.
    pub log: Vec<Command>,
    pub clock: Duration,
    /// How far down the page the last click was. Each lands well away from the one before.
    finger: i32,
}

thread_local!(static ADVISOR: Advisor = Advisor::default());

fn arrival(address: &str, by_press: bool) -> Input {
    let (path, query) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
    Input::Arrive { route: Route::of_path(path), query: query.to_owned(), by_press }
}

impl Tab {
    pub fn new(device: &Device, address: &str) -> Self {
        Self::load(device.for_tab(false), address)
    }

    fn load(device: Device, address: &str) -> Self {
        let app = Controller::new(Box::new(device.clone()));
        let mut tab = Self {
            app,
            device,
            pending: Vec::new(),
            log: Vec::new(),
            clock: Duration::ZERO,
            finger: 0,
        };
        let address = tab.for_the_household(address);
        tab.send(arrival(&address, false));
        tab
    }

    /// On a device of its own.
    pub fn open(address: &str) -> Self {
        Device::new(0).open(address)
    }

    /// Whatever was pending never answers.
    pub fn reload(&mut self) {
        *self = Self::load(self.device.for_tab(true), self.app.route.path());
        self.rest();
    }

    /// What the browser tells a tab when another has saved a record or written to the history.
    pub fn hear_other_tabs(&mut self) {
        self.send(Input::Refresh);
        self.send(HistoryInput::Changed);
        self.rest();
    }

    pub fn send(&mut self, input: impl Into<Input>) {
        let input = input.into();
        let shown = |app: &Controller| {
            let table = app.table.as_ref();
            table.map(|table| (table.shown, table.activity, table.aim, table.fights_it_out))
        };
        let (is_unseen, before) = (self.app.is_unseen(&input), shown(&self.app));
        let commands = self.app.update(input);
        let is_quiet = commands.iter().all(|command| matches!(command, Command::Guard(..)));
        assert!(!is_unseen || (is_quiet && shown(&self.app) == before));
        for command in commands {
            self.log.push(command.clone());
            match command {
                Command::Wait(delay, _) | Command::Guard(delay, _) => {
                    self.pending.push((self.clock + delay, command))
                }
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
            Command::Wait(_, ticket) => self.send(TableInput::Timer(ticket)),
            Command::Guard(_, ticket) => self.send(GuardInput::Lapsed(ticket)),
            Command::Solve(job) if self.app.wants(&job) => {
                let mut rng = SmallRng::seed_from_u64(self.log.len() as u64);
                self.send(Input::Solved(
                    ADVISOR.with(|advisor| finish(job.run(advisor, &mut rng))),
                ));
            }
            Command::Archive(request) => {
                let reply = self.device.state().archive.answer(&request);
                self.send(Input::Archived(request, Box::new(reply)));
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

    /// A whole click, somewhere new, with no wait after it.
    pub fn click(&mut self, input: impl Into<Input>) {
        self.move_finger();
        self.click_same_spot(input);
    }

    pub const fn move_finger(&mut self) {
        self.finger += 100;
    }

    /// The second half of a double tap, on whatever control is now under the finger.
    pub fn click_same_spot(&mut self, input: impl Into<Input>) {
        let input = input.into();
        let target = match input {
            Input::Table(TableInput::Tap(_)) => Surface::Board,
            Input::Table(TableInput::Play(_) | TableInput::FightItOut)
            | Input::Lobby(LobbyInput::Rematch(_)) => Surface::Elsewhere,
            Input::Table(TableInput::Undo) => Surface::Undo,
            _ => Surface::Tool,
        };
        let spot = Spot::Point(0, self.finger);
        self.send(GuardInput::Began(Press { spot, target, by_touch: false }));
        if !self.app.guard.is_echo() {
            self.send(GuardInput::Clicked);
            self.send(input);
        }
        self.send(GuardInput::Ended);
    }

    /// Clicks each in turn, waiting for its result.
    pub fn press(&mut self, inputs: impl IntoIterator<Item = impl Into<Input>>) {
        for input in inputs {
            self.click(input);
            self.rest();
        }
    }

    pub fn play(&mut self, action: Action) {
        self.press([TableInput::Play(action)]);
    }

    pub fn walk(&mut self, cells: &str) {
        self.press(cells.split('-').map(|cell| TableInput::Tap(Cell::parse(cell).unwrap())));
    }

    /// Follows one of the app's own links.
    pub fn follow(&mut self, address: &str) {
        let address = self.for_the_household(address);
        self.click(arrival(&address, true));
    }

    /// Tests set a game up with a link, whose steps would seat visitors. So one with no names is given
    /// those of whoever played last. End it with `#` to leave it as it is.
    fn for_the_household(&mut self, address: &str) -> String {
        let is_game = Route::of_path(address.split('?').next().unwrap()).game().is_some();
        if !is_game
            || !address.contains("moves=")
            || address.contains('#')
            || address.contains("player")
        {
            return address.to_owned();
        }
        self.send(Input::Refresh);
        let roster = &self.app.shelf.roster;
        let sides = match address.contains("vs=") {
            true => ByPlayer::from_fn(|_| Who::Person(roster.alone())),
            false => roster.seat(None),
        };
        let names = ByPlayer(sides.0.map(|who| self.words().name_in_link(&who)));
        format!("{address}#{}", link::write_fragment(&names, None))
    }

    /// Likewise, agreeing to replace any game under way.
    pub fn visit(&mut self, address: &str) {
        self.follow(address);
        self.press([DialogInput::Confirm]);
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

    /// What a panel shows, in English.
    pub fn view<V>(&self, of: impl FnOnce(&Screen) -> V) -> V {
        self.view_in(Language::English, of)
    }

    pub fn view_in<V>(&self, language: Language, of: impl FnOnce(&Screen) -> V) -> V {
        let sides = self.app.table.as_ref().map(|table| &table.sides);
        of(&Screen::new(&self.app, &Words::new(language, &self.app.shelf.roster, sides)))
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
        self.send(HouseholdInput::Type(self.person(place), name.to_owned()));
    }

    /// Gives these names to the people, from the first, and adds as many as it takes.
    pub fn name_people(&mut self, names: &[&str]) {
        for (place, name) in names.iter().enumerate() {
            if place == self.people().len() {
                self.send(HouseholdInput::Add);
            }
            self.rename(place, name);
        }
    }

    /// The id of the person who is here under that name.
    pub fn id_of(&self, name: &str) -> Id {
        self.person(self.people().iter().position(|person| person == name).expect(name))
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.app.dialogs.top()
    }

    /// The text of a backup.
    pub fn export(&mut self) -> String {
        self.press([TransferInput::Export { by_sheet: false }]);
        let text = |command: &Command| {
            if let Command::Offer { text, .. } = command { Some(text.clone()) } else { None }
        };
        self.log.iter().rev().find_map(text).unwrap()
    }

    /// Goes to History and picks a file, as far as the dialog or the refusal.
    pub fn open_backup(&mut self, text: &str) {
        self.follow("history");
        self.press([TransferInput::Open(Ok(text.to_owned()))]);
    }

    pub fn import(&mut self, text: &str) {
        self.open_backup(text);
        self.press([DialogInput::Confirm]);
    }

    /// Plays a game of Pig that `winner` wins with the last step.
    pub fn win(&mut self, winner: Player, rest: &str) {
        self.visit(&format!("{}&first={}&{rest}", super::ABOUT_TO_WIN, winner.code()));
        self.play(Action::Hold);
    }
}
