use face_a_face::{GameKind, Player};

use crate::scorebook::{Id, PastGame, scores};
use crate::text::{Phrase, joined};
use crate::view::{FaceView, Screen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGamesView {
    pub heading: String,
    /// Newest first.
    pub games: Vec<PastGameView>,
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PastGameView {
    pub id: Id,
    /// The game's link, for the page hook.
    pub link: String,
    /// The query of its replay.
    pub replay: String,
    /// The winner's first.
    pub faces: [FaceView; 2],
    pub is_draw: bool,
    pub result: String,
    pub details: String,
    pub when: String,
    /// Its symbol in art/.
    pub picture: &'static str,
}

impl PastGamesView {
    pub fn of(screen: &Screen) -> Self {
        let (history, words) = (&screen.app.history, screen.words);
        let heading = match (history.person, history.records.games) {
            (Some(_), _) => words.say(Phrase::GamesOf),
            (None, 0) => words.say(Phrase::FinishedGames),
            (None, games) => words.fill(Phrase::PastGames, &[&words.thousands(games)]),
        };
        let games = history.games.iter().flatten().filter_map(|it| PastGameView::of(screen, it));
        Self { heading, games: games.collect(), has_more: history.has_more }
    }
}

impl PastGameView {
    fn of(screen: &Screen, past: &PastGame) -> Option<Self> {
        let (game, played, words) = (past.replay()?, &past.played, screen.words);
        let first = past.winner().unwrap_or(Player::One);
        let seats = [first, first.other()];
        // In the arena the loser's health says nothing.
        let [won, lost] = seats.map(|seat| scores(game.position())[seat]);
        let score =
            (played.kind == GameKind::Dice).then(|| words.fill(Phrase::FinalScore, &[&won, &lost]));
        let details = [
            Some(words.options(game.options())),
            score,
            played.coached.then(|| words.say(Phrase::WithCoach)),
            played.cup.map(|_| words.say(Phrase::InCup)),
        ];
        Some(Self {
            id: played.id,
            link: format!("/{}?{}", played.kind.code(), played.game),
            replay: screen.app.history.page().replay_query(played.id),
            faces: seats.map(|seat| FaceView::of(screen, &played.sides[seat], seat)),
            is_draw: past.winner().is_none(),
            result: words.result(past),
            details: joined(&details, " · "),
            when: words.date_and_time(played.finished),
            picture: match (played.cup, played.kind) {
                (Some(_), _) => "cup",
                (None, GameKind::Dice) => "face-5",
                (None, GameKind::Arena) => "sword",
            },
        })
    }
}
