//! The bar above a table.

use crate::controller::{Purpose, Route};
use crate::scorebook::Id;
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableBarView {
    pub way: Way,
    pub way_label: String,
    /// Whether the coach is on. A puzzle has none.
    pub coach: Option<bool>,
    /// The game of the history that is being replayed, and can be deleted.
    pub replayed: Option<Id>,
}

/// Where the bar's one named button leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    NewGame,
    Cup,
    BackToReview,
    /// To the page that the replay was opened from.
    OutOfReplay,
    Journey,
}

impl TableBarView {
    pub fn of(Screen { app, words }: &Screen) -> Option<Self> {
        let table = app.table.as_ref()?;
        let (way, label) = match table.purpose {
            // A new game begun here would look like the cup's, and not count in it.
            Purpose::Play { cup: Some(_), .. } => (Way::Cup, Phrase::Cup),
            Purpose::Play { .. } | Purpose::Linked => (Way::NewGame, Phrase::NewGame),
            _ if table.back().is_some() => (Way::BackToReview, Phrase::BackToReview),
            Purpose::Replay if app.history.way_back().0 == Route::Cup => {
                (Way::OutOfReplay, Phrase::Cup)
            }
            Purpose::Replay => (Way::OutOfReplay, Phrase::History),
            Purpose::Practice { .. } | Purpose::Puzzle(_) => (Way::Journey, Phrase::JourneyBriefly),
        };
        Some(Self {
            way,
            way_label: words.say(label),
            coach: table.attempt().is_none().then_some(table.is_coached),
            replayed: app.history.replayed.filter(|_| way == Way::OutOfReplay),
        })
    }
}
