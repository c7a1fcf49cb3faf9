use face_a_face::ByPlayer;

use super::{PairingView, on_show};
use crate::controller::Opening;
use crate::scorebook::cup::{Meeting, Win};
use crate::text::Phrase;
use crate::view::Screen;

/// The games to come, so that everyone sees when theirs is, and those played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FixturesView {
    /// After the next.
    pub to_come: Vec<PairingView>,
    pub played: Vec<PlayedView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedView {
    /// The winner first.
    pub pairing: PairingView,
    /// The query of its replay, unless it was conceded or has been deleted.
    pub replay: Option<String>,
}

impl FixturesView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let state = on_show(screen)?;
        let (cup, kept) = (&state.cup, screen.app.history.records.cup_results());
        let to_come =
            |it: &Meeting| PairingView::of(screen, Phrase::Against, &cup.sides(it.fixture));
        let played = |win: &Win| {
            let sides = ByPlayer([win.winner, win.loser()].map(|it| cup.who(it).clone()));
            let phrase = if win.conceded { Phrase::ConcededTo } else { Phrase::Beat };
            let has_replay = !win.conceded && kept.iter().any(|result| result.game == win.game);
            PlayedView {
                pairing: PairingView::of(screen, phrase, &sides),
                replay: has_replay.then(|| Opening::Cup.replay_query(win.game)),
            }
        };
        let after_next = state.standings.to_play.iter().skip(state.next.iter().len());
        Some(Self {
            to_come: after_next.map(to_come).collect(),
            played: state.standings.played.iter().map(played).collect(),
        })
    }
}
