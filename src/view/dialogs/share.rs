//! The links to what is on the table.

use face_a_face::{ByPlayer, link};

use crate::controller::{Purpose, Route, Table};
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareView {
    pub text: String,
    /// The main one comes first. A game that is too long for a link may have none.
    pub links: Vec<Shareable>,
    /// Whether there are names to leave out.
    pub has_names: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shareable {
    /// Its button's hook.
    pub action: &'static str,
    pub label: String,
    /// What is sent with it, if anything.
    pub message: String,
    pub route: Route,
    pub query: String,
    pub query_with_names: String,
}

impl ShareView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let Screen { app, words } = screen;
        let table = app.table.as_ref()?;
        let Some(attempt) = table.attempt() else { return Some(Self::of_game(screen, table)) };
        let text = words.brag(attempt, &app.shelf.learning(app.shelf.roster.solver()));
        let label = words.say(Phrase::Share);
        let link = Shareable::new("share-result", label, Route::Puzzles, attempt.query());
        Some(Self {
            links: vec![Shareable { message: text.clone(), ..link }],
            text,
            has_names: false,
        })
    }

    fn of_game(Screen { app, words }: &Screen, table: &Table) -> Self {
        let game = &table.game;
        let (route, steps) = (Route::of_game(game.kind()), game.entries().len());
        let names = ByPlayer::from_fn(|seat| words.own_name(&table.sides[seat]));
        // With its id it stays one game on every device. A cup's game can't leave its cup.
        let replayed = app.history.replayed.filter(|_| matches!(table.purpose, Purpose::Replay));
        let id = table.game_id().filter(|_| table.cup().is_none()).or(replayed).map(|id| id.0);
        let nameless = link::write_shared(game, &ByPlayer::default(), id);
        let whole = (steps <= link::MAX_STEPS).then(|| Shareable {
            query_with_names: link::write_shared(game, &names, id),
            ..Shareable::new("share-game", words.say(Phrase::ShareGame), route, nameless)
        });
        // The same start for two people. Who moves first stays, since the map's fairness depends on it.
        let map = game.map().map(|_| {
            let start = link::write(&game.branch(0, None));
            Shareable::new("share-map", words.say(Phrase::ShareMap), route, start)
        });
        let text = match (&whole, game.ending()) {
            (Some(_), None) => words.say(Phrase::ShareHint),
            (Some(_), Some(_)) => words.say(Phrase::ShareFinishedHint),
            (None, _) => {
                let [steps, most] = [steps, link::MAX_STEPS].map(|count| words.thousands(count));
                words.fill(Phrase::TooLongToShare, &[&steps, &most])
            }
        };
        let has_names = whole.is_some() && names.0.iter().any(|name| !name.is_blank());
        Self { text, links: whole.into_iter().chain(map).collect(), has_names }
    }
}

impl Shareable {
    fn new(action: &'static str, label: String, route: Route, query: String) -> Self {
        Self {
            action,
            label,
            message: String::new(),
            route,
            query_with_names: query.clone(),
            query,
        }
    }
}
