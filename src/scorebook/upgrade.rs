//! Gives what older releases kept for a whole device to the people and pairs that it belongs to.
//!
//! Each record reads its own older versions. This is the part that needs several at once.

use face_a_face::{ByPlayer, Computer, GameKind, Level, Mode, Options, Player, link};

use super::saved_games::{OnlyGame, fits};
use super::stamps::Dated;
use super::{Id, Ledger, SavedGame, Timestamp, Tip, Usual, Who};

impl Ledger {
    /// What had no time is stamped `at`. It changes nothing in a book that is up to date.
    pub fn upgrade(&mut self, at: Timestamp, new_id: &dyn Fn() -> Id) {
        let founder = self.roster.founders()[Player::One];
        self.progress.bequeath(founder, Dated { at, value: self.roster.alone() });
        for kind in GameKind::BOTH {
            if let Some(only) = self.games[kind as usize].only_game.take() {
                self.seat_only_game(kind, only, at, new_id);
            }
        }
        if let Some(level) = self.roster.old_level.take() {
            self.roster.stamp_unstamped(at);
            self.keep_level(level, at);
        }
        if std::mem::take(&mut self.settings.coach) {
            let computer = Computer { level: Level::Easy, seat: Player::Two };
            let latest = [None, Some(computer)].map(|computer| self.roster.seat(computer));
            let playing = self.games.iter().flat_map(|games| games.all()).map(|saved| &saved.sides);
            latest
                .iter()
                .chain(playing)
                .for_each(|sides| self.habits.set_coach_at(sides, true, at));
        }
    }

    fn seat_only_game(
        &mut self,
        kind: GameKind,
        only: OnlyGame,
        at: Timestamp,
        new_id: &dyn Fn() -> Id,
    ) {
        let Some(game) = link::read_saved(kind, &only.game) else { return };
        let sides = only.sides.filter(|sides| fits(&game, sides));
        let sides = sides.unwrap_or_else(|| self.roster.seat(game.seating().computer));
        if only.id.is_none() {
            // The first release had no tips, and its players need none.
            sides.0.iter().for_each(|who| self.progress.notes_of(who).learn(Tip::of_game(kind)));
        }
        self.habits.note_at(&sides, game.options(), at);
        let saved = SavedGame {
            linked: Some(only.linked).filter(|&steps| steps > 0),
            last_played: at,
            ..SavedGame::new(only.id.unwrap_or_else(new_id), game, sides)
        };
        self.games[kind as usize].put(saved);
    }

    /// The computer's last level becomes that of the last person to play it.
    fn keep_level(&mut self, level: Level, at: Timestamp) {
        let sides = ByPlayer([Who::Person(self.roster.alone()), Who::Computer(level)]);
        for kind in GameKind::BOTH {
            if self.habits.usual(kind, &sides, self.roster.identities()).is_none() {
                let last = self.games(kind).all().first().map(|saved| saved.game.options());
                let Options { mode, .. } = last.unwrap_or(Options::new(Mode::usual(kind)));
                let usual = Usual { mode, head_start: ByPlayer::default(), level: Some(level) };
                self.habits.note_at(&sides, usual.options(&sides), at);
            }
        }
    }
}
