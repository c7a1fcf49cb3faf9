//! The choices in New game. Nothing changes until they are confirmed.

use face_a_face::arena::Map;
use face_a_face::{ByPlayer, Game, Mode, Options, Player, Position, Seating};

use super::{Controller, Dialog, Suggestion};
use crate::scorebook::{Sides, Who};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub mode: Mode,
    pub sides: Sides,
    pub first: Player,
    pub head_start: ByPlayer<u8>,
    /// The side that the row of faces is choosing for.
    pub choosing: Player,
    pub resets_series: bool,
    /// Drawn beforehand, so that the chance shown is this map's.
    map: Option<Map>,
    /// A start that has been solved, and the chance there of the player who starts.
    pub(super) solved: Option<(Position, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Mode(Mode),
    Side(Player),
    Who(Who),
    First(Player),
    HeadStart(Player, u8),
    ResetSeries(bool),
}

impl Draft {
    pub(super) fn game(&self) -> Option<Game> {
        let seating = Seating { first: self.first, computer: Who::computer_among(&self.sides) };
        let mut options = Options::new(self.mode).seated(seating);
        options.head_start = self.head_start;
        Game::with_options(options, self.map.map(|map| map.opened_by(self.first)))
    }

    /// The head starts on offer, from none up. Empty if the rules have none.
    pub fn head_starts(&self) -> Vec<u8> {
        let step = match self.mode.target() {
            Some(target) => (target.points() / 10) as u8,
            None => 20,
        };
        let steps = [0, 1, 2, 3, 5].map(|count| count * step);
        if self.mode.longest_head_start() > 0 { steps.to_vec() } else { Vec::new() }
    }

    pub fn has_head_start(&self) -> bool {
        self.head_start != ByPlayer::default()
    }

    /// Who is ahead, and their chance under best play once it is known.
    pub fn favoured(&self) -> (Player, Option<f64>) {
        let ahead = if self.head_start[Player::Two] > self.head_start[Player::One] {
            Player::Two
        } else {
            Player::One
        };
        let solved = self
            .solved
            .filter(|(position, _)| self.game().is_some_and(|game| game.position() == position));
        (ahead, solved.map(|(_, chance)| if ahead == self.first { chance } else { 1.0 - chance }))
    }

    /// Someone who changes sides takes their head start along. A newcomer has none.
    fn seat(&mut self, who: Who) {
        let (here, there) = (self.choosing, self.choosing.other());
        let is_second_computer = who.level().is_some() && self.sides[there].level().is_some();
        if self.sides[there] == who || is_second_computer {
            self.sides.0.reverse();
            self.head_start.0.reverse();
        } else if self.sides[here] != who {
            self.head_start[here] = 0;
        }
        self.sides[here] = who;
        self.resets_series = false;
    }
}

impl Controller {
    /// With the current game's options, except that player 1 starts again.
    pub(super) fn open_new_game(&mut self, suggestion: Option<Suggestion>) {
        let Some(table) = &self.table else { return };
        let Some(saved) = self.shelf.game(table.game.kind()) else { return };
        let Options { mode, seating, head_start, .. } = saved.game.options();
        let sides = self.shelf.roster.seat(seating.computer);
        let lead_of = |who: &Who| {
            let seat = Player::BOTH
                .into_iter()
                .find(|&seat| saved.sides.as_ref().is_some_and(|sides| sides[seat] == *who));
            seat.map_or(0, |seat| head_start[seat])
        };
        let draft = Draft {
            mode,
            head_start: ByPlayer::from_fn(|player| lead_of(&sides[player])),
            sides,
            first: Player::One,
            choosing: seating.computer.map_or(Player::Two, |computer| computer.seat),
            resets_series: false,
            map: self.next_map(mode),
            solved: None,
        };
        let small_lead = draft.head_starts().get(1).copied().unwrap_or(0);
        self.open(Dialog::NewGame(Box::new(draft)));
        match suggestion {
            Some(Suggestion::Rules(variant)) => self.choose(Choice::Mode(Mode::Arena(variant))),
            Some(Suggestion::Harder(level) | Suggestion::Easier(level)) => {
                self.choose(Choice::Who(Who::Computer(level)))
            }
            Some(Suggestion::HeadStart(player)) => {
                self.choose(Choice::HeadStart(player, small_lead))
            }
            None => {}
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let map = if let Choice::Mode(mode) = choice { self.next_map(mode) } else { None };
        let Some(Dialog::NewGame(draft)) = &mut self.dialog else { return };
        match choice {
            Choice::Mode(mode) => {
                // A head start keeps its place among those on offer.
                let before = draft.head_starts();
                (draft.mode, draft.map) = (mode, map);
                let after = draft.head_starts();
                let place = |lead| before.iter().rposition(|&step| step <= lead);
                draft.head_start.0 = draft.head_start.0.map(|lead| {
                    place(lead).and_then(|place| after.get(place).copied()).unwrap_or(0)
                });
            }
            Choice::Side(player) => draft.choosing = player,
            Choice::Who(who) => draft.seat(who),
            Choice::First(player) => draft.first = player,
            Choice::HeadStart(player, lead) => draft.head_start[player] = lead,
            Choice::ResetSeries(resets) => draft.resets_series = resets,
        }
    }

    pub(super) fn start_draft(&mut self, draft: Draft) {
        let Some(game) = draft.game() else { return };
        if draft.resets_series {
            self.shelf.series.change().reset(game.kind(), &draft.sides);
        }
        self.shelf.roster.change().remember(&draft.sides);
        self.start_by_press(game, draft.sides);
    }
}
