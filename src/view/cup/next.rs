use face_a_face::ByPlayer;

use super::{NamedFace, on_show};
use crate::scorebook::{Id, Who};
use crate::text::Phrase;
use crate::view::{FaceView, HeadStartView, Screen};

/// The game to play now.
#[derive(Clone, Debug, PartialEq)]
pub struct NextView {
    pub heading: String,
    /// "Game 3 of 6 · Pig to 100".
    pub stage: String,
    pub contenders: ByPlayer<NamedFace>,
    pub play: String,
    pub can_play: bool,
    pub can_put_off: bool,
    /// The one that it began with, if any.
    pub fixed_head_start: Option<String>,
}

impl NextView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (state, words) = (on_show(screen)?, screen.words);
        let next = state.next.as_ref()?;
        let leads = next.head_start.leads_under(next.mode);
        let play = match next.begun {
            _ if next.is_between_computers() => Phrase::ComputersPlaying,
            Some(_) => Phrase::ResumeCupGame,
            None => Phrase::PlayCupGame,
        };
        Some(Self {
            heading: words.both_sides(Phrase::NextMeeting, &next.sides),
            stage: words.cup_stage(state),
            contenders: ByPlayer::from_fn(|seat| NamedFace::of(screen, &next.sides[seat])),
            play: words.say(play),
            can_play: !screen.app.is_busy(),
            can_put_off: state.can_put_off,
            fixed_head_start: (next.begun.is_some() && leads != ByPlayer::default())
                .then(|| words.head_start(next.mode.kind(), &next.sides, leads)),
        })
    }

    /// While it can be changed.
    pub fn head_start(screen: &Screen) -> Option<HeadStartView> {
        let next = screen.app.cup.next().filter(|next| next.takes_head_start())?;
        let leads = next.head_start.leads_under(next.mode);
        Some(HeadStartView::of(screen, next.mode, &next.sides, leads))
    }
}

/// Only the games of someone who has been removed are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitView {
    pub cup: Id,
    pub who: Who,
    pub face: FaceView,
    pub heading: String,
    pub reason: String,
    /// Their id, if the list has room for them.
    pub recall: Option<Id>,
}

impl WaitView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (state, shelf) = (on_show(screen)?, &screen.app.shelf);
        let who = state.awaited(shelf)?;
        Some(Self {
            cup: state.cup.id,
            who: who.clone(),
            face: NamedFace::of(screen, who).face,
            heading: screen.words.of_entrant(Phrase::CupIsWaiting, who),
            reason: screen.words.of_entrant(Phrase::AbsentEntrant, who),
            recall: who.person().filter(|_| !shelf.roster.is_full()),
        })
    }
}
