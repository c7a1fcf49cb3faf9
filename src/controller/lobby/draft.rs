//! The choices on the sheet that starts a game. Nothing changes until they are confirmed.

use face_a_face::{ByPlayer, GameKind, Level, Mode, Options, Player, Seating};

use super::{HeadStart, LobbyInput};
use crate::controller::Shelf;
use crate::scorebook::{Id, SavedGame, Sides, Who};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub seats: ByPlayer<Option<Who>>,
    pub mode: Mode,
    pub first: Player,
    head_start: HeadStart,
    /// The seat that the next face takes. Any two taps thus pick those two.
    next_seat: Option<Player>,
    /// It was opened to play the computer, which then keeps its seat.
    is_alone: bool,
    /// What has been chosen here stays, whoever is picked after.
    is_mode_chosen: bool,
    is_level_chosen: bool,
    /// The game under way on the table behind the sheet.
    on_table: Option<(Id, Sides)>,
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
            on_table: None,
        }
    }

    /// Like the game on the table, less anyone who has been removed.
    pub(super) fn after(saved: &SavedGame, mode: Option<Mode>, shelf: &Shelf) -> Self {
        let (options, roster) = (saved.game.options(), &shelf.roster);
        let sides = roster.identities().sides(&saved.sides);
        let leads = if roster.can_seat(&sides) { options.head_start } else { ByPlayer::default() };
        let is_own = saved.game.is_under_way() && saved.cup.is_none();
        Self {
            seats: ByPlayer(sides.clone().0.map(|who| Some(who).filter(|who| roster.is_here(who)))),
            mode: mode.unwrap_or(options.mode),
            head_start: HeadStart::new(options.mode, leads),
            is_mode_chosen: mode.is_some(),
            on_table: is_own.then_some((saved.id, sides)),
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

    /// The game on the table, if starting would end it. The sheet says so, and no other question follows.
    pub fn ends(&self, shelf: &Shelf) -> Option<Id> {
        let (identities, (id, playing)) = (shelf.roster.identities(), self.on_table.as_ref()?);
        (identities.pair(&self.sides()?) == identities.pair(playing)).then_some(*id)
    }

    pub(in crate::controller) fn proposal(&self, shelf: &Shelf) -> Option<LobbyInput> {
        let sides = self.sides().filter(|sides| shelf.roster.can_seat(sides))?;
        let seating = Seating { first: self.first, computer: Who::computer_among(&sides) };
        let mut options = Options::new(self.mode).seated(seating);
        options.head_start = self.leads();
        Some(LobbyInput::Propose { options, sides, warned_of: self.ends(shelf) })
    }

    pub(in crate::controller) fn choose(&mut self, choice: Choice, shelf: &Shelf) {
        match choice {
            Choice::Person(id) => self.pick(Who::Person(id), shelf),
            Choice::Computer => {
                self.pick(Who::Computer(self.level().unwrap_or(Level::Easy)), shelf)
            }
            Choice::Level(level) => self.is_level_chosen = self.set_level(level),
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
            self.next_seat = Some(seat.other());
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
