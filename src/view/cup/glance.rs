//! The cup as other pages show it.

use super::{NamedFace, PairingView, ScoresView};
use crate::text::Phrase;
use crate::view::{FaceView, Screen};

/// On Home: the two who play next, or else who holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupTileView {
    pub next: Option<PairingView>,
    pub holder: Option<FaceView>,
    /// For a screen reader, which always hears of the holder.
    pub held: String,
}

impl CupTileView {
    pub fn of(screen: &Screen) -> Self {
        let (holder, next) = (screen.app.holder(), PairingView::of_next(screen));
        Self {
            holder: holder.filter(|_| next.is_none()).map(|who| NamedFace::of(screen, who).face),
            held: holder
                .map(|who| screen.words.of_entrant(Phrase::CupHeldBy, who))
                .unwrap_or_default(),
            next,
        }
    }
}

/// On the winner's card of a cup's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupCardView {
    pub scores: ScoresView,
    /// Of the button that leads on.
    pub label: String,
    pub next: Option<PairingView>,
    pub is_ready: bool,
}

impl CupCardView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (state, next) = (screen.app.cup.state.as_ref()?, PairingView::of_next(screen));
        let label = match (&next, state.cup.champion()) {
            (Some(_), _) => Phrase::NextUp,
            (None, Some(_)) => Phrase::SeePodium,
            (None, None) => Phrase::Cup,
        };
        Some(Self {
            scores: ScoresView::of(screen, &state.cup, &state.standings),
            label: screen.words.say(label),
            next,
            is_ready: !screen.app.is_busy(),
        })
    }
}
