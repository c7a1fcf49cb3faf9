//! The choices on the sheet that starts a game. Nothing changes until they are confirmed.

use face_a_face::{ByPlayer, GameKind, Level, Mode, Options, Player, Seating};

use super::{HeadStart, LobbyInput, is_crowd};
use crate::controller::{Shelf, Table};
use crate::scorebook::{Id, Sides, Who};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub seats: ByPlayer<Option<Who>>,
    pub mode: Mode,
    pub first: Player,
    head_start: HeadStart,
    /// The seat that the next face takes, if both are taken.
    next_seat: Option<Player>,
    /// It was opened to play the computer, which then keeps its seat.
    is_alone: bool,
    /// What has been chosen here stays, whoever is picked after.
    is_mode_chosen: bool,
    is_level_chosen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Person(Id),
    /// At the level that its opponent usually plays.
    Computer,
    Level(Level),
    Mode(Mode),
    First(Player),
    /// See [`HeadStart::leaning`].
    Lean(i8),
    LeanToward(Player),
}

impl Draft {
    /// With nobody picked.
    pub(super) fn new(kind: GameKind, is_alone: bool) -> Self {
        let mode = Mode::usual(kind);
        Self {
            seats: ByPlayer([None, is_alone.then_some(Who::Computer(Level::Easy))]),
            mode,
            first: Player::One,
            head_start: HeadStart::even(mode),
            next_seat: None,
            is_alone,
            is_mode_chosen: false,
            is_level_chosen: false,
        }
    }

    /// For those rules. A household of two is seated already.
    pub(super) fn for_rules(mode: Mode, shelf: &Shelf) -> Self {
        let mut draft = Self { mode, is_mode_chosen: true, ..Self::new(mode.kind(), false) };
        if !is_crowd(shelf) {
            shelf.roster.seat(None).0.into_iter().for_each(|who| draft.pick(who, shelf));
        }
        draft
    }

    /// Like the game on the table, less anyone who has been removed.
    pub(super) fn after(table: &Table, mode: Option<Mode>, shelf: &Shelf) -> Self {
        let (options, roster) = (table.game.options(), &shelf.roster);
        // Visitors have no face to pick, so the household takes their place.
        let sides = match Who::visitor_among(&table.sides) {
            true => roster.seat(options.seating.computer),
            false => roster.identities().sides(&table.sides),
        };
        let leads = if roster.can_seat(&sides) && !Who::visitor_among(&table.sides) {
            options.head_start
        } else {
            ByPlayer::default()
        };

        Self {
            seats: ByPlayer(sides.0.map(|who| Some(who).filter(|who| roster.is_here(who)))),
            mode: mode.unwrap_or(options.mode),
            head_start: HeadStart::new(options.mode, leads),
            is_mode_chosen: mode.is_some(),

            ..Self::new(options.mode.kind(), false)
        }
    }

    /// Once two are picked.
    pub fn sides(&self) -> Option<Sides> {
        let [one, two] = self.seats.0.clone();
        Some(ByPlayer([one?, two?]))
    }

    pub fn level(&self) -> Option<Level> {
        self.seats.0.iter().flatten().find_map(Who::level)
    }

    pub fn has_head_starts(&self) -> bool {
        self.mode.longest_head_start() > 0
    }

    pub fn head_start(&self) -> HeadStart {
        HeadStart::new(self.mode, self.leads())
    }

    pub fn leads(&self) -> ByPlayer<u8> {
        self.head_start.leads_under(self.mode)
    }

    pub(in crate::controller) fn proposal(&self, shelf: &Shelf) -> Option<LobbyInput> {
        let sides = self.sides().filter(|sides| shelf.roster.can_seat(sides))?;
        let seating = Seating { first: self.first, computer: Who::computer_among(&sides) };
        let mut options = Options::new(self.mode).seated(seating);
        options.head_start = self.leads();
        Some(LobbyInput::Propose { options, sides })
    }

    pub(in crate::controller) fn choose(&mut self, choice: Choice, shelf: &Shelf) {
        match choice {
            Choice::Person(id) => self.pick(Who::Person(id), shelf),
            Choice::Computer => {
                self.pick(Who::Computer(self.level().unwrap_or(Level::Easy)), shelf)
            }
            Choice::Level(level) if !level.plays(self.mode.kind()) => {}
            Choice::Level(level) => {
                self.is_level_chosen = self.set_level(level);
                if let Some(variant) = level.own_variant().filter(|_| self.is_level_chosen) {
                    self.choose(Choice::Mode(Mode::Arena(variant)), shelf);
                }
            }
            // The head start is left as it is, so that passing over rules with none doesn't wipe it.
            Choice::Mode(mode) => (self.mode, self.is_mode_chosen) = (mode, true),
            Choice::First(player) => self.first = player,
            Choice::Lean(steps) => self.head_start = HeadStart::leaning(self.mode, steps),
            Choice::LeanToward(seat) => self.head_start = self.head_start().toward(seat),
        }
    }

    /// Unseats whoever has left the list while the sheet was open.
    pub(in crate::controller) fn follow(&mut self, shelf: &Shelf) {
        for seat in Player::BOTH {
            let who = self.seats[seat].as_ref().map(|who| shelf.roster.identities().who(who));
            let is_alone_there = |who: &Who| self.seats[seat.other()].as_ref() != Some(who);
            self.seats[seat] = who.filter(|who| shelf.roster.is_here(who) && is_alone_there(who));
        }
    }

    fn pick(&mut self, who: Who, shelf: &Shelf) {
        let seat_of = |wanted: Option<&Who>| {
            Player::BOTH.into_iter().find(|&it| self.seats[it].as_ref() == wanted)
        };
        if let Some(seat) = seat_of(Some(&who)) {
            // A second tap unticks a face, but the computer stays in a game that was asked of it.
            if !(self.is_alone && who.level().is_some()) {
                self.seats[seat] = None;
            }
            return;
        }
        let usual_seat = if who.level().is_some() { Player::Two } else { Player::One };
        let seat = match seat_of(None) {
            _ if self.is_alone => Player::One,
            Some(_) if self.seats[usual_seat].is_none() => usual_seat,
            Some(free) => free,
            None => self.next_seat.unwrap_or(usual_seat),
        };
        (self.seats[seat], self.next_seat) = (Some(who), Some(seat.other()));
        self.take_up_habits(shelf);
    }

    /// A head start never passes from one pair to another.
    fn take_up_habits(&mut self, shelf: &Shelf) {
        let Some(sides) = self.sides() else { return };
        let usual = shelf.usual(self.mode.kind(), &sides);
        self.head_start = HeadStart::new(usual.mode, usual.head_start);
        if !self.is_mode_chosen {
            self.mode = usual.mode;
        }
        if !self.is_level_chosen {
            self.set_level(usual.level.unwrap_or(Level::Easy));
        }
    }

    /// Returns whether the computer is playing.
    fn set_level(&mut self, level: Level) -> bool {
        let computer = self.seats.0.iter_mut().flatten().find(|who| who.level().is_some());
        computer.map(|computer| *computer = Who::Computer(level)).is_some()
    }
}
