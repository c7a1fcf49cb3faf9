//! The cup's page, and what other pages show of the cup.

mod fixtures;
mod glance;
mod next;
mod past;
mod podium;
mod questions;
mod set_up;
mod standings;
#[cfg(test)]
mod tests;

use face_a_face::{ByPlayer, Player};
pub use fixtures::{FixturesView, PlayedView};
pub use glance::{CupCardView, CupTileView};
pub use next::{NextView, WaitView};
pub use past::{PastCupView, PastCupsView, TitlesView};
pub use podium::PodiumView;
pub use questions::{CupGameView, WithdrawView};
pub use set_up::SetUpView;
pub use standings::{ScoresView, StandingView, StandingsView};

use super::{FaceView, Screen, name_hook};
use crate::controller::CupState;
use crate::scorebook::{Id, Sides, Who};
use crate::text::Phrase;

/// The page itself. Each of its panels knows when it is on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupView {
    /// For the page hook.
    pub champion: Option<String>,
    /// The cup that is under way.
    pub under_way: Option<Id>,
}

impl CupView {
    pub fn of(screen: &Screen) -> Self {
        let cup = screen.app.cup.state.as_ref().map(|state| &state.cup);
        let champion = cup.and_then(|cup| cup.champion());
        Self {
            champion: champion.map(|who| name_hook(&screen.words.who_briefly(who))),
            under_way: cup.filter(|cup| cup.is_under_way()).map(|cup| cup.id),
        }
    }
}

/// The cup on its page, unless the choices for a new one have taken its place.
fn on_show<'a>(screen: &Screen<'a>) -> Option<&'a CupState> {
    let cup = &screen.app.cup;
    let has_podium = |state: &CupState| state.cup.champion().is_some() && !cup.form.is_open;
    cup.state.as_ref().filter(|state| state.cup.is_under_way() || has_podium(state))
}

/// A face, and the name that goes with it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedFace {
    pub face: FaceView,
    pub name: String,
}

impl NamedFace {
    pub(super) fn of(screen: &Screen, who: &Who) -> Self {
        Self { face: FaceView::of(screen, who, Player::One), name: screen.words.who_briefly(who) }
    }
}

/// Two who are to meet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PairingView {
    pub faces: ByPlayer<FaceView>,
    pub said: String,
}

impl PairingView {
    /// `phrase` has a blank for each side.
    fn of(screen: &Screen, phrase: Phrase, sides: &Sides) -> Self {
        let faces = ByPlayer::from_fn(|seat| FaceView::of(screen, &sides[seat], seat));
        Self { faces, said: screen.words.both_sides(phrase, sides) }
    }

    fn of_next(screen: &Screen) -> Option<Self> {
        Some(Self::of(screen, Phrase::NextMeeting, &screen.app.cup.next()?.sides))
    }
}
