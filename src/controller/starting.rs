//! Putting a game in play on the table: a new one, a linked one or the saved one.

use std::sync::Arc;
use std::time::Duration;

use face_a_face::arena::Map;
use face_a_face::link::Invitation;
use face_a_face::{ByPlayer, Computer, Game, GameKind, Mode, Options, Player, Seating, deck};

use super::pace::PACE;
use super::{Announcement, Command, Controller, Dialog, Focus, Notice, Purpose, Route, Table};
use crate::scorebook::{SavedGame, Sides, Who};

/// The tab where a move was made plays the computer's reply. Others step in only if it doesn't.
const OTHER_TABS_PATIENCE: Duration = Duration::from_secs(4);

impl Controller {
    /// A map that is fair when player 1 starts, if `mode` needs one. It never has to wait.
    pub(super) fn next_map(&self, mode: Mode) -> Option<Map> {
        let variant = mode.variant()?;
        let spare = self.spare_map.filter(|&(fair_under, _)| fair_under == variant);
        Some(spare.map_or_else(|| deck::draw(variant, &mut *self.world.entropy()), |(_, map)| map))
    }

    fn deal(&self, options: Options) -> Option<Game> {
        Game::with_options(
            options,
            self.next_map(options.mode).map(|map| map.opened_by(options.seating.first)),
        )
    }

    /// Replaces the saved game of its kind.
    pub(super) fn start(&mut self, game: Game, sides: Sides) {
        let (kind, linked) = (game.kind(), game.entries().len());
        if self.shelf.under_way(kind).is_some() {
            // The device's first game is over, one way or another.
            self.shelf.progress.change().learn(crate::scorebook::Tip::of_game(kind));
        }
        self.spare_map = self.spare_map.filter(|_| kind != GameKind::Arena);
        let saved = SavedGame {
            game: Arc::new(game),
            id: Some(self.world.new_id()),
            sides: Some(sides),
            linked,
        };
        *self.shelf.game_slot(kind).change() = Some(saved);
        if self.route == Route::Game(kind) {
            self.resume(kind, PACE);
        } else {
            self.command(Command::Go(Route::Game(kind), String::new()));
        }
    }

    /// Likewise, at a player's press.
    pub(super) fn start_by_press(&mut self, game: Game, sides: Sides) {
        self.drop_link();
        self.start(game, sides);
        self.hold();
        self.command(Command::Announce(Announcement::Turn));
        self.command(Command::Focus(Focus::Rescue));
    }

    pub(super) fn resume(&mut self, kind: GameKind, computers_pause: Duration) {
        let Some(SavedGame { game, sides, .. }) = self.shelf.game(kind).cloned() else {
            let options = Options::new(Mode::usual(kind));
            return self
                .deal(options)
                .into_iter()
                .for_each(|game| self.start(game, self.shelf.roster.seat(None)));
        };
        // The game itself says where the computer sits.
        let computer = game.seating().computer;
        let sides = sides
            .filter(|sides| Who::computer_among(sides) == computer && sides.0[0] != sides.0[1]);
        let sides = sides.unwrap_or_else(|| self.shelf.roster.seat(computer));
        self.table = Some(Table::new(Purpose::Play, game, sides));
        self.settle(computers_pause);
    }

    /// Shows what another tab has played, if this one has that game on its table.
    pub(super) fn follow_saved_game(&mut self, kind: GameKind) {
        let (Some(table), Some(saved)) = (&self.table, self.shelf.game(kind)) else { return };
        let is_different = table.game != saved.game || Some(&table.sides) != saved.sides.as_ref();
        if table.is_in_play() && table.game.kind() == kind && is_different {
            self.resume(kind, OTHER_TABS_PATIENCE);
            self.hold();
            // These asked about the game as it was.
            self.dialog.take_if(|dialog| dialog.plays_a_step());
        }
    }

    /// The game that a link asks for, and who would play it.
    pub(super) fn accept(&self, invitation: Invitation) -> Option<(Game, Sides)> {
        let Invitation { options, game, names, .. } = invitation;
        let usual = self.shelf.roster.seat(options.seating.computer);
        let is_named =
            |player: Player| usual[player].level().is_none() && !names[player].is_blank();
        let mut sides = ByPlayer::from_fn(|player| match is_named(player) {
            true => Who::Visitor(names[player].clone()),
            false => usual[player].clone(),
        });
        if is_named(Player::One)
            && is_named(Player::Two)
            && names[Player::One].reads_like(&names[Player::Two])
        {
            sides[Player::Two] = Who::Visitor(names[Player::Two].numbered(2));
        }
        Some((game.or_else(|| self.deal(options))?, sides))
    }

    /// The same people and options, head starts included. The other one starts.
    pub(super) fn rematch(&mut self) {
        let counts = self.press_counts();
        let is_due =
            |table: &&Table| table.is_in_play() && table.outcome().is_some() && !table.is_busy();
        let Some(table) = self.table.as_ref().filter(is_due).filter(|_| counts) else { return };
        let is_here = |who: &Who| {
            who.person().is_none_or(|id| self.shelf.roster.present().any(|person| person.id == id))
        };
        let sides = match table.sides.0.iter().all(is_here) {
            true => table.sides.clone(),
            false => self.shelf.roster.seat(table.game.seating().computer),
        };
        if let Some(game) = self.deal(table.game.options().for_rematch()) {
            self.start_by_press(game, sides);
        }
    }

    /// With the rules last played, and the people who last played that way.
    pub(super) fn quick_start(&mut self, kind: GameKind, alone: bool) {
        let mode =
            self.shelf.game(kind).map_or(Mode::usual(kind), |saved| saved.game.options().mode);
        let computer =
            alone.then_some(Computer { level: self.shelf.roster.level, seat: Player::Two });
        let Some(game) =
            self.deal(Options::new(mode).seated(Seating { first: Player::One, computer }))
        else {
            return;
        };
        let sides = self.shelf.roster.seat(computer);
        if self.shelf.under_way(kind).is_some() {
            self.open(Dialog::Replace { game: Arc::new(game), sides, is_linked: false });
        } else {
            self.start(game, sides);
        }
    }

    /// The address no longer says what is on the table.
    pub(super) fn drop_link(&mut self) {
        self.notices.clear(&Notice::is_about_the_address);
        self.command(Command::DropQuery);
    }
}
